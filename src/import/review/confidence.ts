import { redOf, rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import { cellBox } from "../../template/source-sheet.ts";
import type { SourceSheet } from "../source/source.ts";

export const CONFIDENCE_FILE = "confidence.png";

/** Confidence runs from 0 to this. */
export const CERTAIN = 255;
/** Below this, the label had less than half of the belief. */
export const DOUBTFUL = 128;

/** The confidence planes of some cells as greys, with white for certain, wherever the sheet is drawn. */
export function confidenceSheet(
  { picture, grid }: SourceSheet,
  planes: ReadonlyMap<number, Uint8Array>,
): Image {
  const sheet = createImage(picture.width, picture.height);
  for (const [number, plane] of planes) {
    const box = cellBox(picture, grid, number);
    if (!box) continue;
    const cell = cropImage(picture, box);
    const pixels = cell.pixels.map((color, index) => color && rgba(plane[index], plane[index], plane[index]));
    drawImage(sheet, { ...cell, pixels }, box);
  }
  return sheet;
}

export function confidenceIn(sheet: Image, box: Box): Uint8Array {
  return Uint8Array.from(cropImage(sheet, box).pixels, (color) => (color === 0 ? CERTAIN : redOf(color)));
}
