import type { Problem } from "../../input/problem.ts";
import { rgbaToOklab } from "../../pixels/oklab.ts";
import type { Painting, Patch } from "../../recipe/painting.ts";
import type { Animation, Strip } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { CompiledCell, CompiledPainting, CompiledPatch } from "./model.ts";
import { materialForRole, rampOfRole } from "./roles.ts";

/** One step of a strip once paintings have added, dropped and retimed its frames. */
export interface ArrangedStep {
  /** The template's step that it is, or that it was added after and is painted over. */
  readonly position: number;
  readonly added?: number;
  readonly ms: number;
  /** The least specific first. */
  readonly paintings: readonly CompiledPainting[];
}

/** In Oklab: a painted pixel this dark is an outline already. */
const INK_LIGHTNESS = 0.3;

/**
 * The outfit with paintings laid over it, the least specific first. One that cannot be used is left out
 * with a warning, and its frame is the generated one.
 */
export function withPaintings(outfit: Outfit, paintings: readonly Painting[], warnings: Problem[]): Outfit {
  const compiled = paintings.flatMap((painting) => {
    const fault = faultOf(painting, outfit);
    if (fault) warnings.push({ ...fault, message: `${fault.message}, so this painting is not used` });
    return fault
      ? []
      : [
          {
            painting,
            patches: wornPatches(painting, outfit).map((patch) => compilePatch(patch, painting, outfit)),
          },
        ];
  });
  // A cell is counted from the pivot or an anchor, and either may lie at the very edge of the template's cell.
  const reach = compiled
    .flatMap(({ patches }) => patches.flatMap(({ cells }) => cells))
    .reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), outfit.needs.reach);
  return { ...outfit, paintings: compiled, needs: { ...outfit.needs, reach } };
}

function isFor({ animation: name, direction }: Painting, animation: Animation, strip: Strip): boolean {
  return direction === strip.direction && answersTo(animation, name);
}

export function arrangeStrip({ paintings }: Outfit, animation: Animation, strip: Strip): ArrangedStep[] {
  const own = paintings.filter(({ painting }) => isFor(painting, animation, strip));
  if (own.length === 0) return strip.steps.map(({ ms }, position) => ({ position, ms, paintings: own }));
  const steps = strip.steps.flatMap((step, position) => {
    const here = own.filter(({ painting }) => (painting.position ?? position) === position);
    const additions = [...new Set(here.flatMap(({ painting }) => painting.added ?? []))].sort(
      (a, b) => a - b,
    );
    return [undefined, ...additions].map((added): ArrangedStep => {
      const layered = here.filter(
        ({ painting }) => painting.position === undefined || painting.added === added,
      );
      const ms = layered.findLast(({ painting }) => painting.ms !== undefined)?.painting.ms ?? step.ms;
      return {
        position,
        added,
        ms,
        paintings: layered.slice(
          Math.max(
            0,
            layered.findLastIndex(({ painting }) => painting.whole),
          ),
        ),
      };
    });
  });
  const kept = steps.filter(({ ms }) => ms > 0);
  return kept.length > 0 ? kept : [{ ...steps[0], ms: strip.steps[0].ms }];
}

function wornPatches({ patches }: Painting, { items }: Outfit): Patch[] {
  return patches.filter(({ item }) => item === undefined || items.includes(item));
}

function faultOf(painting: Painting, outfit: Outfit): Problem | undefined {
  const { template } = outfit;
  const { cell, position = 0 } = painting;
  const place = { file: painting.path, line: 1 };
  if (cell.width !== template.width || cell.height !== template.height) {
    return {
      ...place,
      message: `it is for a ${cell.width}×${cell.height} cell, and the template's is ${template.width}×${template.height}`,
    };
  }
  const strip = template.animations.flatMap((animation) =>
    animation.strips.filter((other) => isFor(painting, animation, other)),
  )[0];
  if (!strip || position >= strip.steps.length) {
    return {
      ...place,
      message: `the template has no frame ${painting.animation}/${painting.direction}/${position}`,
    };
  }
  const cells = wornPatches(painting, outfit).flatMap((patch) => patch.cells);
  const stray = cells.find(({ role }) => materialForRole(outfit, role) === undefined);
  if (!stray) return undefined;
  return { ...(stray.place ?? place), message: `${outfit.recipe.path} has no role \`${stray.role}\`` };
}

function compilePatch({ anchor, item, cells }: Patch, painting: Painting, outfit: Outfit): CompiledPatch {
  const place = cells[0]?.place ?? { file: painting.path, line: 1 };
  const painter = outfit.painters.add({ kind: "painting", place, item, isKept: true });
  const outlineOf = (role: string, material: number): number => {
    const { color, glows } = outfit.materials.list[material];
    if (
      material === CLEAR ||
      role.endsWith(".ink") ||
      rgbaToOklab(color).l < INK_LIGHTNESS ||
      material === DEFAULT_INK
    )
      return CLEAR;
    return (glows ? undefined : materialForRole(outfit, `${rampOfRole(role)}.ink`)) ?? DEFAULT_INK;
  };
  const compiled = cells.map(({ x, y, role }): CompiledCell => {
    const material = materialForRole(outfit, role) ?? CLEAR;
    return { x, y, material, outline: outlineOf(role, material), painter };
  });
  return { anchor, cells: compiled, outliner: outfit.painters.add({ kind: "painting", place, item }) };
}
