import { cheapestFirst } from "../../base/lists.ts";
import { FACINGS } from "../../template/facing.ts";
import { chinOf, type UprightFigure } from "../labels/figure.ts";
import { blurred, valueAt } from "../labels/measures.ts";

/** A figure's blurred light on a coarse grid around its chin, for telling quickly how alike two poses are. */
export interface PoseThumbnail {
  readonly values: Uint8Array;
  /** The eighths of a turn from facing the viewer, of the body and of the head. */
  readonly turn: number;
  readonly headTurn: number;
}

const COLUMNS = 21;
const ROWS = 18;
/** In body widths across and body lengths down. */
const SPACING = { x: 0.13, y: 0.085 } as const;
const ROWS_ABOVE_CHIN = 4;
/** What each eighth of a turn between two facings adds to their unlikeness. */
const TURN_COST = 2;

export function thumbnailOf(figure: UprightFigure): PoseThumbnail {
  const { stature } = figure;
  const chin = chinOf(figure);
  const soft = blurred(figure, figure.light, Math.round(stature.length / 20));
  const values = new Uint8Array(COLUMNS * ROWS).map((_, cell) => {
    const x = Math.round(chin.x + ((cell % COLUMNS) - (COLUMNS - 1) / 2) * SPACING.x * stature.width);
    const y = Math.round(
      chin.y + (Math.floor(cell / COLUMNS) - ROWS_ABOVE_CHIN) * SPACING.y * stature.length,
    );
    return valueAt(figure, soft, x, y);
  });
  return { values, turn: FACINGS.indexOf(figure.facing), headTurn: FACINGS.indexOf(figure.headFacing) };
}

/** 0 for the same pose, and about 20 for quite another. */
export function poseDistance(first: PoseThumbnail, second: PoseThumbnail): number {
  let sum = 0;
  for (let cell = 0; cell < first.values.length; cell++)
    sum += Math.abs(first.values[cell] - second.values[cell]);
  const headTurns = Math.abs(first.headTurn - second.headTurn);
  const turns = Math.abs(first.turn - second.turn) + Math.min(headTurns, FACINGS.length - headTurns);
  return sum / first.values.length + TURN_COST * turns;
}

/** The `count` items that are most like a thumbnail, the likest first. */
export function mostAlike<T extends { readonly thumbnail: PoseThumbnail }>(
  thumbnail: PoseThumbnail,
  items: readonly T[],
  count: number,
): T[] {
  return cheapestFirst(items, (item) => poseDistance(thumbnail, item.thumbnail)).slice(0, count);
}
