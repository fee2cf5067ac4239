import type { Problem } from "../../base/problem.ts";
import { rgbaToOklab } from "../../pixels/oklab.ts";
import type { Painting, Patch } from "../../recipe/painting/model.ts";
import type { Outfit } from "../compile.ts";
import { Dresser } from "../dresser.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { CompiledCell, CompiledPatch } from "./model.ts";
import { type Generate, placePainting } from "./place.ts";
import { materialForRole, rampOfRole } from "./roles.ts";

/** In Oklab: a painted pixel this dark is an outline already. */
const INK_LIGHTNESS = 0.3;

/**
 * The outfit with paintings laid over it, the least specific first, each moved to where its parts now lie. Whatever
 * cannot be shown is left out with a warning, which is also in `unplaced` if this character should have shown it.
 */
export function withPaintings(outfit: Outfit, paintings: readonly Painting[], warnings: Problem[]): Outfit {
  let dresser: Dresser | undefined;
  const generate: Generate = (animation, strip, position) => {
    dresser ??= new Dresser(outfit, false);
    return dresser.dressStep(animation, strip, position, []);
  };
  const placings = paintings.map((painting) => placePainting(painting, outfit, generate));
  const remarks = placings.flatMap((placing) => placing.remarks);
  for (const { problem } of remarks) warnings.push(problem);
  const unplaced = remarks.flatMap(({ problem, isLoss }) => (isLoss ? problem : []));
  const compiled = placings.flatMap(({ painting, drawn }) =>
    painting ? { painting, patches: drawn.map((patch) => compilePatch(patch, painting, outfit)) } : [],
  );
  // A cell is counted from the pivot or an anchor, and either may lie at the very edge of the template's cell.
  const reach = compiled
    .flatMap(({ patches }) => patches.flatMap(({ cells }) => cells))
    .reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), outfit.needs.reach);
  return { ...outfit, paintings: compiled, unplaced, needs: { ...outfit.needs, reach } };
}

function compilePatch(patch: Patch, painting: Painting, outfit: Outfit): CompiledPatch {
  const { item, cells } = patch;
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
  return { patch, cells: compiled, outliner: outfit.painters.add({ kind: "painting", place, item }) };
}
