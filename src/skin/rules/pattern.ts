import type { RuleKeys } from "../../recipe/rules/catalogue.ts";
import { labelsIn } from "../../template/body-plan.ts";
import { surfaceOf } from "../../template/estimate/surface.ts";
import { measuresOf } from "../gear/measures.ts";
import type { CompileRule } from "./operation.ts";
import { patchTest } from "./patch.ts";

type Pattern = RuleKeys<"pattern">["pattern"];

/** Whether a cell of the pattern is painted. `row` runs along the part and `column` around it. */
type Weave = (row: number, column: number, seed: number) => boolean;

const WEAVES: Record<Pattern, Weave> = {
  stripes: (row) => row % 2 === 1,
  pinstripes: (_, column) => column % 2 === 1,
  checks: (row, column) => (row + column) % 2 === 1,
  dots: (row, column) => row % 2 === 1 && (column + row) % 4 === 1,
  mail: (row, column) => (row + column) % 2 === 1,
  camouflage: (row, column, seed) => blotch(row, (column + (row & 1)) >> 1, seed),
};

export const pattern: CompileRule<"pattern"> = (keys, { scope, variant, part, painter, template }) => {
  const brush = scope.brush(keys.color, variant.placeOf("color"));
  const isOnPatch = patchTest(keys.along, keys.around, scope);
  const weave = WEAVES[keys.pattern];
  const { parts } = measuresOf(template);
  // Wrapped around a part, one-pixel links would crowd into noise at its edges, so they are counted flat across it.
  const isFine = keys.size === 1 && keys.pattern !== "stripes" && keys.pattern !== "camouflage";

  return (canvas) => {
    const surface = surfaceOf(canvas.frame, scope.plan);
    for (const label of labelsIn(part)) {
      const rows = parts[label].length / keys.size / 255;
      // A multiple of four, so that every weave meets itself at the back.
      const columns = Math.max(4, 4 * Math.round((Math.PI * parts[label].width) / keys.size / 4));
      const { pixels } = canvas.mask(1 << label, false);
      const root = isFine
        ? rootOf(
            pixels,
            (index) => surface.along[canvas.origin[index]],
            (index) => surface.normalX[canvas.origin[index]],
          )
        : 0;
      for (const index of pixels) {
        const origin = canvas.origin[index];
        if (!isOnPatch(surface, origin)) continue;
        const row = isFine
          ? Math.abs(canvas.yOf(index) - canvas.yOf(root))
          : Math.round(surface.along[origin] * rows - 0.01);
        const column = isFine
          ? canvas.xOf(index) - canvas.xOf(root) + 1024
          : Math.floor(((surface.around[origin] + 180) / 360) * columns) % columns;
        if (weave(row, column, keys.seed + label)) canvas.paint(index, brush, painter);
      }
    }
  };
};

/** The pixel nearest the part's root, and of those the one nearest its middle. */
function rootOf(
  pixels: readonly number[],
  alongOf: (index: number) => number,
  sideOf: (index: number) => number,
): number {
  const remoteness = (index: number): number => alongOf(index) * 4 + Math.abs(sideOf(index));
  return pixels.reduce((best, index) => (remoteness(index) < remoteness(best) ? index : best), pixels[0]);
}

/** The same two cells in five for every frame and every machine. */
function blotch(row: number, column: number, seed: number): boolean {
  const mixed = Math.imul(row * 7919 + column * 104_729 + seed * 1_299_709 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % 5 < 2;
}
