import { connectedGroups } from "../../base/graph.ts";
import { bestOf, cheapest, groupBy } from "../../base/lists.ts";
import { boxAround, distance, keyOf, type Point, pointsAround } from "../../pixels/geometry.ts";
import type { PartPixel } from "./part-map.ts";

/** Some pixels that move as one, with a part. On a frame that shows nothing they have none. */
interface PaintedPiece<T> {
  readonly part?: string;
  readonly cells: readonly T[];
}

/** In pixels: a drawing that is no wider or taller than this is never divided between parts. */
const SMALL_DRAWING = 8;
/** A larger one is divided, but fewer pixels than this on some part stay with most of the others. */
const FEWEST_APART = 6;
/** In pixels: marks on one part that are this near each other are one drawing, such as the dots of a face. */
export const ONE_DRAWING_WITHIN = 3;

export function isSmallDrawing(cells: readonly Point[]): boolean {
  const { width, height } = boxAround(cells);
  return Math.max(width, height) <= SMALL_DRAWING;
}

/** Sorts painted pixels into drawings, each with the part that it lies on, or else is nearest to. */
export function piecesOf<T extends Point>(
  cells: readonly T[],
  figure: readonly PartPixel[],
): PaintedPiece<T>[] {
  if (figure.length === 0) return cells.length > 0 ? [{ cells }] : [];
  const onFigure = new Map(figure.map((pixel) => [keyOf(pixel), pixel]));
  const nearest = (cell: Point): PartPixel =>
    onFigure.get(keyOf(cell)) ?? cheapest(figure, (pixel) => distance(pixel, cell));
  const parts = new Map(clustersOf(cells, 1).flatMap((stroke) => [...partsUnder(stroke, nearest)]));
  return [...groupBy(cells, (cell) => parts.get(cell))].flatMap(([part, own]) =>
    clustersOf(own, ONE_DRAWING_WITHIN).map((drawing) => ({ part, cells: drawing })),
  );
}

/** The part that each pixel of an unbroken stroke goes with. */
function partsUnder<T extends Point>(stroke: T[], nearest: (cell: Point) => PartPixel): Map<T, string> {
  const under = stroke.map((cell) => ({ cell, pixel: nearest(cell) }));
  const gapOf = ({ cell, pixel }: (typeof under)[number]): number => distance(cell, pixel);
  const least = gapOf(cheapest(under, gapOf));
  const roots = under.filter((one) => gapOf(one) === least);
  const [main] = bestOf([...groupBy(roots, ({ pixel }) => pixel.part)], ([, own]) => own.length);

  // What stands off the figure goes with the place that it grows from, whatever its tip comes near.
  const parts = new Map(roots.map(({ cell, pixel }) => [cell, pixel.part]));
  const neighboursOf = neighbourFinder(stroke, 1);
  for (const [cell, part] of parts)
    for (const next of neighboursOf(cell)) if (!parts.has(next)) parts.set(next, part);

  const isSmall = isSmallDrawing(stroke);
  for (const share of groupBy(stroke, (cell) => parts.get(cell)).values())
    if (isSmall || share.length < FEWEST_APART) for (const cell of share) parts.set(cell, main);
  return parts;
}

function clustersOf<T extends Point>(cells: readonly T[], within: number): T[][] {
  return connectedGroups(cells, neighbourFinder(cells, within));
}

function neighbourFinder<T extends Point>(cells: readonly T[], within: number): (cell: Point) => T[] {
  const byPlace = groupBy(cells, keyOf);
  return (cell) => pointsAround([cell], within).flatMap((point) => byPlace.get(keyOf(point)) ?? []);
}
