import { cheapest } from "../../base/lists.ts";
import type { Point } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { labelsIn, partOf } from "../../template/body-plan.ts";
import { measuresOf } from "../gear/measures.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { patchTest } from "./ranges.ts";

const schema = ({ z, colorReference, partExpression, seed, rangeKeys }: RuleFields) =>
  z.object({
    part: partExpression,
    color: colorReference,
    pattern: z.enum(["stripes", "pinstripes", "checks", "plaid", "squares", "dots", "mail", "camouflage"]),
    size: z.int().min(1).max(32).default(1),
    seed: seed.default(0),
    ...rangeKeys,
  });

type Keys = KeysOf<typeof schema>;

/** Whether a cell of the pattern is painted. `row` runs along the part and `column` around it. */
type Weave = (row: number, column: number, seed: number) => boolean;

export const WEAVES: Record<Keys["pattern"], Weave> = {
  stripes: (row) => row % 2 === 1,
  pinstripes: (_, column) => column % 2 === 1,
  checks: (row, column) => (row + column) % 2 === 1,
  plaid: (row, column) => row % 2 === 1 || column % 2 === 1,
  squares: (row, column) => row % 2 === 1 && column % 2 === 1,
  dots: (row, column) => row % 2 === 1 && (column + row) % 4 === 1,
  mail: (row, column) => (row + column) % 2 === 1,
  camouflage: (row, column, seed) => blotch(row, (column + (row & 1)) >> 1, seed),
};

/** The row or column of a weave that lies some pixels from its start. It is kept positive, for `%`. */
export function weaveCell(pixels: number, size: number): number {
  return Math.floor(pixels / size) + 1024;
}

/** The joint from which a flat weave is counted, so that it moves with the part and no more. */
const JOINTS: Readonly<Record<string, string | undefined>> = {
  torso: "neck",
  arm_r: "shoulder_r",
  arm_l: "shoulder_l",
  leg_r: "hip_r",
  leg_l: "hip_l",
};

export const pattern = defineRule({ kind: "surface", schema, compile });

function compile(keys: Keys, { scope, variant, part, painter, template }: RuleContext): Operation {
  const brush = scope.brush(keys.color, variant.placeOf("color"));
  const isOnPatch = patchTest(keys.along, keys.around, scope);
  const weave = WEAVES[keys.pattern];
  const { parts } = measuresOf(template);
  // Wrapped around a part, small cells would crowd into noise at its edges, so they are counted flat across it.
  const isFlat = keys.size <= 2 && keys.pattern !== "stripes" && keys.pattern !== "camouflage";
  // A creature's `along` is that of a pixel's centre, half a row in, where rounding could go either way.
  const lead = scope.plan.hasCoat ? 0.25 / keys.size : 0.01;

  return (canvas) => {
    const surface = canvas.frame.surface;
    const originOf = (label: number, pixels: readonly number[]): Point => {
      const joint = canvas.frame.anchors[JOINTS[partOf(scope.plan, label)?.name ?? ""] ?? ""];
      if (joint) return { x: Math.floor(joint.x), y: Math.floor(joint.y) };
      // The pixel nearest the part's root, and of those the one nearest its middle.
      const remoteness = (origin: number): number =>
        surface.along[origin] * 4 + Math.abs(surface.normalX[origin]);
      const root = cheapest(pixels, (index) => remoteness(canvas.originAt(index)));
      return { x: canvas.xOf(root), y: canvas.yOf(root) };
    };

    for (const label of labelsIn(part)) {
      const rows = parts[label].length / keys.size / 255;
      // A multiple of four, so that every weave meets itself at the back.
      const columns = Math.max(4, 4 * Math.round((Math.PI * parts[label].width) / keys.size / 4));
      const { pixels } = canvas.mask(1 << label, false);
      const flat = isFlat ? originOf(label, pixels) : undefined;
      for (const index of pixels) {
        const origin = canvas.originAt(index);
        if (!isOnPatch(surface, origin)) continue;
        const row = flat
          ? weaveCell(canvas.yOf(index) - flat.y, keys.size)
          : Math.round(surface.along[origin] * rows - lead);
        const column = flat
          ? weaveCell(canvas.xOf(index) - flat.x, keys.size)
          : Math.floor(((surface.around[origin] + 180) / 360) * columns) % columns;
        if (weave(row, column, keys.seed + label)) canvas.paint(index, brush, painter);
      }
    }
  };
}

/** The same two cells in five for every frame and every machine. */
function blotch(row: number, column: number, seed: number): boolean {
  const mixed = Math.imul(row * 7919 + column * 104_729 + seed * 1_299_709 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % 5 < 2;
}
