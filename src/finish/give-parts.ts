import { keyOf, onePerPlace, pointsAround } from "../pixels/geometry.ts";
import type { Painting, Patch } from "../recipe/painting/model.ts";
import type { DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { type PartMap, type PartPixel, partMapOf, partPixelsOf, placeIn } from "../skin/painting/part-map.ts";
import { ONE_DRAWING_WITHIN, piecesOf } from "../skin/painting/pieces.ts";
import { isDrawn } from "../skin/painting/place.ts";

/**
 * A painting's patches, with those that had no part divided into drawings that each have one. A stroke that adds to
 * an earlier drawing becomes one patch with it, and every other patch is left as it is.
 */
export function withParts(outfit: Outfit, painting: Painting, generated: DressedFrame): Patch[] {
  if (painting.whole || painting.position === undefined) return [...painting.patches];
  const map = partMapOf(outfit, generated);
  const isPlaced = (patch: Patch): boolean =>
    patch.anchor === undefined && isDrawn(patch, painting, generated, outfit);
  let patches = painting.patches;
  for (const fresh of painting.patches.filter((patch) => !patch.on && isPlaced(patch))) {
    const near = new Set(pointsAround(fresh.cells, ONE_DRAWING_WITHIN).map(keyOf));
    const earlier = patches.filter(
      (patch) =>
        patch.on &&
        patch.item === fresh.item &&
        patch.source === fresh.source &&
        isPlaced(patch) &&
        patch.cells.some((cell) => near.has(keyOf(cell))),
    );
    const joined = patches.filter((patch) => patch === fresh || earlier.includes(patch));
    const cells = onePerPlace(joined.flatMap((patch) => patch.cells));
    const divided = dividedByPart({ ...fresh, cells }, map, partPixelsOf(map)).map(
      (piece) => earlier.find((patch) => hasSameCells(patch, piece)) ?? piece,
    );
    patches = patches.flatMap((patch) => (patch === fresh ? divided : earlier.includes(patch) ? [] : patch));
  }
  return [...patches];
}

/** A patch for each drawing in one, with the part that it lies on in a map. */
export function dividedByPart(
  patch: Patch,
  map: Pick<PartMap, "places">,
  figure: readonly PartPixel[],
): Patch[] {
  return piecesOf(patch.cells, figure).map(({ part, cells }) => {
    const place = placeIn(map, part);
    return { ...patch, cells, on: part !== undefined && place ? { part, ...place } : undefined };
  });
}

function hasSameCells(a: Patch, b: Patch): boolean {
  const cells = new Set(a.cells);
  return a.cells.length === b.cells.length && b.cells.every((cell) => cells.has(cell));
}
