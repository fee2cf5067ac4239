import { keyOf, movedBy, onePerPlace, pointsAround, stepBetween } from "../../pixels/geometry.ts";
import type { Cell, Painting, Patch } from "./model.ts";

/** In pixels: how far around a patch a change still counts as under it. */
export const RIM = 1;

/** A painting whose patches have each been moved as one, with what lay beneath them. */
export function movedPatches(painting: Painting, move: (patch: Patch) => Patch): Painting {
  const patches = painting.patches.map(move);
  if (patches.every((patch, index) => patch === painting.patches[index])) return painting;
  const beneath = painting.patches.flatMap((patch, index) =>
    cellsUnder(patch, painting).map((cell) =>
      movedBy(cell, stepBetween(patch.cells[0], patches[index].cells[0])),
    ),
  );
  return { ...painting, patches, beneath: onePerPlace(beneath) };
}

/** What a painting has recorded under and around one of its patches. */
export function cellsUnder({ cells, anchor }: Patch, { beneath }: Painting): Cell[] {
  if (anchor !== undefined || beneath.length === 0) return [];
  const near = new Set(pointsAround(cells, RIM).map(keyOf));
  return beneath.filter((cell) => near.has(keyOf(cell)));
}
