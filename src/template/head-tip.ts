/** The shares of a head's height, from the top, that lean one way and the other. */
const CROWN = 0.33;
const JAW = 0.75;

/**
 * How far a row of a tipped head moves across. The eyes stay where they were, so whatever is drawn on the head
 * tips with it, row for row, and is never resampled.
 */
export function tipOfRow(row: number, headHeight: number, tip = 0): number {
  return row + 1 <= headHeight * CROWN ? tip : row >= headHeight * JAW ? -tip : 0;
}
