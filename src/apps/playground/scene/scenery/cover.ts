import type { Box } from "../../../../pixels/geometry.ts";
import { cropImage, type Image } from "../../../../pixels/image.ts";
import { runsOfCells } from "../boxes.ts";

/** Where each of the two costliest shaders has anything to draw, so that neither runs over the whole screen. */
export interface Cover {
  readonly ground: readonly Box[];
  readonly sky: readonly Box[];
}

const FAR = 100_000;

export function coverOf(ground: Image, cell: number): Cover {
  const { width, height } = ground;
  const cellsWith = (test: (pixel: number) => boolean): Box[] =>
    runsOfCells(ground, cell, (x, y) =>
      cropImage(ground, { x, y, width: cell, height: cell }).pixels.some(test),
    );
  const around = [
    { x: -FAR, y: -FAR, width: 2 * FAR, height: FAR },
    { x: -FAR, y: height, width: 2 * FAR, height: FAR },
    { x: -FAR, y: 0, width: FAR, height },
    { x: width, y: 0, width: FAR, height },
  ];
  return {
    ground: cellsWith((pixel) => pixel !== 0),
    sky: [...around, ...cellsWith((pixel) => pixel === 0)],
  };
}
