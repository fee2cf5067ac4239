import { boxOf, ONE_PIXEL, padded, roundHalfEven, type Size } from "../../pixels/geometry.ts";
import { cropImage, type Image, opaqueBounds } from "../../pixels/image.ts";

/** The empty border around an overlay, which lets loops look at neighbours without testing bounds. */
export const BORDER = 3;

/** A render and a mockup laid on one canvas, inside a border. Both pictures have the overlay's size. */
export interface PictureOverlay extends Size {
  readonly render: Uint32Array;
  readonly mockup: Uint32Array;
}

export function trimmed(image: Image): Image {
  return cropImage(image, opaqueBounds(image) ?? ONE_PIXEL);
}

/** A view on a canvas of the render's size: standing on its lowest row, and about its middle. What overflows is cut off. */
export function placeView(render: Image, view: Image): Image {
  const { x, y, width, height } = opaqueBounds(render) ?? boxOf(render);
  const middle = (x + x + width - 1) / 2;
  const left = roundHalfEven(middle - view.width / 2) + 1;
  return cropImage(view, { ...render, x: -left, y: view.height - y - height });
}

/** Two pictures of one size, laid over each other. */
export function overlayOf(render: Image, mockup: Image): PictureOverlay {
  const box = padded(boxOf(render), BORDER);
  const { width, height, pixels } = cropImage(render, box);
  return { width, height, render: pixels, mockup: cropImage(mockup, box).pixels };
}

/** The position in an overlay of a pixel of the render. */
export function overlayIndex({ width }: Size, x: number, y: number): number {
  return (y + BORDER) * width + x + BORDER;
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
