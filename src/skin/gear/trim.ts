import type { Size } from "../../pixels/geometry.ts";
import type { Stamp } from "../../pixels/stamp.ts";

export const USUAL_HEAD_HEIGHT = 13;

/** Where a row of the mannequin's head lies on another. */
export function rowOn(head: Size, row: number): number {
  return row * (head.height / USUAL_HEAD_HEIGHT);
}

/**
 * A drawing on the head, as it looks under a hat. Beside the head the cut slopes down, so that hair swells out
 * from under the brim and is not left with a flat top. Specks that the cut leaves alone go too.
 * @param brim the row of the mannequin's head above which it is cut.
 */
export function trimmed(stamp: Stamp, brim: number, head: Size): Stamp {
  const row = Math.round(rowOn(head, brim));
  const { width, height } = stamp;
  const isCut = (x: number, y: number): boolean => {
    const beside = Math.max(0, -(stamp.x + x), stamp.x + x - (head.width - 1));
    return stamp.y + y < row + beside;
  };
  const isLeft = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && stamp.cells[y * width + x] !== 0 && !isCut(x, y);
  const cells = stamp.cells.map((cell, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const isSpeck = isCut(x, y - 1) && !isLeft(x, y + 1) && !(isLeft(x - 1, y) && isLeft(x + 1, y));
    return isCut(x, y) || isSpeck ? 0 : cell;
  });
  return { ...stamp, cells };
}
