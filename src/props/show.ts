import { checkImageSize } from "../base/limits.ts";
import { Random } from "../base/random.ts";
import { CAPTION_HEIGHT, captionWidth, drawCaption } from "../pixels/caption.ts";
import { hexToRgba } from "../pixels/color.ts";
import type { Box } from "../pixels/geometry.ts";
import { boxOf, squaresIn } from "../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import type { Prop } from "./prop-set.ts";

/** Darker than concrete and lighter than ink, so that both tiles and outlines show. */
const PAGE_GROUND = hexToRgba("#4a4e68");
/** In screen pixels. */
const PAGE_WIDTH = 1560;
const GAP = 14;
const CAPTION = { scale: 2, color: hexToRgba("#f4f1ea"), room: CAPTION_HEIGHT * 2 + 6 };
/** In the art's pixels. */
const MIX = { width: 256, height: 160 };

/** Props enlarged with all their frames, in rows that each start with a character for size. */
export function showProps(props: readonly Prop[], character: Image, scale: number): Image {
  const widthOf = ({ name, entry, frames }: Prop): number =>
    Math.max(frames.length * (entry.width + 1) * scale, captionWidth(name) * CAPTION.scale) + GAP;
  const start = character.width * scale + 2 * GAP;
  const rows: Prop[][] = [];
  const rowWidth = (row: readonly Prop[]): number => row.reduce((sum, prop) => sum + widthOf(prop), start);
  for (const prop of props) {
    const last = rows.at(-1);
    if (last && rowWidth([...last, prop]) <= PAGE_WIDTH) last.push(prop);
    else rows.push([prop]);
  }
  const tallest = (row: readonly Prop[]): number =>
    Math.max(character.height, ...row.map(({ entry }) => entry.height)) * scale;
  const width = Math.max(start, ...rows.map(rowWidth));
  const height = rows.reduce((sum, row) => sum + tallest(row) + CAPTION.room + GAP, GAP);
  checkImageSize("the picture of the props", width, height);

  const page = createImage(width, height, PAGE_GROUND);
  let ground = 0;
  for (const row of rows) {
    ground += GAP + tallest(row);
    drawImage(page, character, { x: GAP, y: ground - character.height * scale }, scale);
    let left = start;
    for (const prop of row) {
      for (const [position, { color }] of prop.frames.entries()) {
        drawImage(
          page,
          color,
          { x: left + position * (color.width + 1) * scale, y: ground - color.height * scale },
          scale,
        );
      }
      drawCaption(page, prop.name, { x: left, y: ground + 5 }, CAPTION.color, CAPTION.scale);
      left += widthOf(prop);
    }
    ground += CAPTION.room;
  }
  return page;
}

/** Tiles laid at random, to show seams and repeats, with a character standing on them. */
export function showTileMix(tiles: readonly Prop[], character: Image, scale: number, seed: number): Image {
  const random = new Random(seed);
  const sizes = tiles.map(({ entry }) => entry.width);
  const block = Math.max(...sizes);
  const floor = createImage(Math.ceil(MIX.width / block) * block, Math.ceil(MIX.height / block) * block);
  const fill = (square: Box): void => {
    const fitting = tiles.filter(({ entry }) => square.width % entry.width === 0);
    const { entry, frames } = fitting[random.below(fitting.length)];
    if (entry.width === square.width) drawImage(floor, frames[0].color, square);
    else for (const smaller of squaresIn(square, entry.width)) fill(smaller);
  };
  for (const square of squaresIn(boxOf(floor), block)) fill(square);
  drawImage(floor, character, {
    x: (floor.width - character.width) >> 1,
    y: (floor.height - character.height) >> 1,
  });

  const picture = createImage(floor.width * scale, floor.height * scale, PAGE_GROUND);
  drawImage(picture, floor, { x: 0, y: 0 }, scale);
  return picture;
}
