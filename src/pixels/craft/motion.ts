import type { Rgba } from "../color.ts";
import type { Point } from "../geometry.ts";
import { boxOf, pointIn, pointsAround } from "../geometry.ts";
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
/** A pixel with this many empty neighbours is a pimple on the silhouette. With more it is the end of a line. */
const OPEN_SIDES = 5;
/** A speck has this many neighbours of the colour that it takes turns with. */
const FLAT_SIDES = 6;
/** How far round it the figure must hold still. */
const CALM = 2;

/** A frame's colour at the same place on the part as a pixel of the middle frame. */
function seen({ drawing, anchor }: Aligned, middle: Aligned, x: number, y: number): number {
  return colorAt(drawing, x + anchor.x - middle.anchor.x, y + anchor.y - middle.anchor.y);
}

export function holdsStill(before: Aligned, middle: Aligned, after: Aligned, { x, y }: Point): boolean {
  const color = colorAt(middle.drawing, x, y);
  return seen(before, middle, x, y) === color && seen(after, middle, x, y) === color;
}

/**
 * Specks that go A-B-A while everything around them holds still. A pixel that only passes from one cluster to the
 * next is an edge that moves, which is how anything moves by less than a pixel.
 */
export function findFlicker(before: Aligned, middle: Aligned, after: Aligned): Flaw[] {
  const isCalm = (x: number, y: number, reach: number): boolean =>
    pointsAround([{ x, y }], reach).every(
      (at) => (at.x === x && at.y === y) || holdsStill(before, middle, after, at),
    );
  const isSpeck = (color: Rgba, ground: Rgba, around: readonly Rgba[]): boolean =>
    !around.includes(color) && around.filter((other) => other === ground).length >= FLAT_SIDES;
  const flickers = (x: number, y: number, role: number): boolean => {
    if (role !== PixelRole.fill && role !== PixelRole.ink) return false;
    const own = colorAt(middle.drawing, x, y);
    const usual = seen(before, middle, x, y);
    if (usual === own || usual !== seen(after, middle, x, y)) return false;
    const around = AROUND.map(([dx, dy]) => colorAt(middle.drawing, x + dx, y + dy));
    // The background is still wherever the figure goes, so at its edge more of the figure must be.
    if (usual === 0)
      return around.filter((other) => other === 0).length === OPEN_SIDES && isCalm(x, y, 2 * CALM);
    return (isSpeck(own, usual, around) || isSpeck(usual, own, around)) && isCalm(x, y, CALM);
  };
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
