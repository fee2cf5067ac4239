import { range } from "../../../base/lists.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { Point, Size } from "../../../pixels/geometry.ts";
import { sidesOf } from "../../../pixels/geometry.ts";
import { type Facing, twinOf } from "../../../template/facing.ts";

/** In a drawing: part of the head, but left to the template, so that its face still blinks. No colour is this. */
export const OPEN: Rgba = 1;

/** One view of a head with its hair or hat. */
export interface HeadImage {
  readonly facing: Facing;
  /** Degrees that it is really turned, which in a mockup may be less than its facing says. */
  readonly yaw: number;
  readonly head: Size;
  /** Measured from the top left of the head's box; 0 where there is nothing. */
  colorAt(x: number, y: number): Rgba;
}

/** Every place that a drawing may reach, in reading order. */
export function placesAround({ width, height }: Size): Point[] {
  return range(-height, 2 * height).flatMap((y) => range(-width, 2 * width).map((x) => ({ x, y })));
}

/** The places that it paints. */
export function paintedPlaces(drawing: HeadImage): Point[] {
  return placesAround(drawing.head).filter(({ x, y }) => drawing.colorAt(x, y) > OPEN);
}

/** A drawing whose every pixel is worked out once, now. */
export function redrawn(drawing: Omit<HeadImage, "colorAt">, colorAt: HeadImage["colorAt"]): HeadImage {
  const { width, height } = drawing.head;
  const colors = Uint32Array.from(placesAround(drawing.head), ({ x, y }) => colorAt(x, y));
  return {
    ...drawing,
    colorAt: (x, y) =>
      x < -width || x > 2 * width ? 0 : (colors[(y + height) * (3 * width + 1) + x + width] ?? 0),
  };
}

export function mirrored({ facing, yaw, head, colorAt }: HeadImage): HeadImage {
  return { facing: twinOf(facing), yaw: -yaw, head, colorAt: (x, y) => colorAt(head.width - 1 - x, y) };
}

export function isOnEdge({ colorAt }: Pick<HeadImage, "colorAt">, x: number, y: number): boolean {
  return sidesOf(x, y).some((side) => colorAt(side.x, side.y) === 0);
}
