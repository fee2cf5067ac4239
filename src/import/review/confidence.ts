import { redOf, rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { cropImage, type Image } from "../../pixels/image.ts";
import type { SourceSheet } from "../source/source.ts";
import { cellOf, sheetOfCells } from "../source/source.ts";

export const CONFIDENCE_FILE = "confidence.png";

/** Confidence runs from 0 to this. */
export const CERTAIN = 255;
/** Below this, the label had less than half of the belief. */
export const DOUBTFUL = 128;

/** The confidence planes of some cells as greys, with white for certain, wherever the sheet is drawn. */
export function confidenceSheet(
  sheet: SourceSheet,
  planes: readonly (readonly [number, Uint8Array])[],
): Image {
  const cells = planes.map(([number, plane]): [number, Image] => {
    const cell = cellOf(sheet, number);
    const pixels = cell.pixels.map((color, index) => color && rgba(plane[index], plane[index], plane[index]));
    return [number, { ...cell, pixels }];
  });
  return sheetOfCells(cells, sheet);
}

export function confidenceIn(sheet: Image, box: Box): Uint8Array {
  return Uint8Array.from(cropImage(sheet, box).pixels, (color) => (color === 0 ? CERTAIN : redOf(color)));
}
