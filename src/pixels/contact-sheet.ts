import { checkImageSize } from "../base/limits.ts";
import { CAPTION_HEIGHT, captionWidth, drawCaption } from "./caption.ts";
import { hexToRgba, type Rgba } from "./color.ts";
import { type Box, ONE_PIXEL, unionOf } from "./geometry.ts";
import { createImage, cropImage, drawImage, type Image, opaqueBounds } from "./image.ts";
import { lightnessOf } from "./oklab.ts";

export const REVIEW_GROUND = hexToRgba("#747b8e");

/** A row of pictures under an optional caption. */
export interface CaptionedRow {
  readonly caption?: string;
  readonly images: readonly Image[];
}

export interface ContactSheetOptions {
  readonly scale: number;
  readonly background?: Rgba;
  /** How many rows stand side by side, filled left to right. Default 1. */
  readonly columns?: number;
  /** The part of every picture to show. Default: all that any of them draws on. */
  readonly crop?: Box;
}

const CAPTION_SCALE = 2;
const GAP = 8;

/** Lays rows of equal-sized pictures out for looking at: enlarged, captioned, and cut to their shared bounds. */
export function contactSheet(rows: readonly CaptionedRow[], options: ContactSheetOptions): Image {
  const { scale, background = REVIEW_GROUND, columns = 1 } = options;
  const crop = options.crop ?? sharedBounds(rows.flatMap(({ images }) => images));
  const step = (crop.width + 2) * scale;
  const captionRoom = rows.some(({ caption }) => caption) ? CAPTION_HEIGHT * CAPTION_SCALE + scale : 0;
  const widthOf = ({ caption = "", images }: CaptionedRow): number =>
    Math.max(images.length * step, captionWidth(caption) * CAPTION_SCALE);
  const blockWidth = rows.reduce((widest, row) => Math.max(widest, widthOf(row)), 0) + GAP;
  const blockHeight = captionRoom + (crop.height + 1) * scale + GAP;
  const width = Math.min(columns, rows.length) * blockWidth + GAP;
  const height = Math.ceil(rows.length / columns) * blockHeight + GAP;
  checkImageSize("the contact sheet", width, height);

  const sheet = createImage(width, height, background);
  const captionColor = hexToRgba(lightnessOf(background) > 0.7 ? "#23202b" : "#f4f1ea");
  for (const [position, { caption = "", images }] of rows.entries()) {
    const x = GAP + (position % columns) * blockWidth;
    const y = GAP + Math.floor(position / columns) * blockHeight;
    drawCaption(sheet, caption, { x, y }, captionColor, CAPTION_SCALE);
    for (const [index, image] of images.entries()) {
      drawImage(sheet, cropImage(image, crop), { x: x + scale + index * step, y: y + captionRoom }, scale);
    }
  }
  return sheet;
}

/** The smallest box that holds every drawn pixel of some equal-sized pictures. */
export function sharedBounds(images: readonly Image[]): Box {
  const boxes = images.flatMap((image) => opaqueBounds(image) ?? []);
  return boxes.length > 0 ? boxes.reduce(unionOf) : ONE_PIXEL;
}
