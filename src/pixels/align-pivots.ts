import type { Point } from "./geometry.ts";
import { createImage, drawImage, type Image } from "./image.ts";

/** A picture of someone, and the point that they stand on. */
export interface Portrait {
  readonly image: Image;
  readonly pivot: Point;
}

/** Pictures of one size, with every pivot at the same place. */
export function alignPivots(portraits: readonly Portrait[]): Image[] {
  const most = (measure: (portrait: Portrait) => number): number =>
    portraits.reduce((largest, portrait) => Math.max(largest, measure(portrait)), 0);
  const left = most(({ pivot }) => pivot.x);
  const above = most(({ pivot }) => pivot.y);
  const width = left + most(({ image, pivot }) => image.width - pivot.x);
  const height = above + most(({ image, pivot }) => image.height - pivot.y);
  return portraits.map(({ image, pivot }) => {
    const aligned = createImage(width, height);
    drawImage(aligned, image, { x: left - pivot.x, y: above - pivot.y });
    return aligned;
  });
}
