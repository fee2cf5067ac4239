import type { Point } from "../geometry.ts";
import { boxOf, pointIn } from "../geometry.ts";
import type { Image } from "../image.ts";
import { colorAt } from "../image.ts";
import { AROUND, type Flaw, PixelRole, pixelsWhere, type RoleImage } from "./drawing.ts";

/** A frame, and where the part being watched stands in it. */
export interface Aligned {
  readonly drawing: RoleImage;
  readonly anchor: Point;
}

/** How many times the largest other step a loop's seam may change, and the fewest pixels that count. */
const SEAM_RATIO = 1.8;
const SEAM_PIXELS = 12;

/** A frame's colour at the same place on the part as a pixel of the middle frame. */
function seen({ drawing, anchor }: Aligned, middle: Aligned, x: number, y: number): number {
  return colorAt(drawing, x + anchor.x - middle.anchor.x, y + anchor.y - middle.anchor.y);
}

export function holdsStill(before: Aligned, middle: Aligned, after: Aligned, { x, y }: Point): boolean {
  const color = colorAt(middle.drawing, x, y);
  return seen(before, middle, x, y) === color && seen(after, middle, x, y) === color;
}

/** Pixels of the middle frame that go A-B-A while everything around them holds still. */
export function findFlicker(before: Aligned, middle: Aligned, after: Aligned): Flaw[] {
  const isStill = (x: number, y: number): boolean => holdsStill(before, middle, after, { x, y });
  const flickers = (x: number, y: number, role: number): boolean =>
    (role === PixelRole.fill || role === PixelRole.ink) &&
    seen(before, middle, x, y) === seen(after, middle, x, y) &&
    !isStill(x, y) &&
    AROUND.every(([dx, dy]) => isStill(x + dx, y + dy) && isStill(x + 2 * dx, y + 2 * dy));
  const message = "it changes for this one frame while its surroundings hold still";
  return pixelsWhere(middle.drawing, flickers).map((point) => ({ ...point, kind: "flicker", message }));
}

/** A loop whose step from its last frame to its first is far larger than any other. The flaw is in the last. */
export function findJumpingSeam(frames: readonly Image[]): Flaw[] {
  if (frames.length < 3) return [];
  const changes = frames.map((frame, position) =>
    changedSilhouette(frame, frames[(position + 1) % frames.length]),
  );
  const seam = changes[frames.length - 1];
  const largestOther = Math.max(...changes.slice(0, -1).map(({ length }) => length));
  if (seam.length < SEAM_PIXELS || seam.length <= largestOther * SEAM_RATIO) return [];
  const message = `${seam.length} px of the silhouette change as the loop restarts, against ${largestOther} at most within it`;
  return [{ ...pointIn(boxOf(frames[0]), seam[0]), kind: "jumping seam", message }];
}

function changedSilhouette({ pixels: from }: Image, { pixels: to }: Image): number[] {
  const changed: number[] = [];
  for (let index = 0; index < from.length; index++)
    if ((from[index] === 0) !== (to[index] === 0)) changed.push(index);
  return changed;
}
