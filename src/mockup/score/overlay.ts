import { type Box, boundsOf, type Point, roundHalfEven, type Size } from "../../pixels/geometry.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";

/** The empty border around an overlay, which lets loops look at neighbours without testing bounds. */
export const BORDER = 3;

/** A render and a mockup laid on one canvas, inside a border. Both pictures have the overlay's size. */
export interface PictureOverlay extends Size {
  readonly render: Uint32Array;
  readonly mockup: Uint32Array;
}

function opaqueBounds(image: Image): Box | undefined {
  return boundsOf(image, (index) => image.pixels[index] !== 0);
}

export function trimmed(image: Image): Image {
  return cropImage(image, opaqueBounds(image) ?? { x: 0, y: 0, width: 1, height: 1 });
}

/** Where a view's top left corner goes: standing on the render's lowest row, and about its middle. */
function placementOf(render: Image, view: Size): Point {
  const { x, y, width, height } = opaqueBounds(render) ?? { ...render, x: 0, y: 0 };
  const middle = (x + x + width - 1) / 2;
  return { x: roundHalfEven(middle - view.width / 2) + 1, y: y + height - view.height };
}

/** `image` on a canvas of `size` with its corner `at`, clipped, and then given a border. */
export function bordered(image: Image, size: Size, at: Point): Uint32Array {
  const width = size.width + 2 * BORDER;
  const pixels = new Uint32Array(width * (size.height + 2 * BORDER));
  const left = Math.max(0, -at.x);
  const right = Math.min(image.width, size.width - at.x);
  for (let y = Math.max(0, -at.y); y < Math.min(image.height, size.height - at.y) && left < right; y++) {
    const row = image.pixels.subarray(y * image.width + left, y * image.width + right);
    pixels.set(row, (at.y + y + BORDER) * width + at.x + left + BORDER);
  }
  return pixels;
}

/** A view in its place on a canvas of the render's size. What overflows is cut off. */
export function placeView(render: Image, view: Image): Image {
  const canvas = createImage(render.width, render.height);
  drawImage(canvas, view, placementOf(render, view));
  return canvas;
}

/** The position in an overlay of a pixel of the render. */
export function overlayIndex({ width }: Size, x: number, y: number): number {
  return (y + BORDER) * width + x + BORDER;
}

export function overlayPoint({ width }: Size, index: number): Point {
  return { x: (index % width) - BORDER, y: Math.floor(index / width) - BORDER };
}

/** The positions at which either picture shows something, in reading order. */
export function drawnPositions({ render, mockup }: PictureOverlay): number[] {
  const positions: number[] = [];
  for (let index = 0; index < render.length; index++) {
    if (render[index] !== 0 || mockup[index] !== 0) positions.push(index);
  }
  return positions;
}

/** Every position that one of `offsets` leads to from one of `positions`, once each. */
export function spread(
  overlay: PictureOverlay,
  positions: readonly number[],
  offsets: readonly number[],
): number[] {
  const seen = new Uint8Array(overlay.render.length);
  const reached: number[] = [];
  for (const position of positions) {
    for (const offset of offsets) {
      if (seen[position + offset] === 0) reached.push(position + offset);
      seen[position + offset] = 1;
    }
  }
  return reached;
}

/** The offsets of a pixel's eight neighbours. */
export function neighbourOffsets({ width }: Size): number[] {
  return [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
}
