import { sum } from "../../../base/statistics.ts";
import { alphaOf, blueOf, greenOf, redOf, rgba } from "../../../pixels/color.ts";
import type { Box, Point, Size } from "../../../pixels/geometry.ts";
import { ONE_PIXEL } from "../../../pixels/geometry.ts";
import { createImage, cropImage, flipImage, type Image, opaqueBounds } from "../../../pixels/image.ts";

/** The pictures of a sheet or an atlas, which share one layout. */
export interface Layers {
  readonly color: Image;
  /** Alpha is the strength. Absent when nothing glows. */
  readonly emissive?: Image;
  readonly normal: Image;
}

/** One frame, trimmed to what it draws. */
export interface SceneSprite extends Required<Layers>, Size {
  /** The point that it is placed by, from its top left. */
  readonly origin: Point;
}

/** Copies a frame out of a sheet, so that the sheet, which is mostly empty, need not be kept. */
export function cutSprite(layers: Layers, cell: Box, origin: Point): SceneSprite {
  const whole = cropImage(layers.color, cell);
  const drawn = opaqueBounds(whole) ?? ONE_PIXEL;
  const box = { ...drawn, x: cell.x + drawn.x, y: cell.y + drawn.y };
  return {
    width: box.width,
    height: box.height,
    origin: { x: origin.x - drawn.x, y: origin.y - drawn.y },
    color: cropImage(whole, drawn),
    emissive: layers.emissive ? cropImage(layers.emissive, box) : createImage(box.width, box.height),
    normal: cropImage(layers.normal, box),
  };
}

/** The sprite in a mirror: what faced right now faces left, in its normals too. */
export function flipSprite(sprite: SceneSprite): SceneSprite {
  const { width, origin, color, emissive, normal } = sprite;
  const turned = normal.pixels.map((own) => rgba(255 - redOf(own), greenOf(own), blueOf(own), alphaOf(own)));
  return {
    ...sprite,
    origin: { x: width - origin.x, y: origin.y },
    color: flipImage(color),
    emissive: flipImage(emissive),
    normal: flipImage({ ...normal, pixels: turned }),
  };
}

/** Which of a loop's frames shows at a time. */
export function frameAt(durations: readonly number[], ms: number): number {
  let remaining = ms % sum(durations);
  for (const [index, duration] of durations.entries()) {
    remaining -= duration;
    if (remaining < 0) return index;
  }
  return 0;
}
