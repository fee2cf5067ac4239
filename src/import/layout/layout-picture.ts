import { LIMITS } from "../../base/limits.ts";
import { groupBy } from "../../base/lists.ts";
import { CAPTION_HEIGHT, captionWidth, drawCaption } from "../../pixels/caption.ts";
import { hexToRgba } from "../../pixels/color.ts";
import { REVIEW_GROUND } from "../../pixels/contact-sheet.ts";
import { type Box, boxAround, clamp, keyOf, ORIGIN, padded } from "../../pixels/geometry.ts";
import { createImage, drawImage, fillBox, type Image } from "../../pixels/image.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { cellOf, type ImportSource, isDrawn } from "../source/source.ts";
import { placeOf, stripsOfAnimations } from "./layout.ts";

const COLORS = ["#ffe066", "#8ce99a", "#74e0ff", "#ffa8d0", "#ffc078", "#d0bfff"].map(hexToRgba);
const GROUND = hexToRgba("#2b2d3a");
const FAINT = hexToRgba("#9aa0b4");
const TEXT_SCALE = 2;
const LINE = (CAPTION_HEIGHT + 1) * TEXT_SCALE;
const GAP = 8;
const RULER = 32;

/** The sheet with its cells drawn apart, their rows and columns numbered, and each strip framed and named. */
export function layoutPicture(source: ImportSource): Image | undefined {
  const { columns } = cellCount(source.picture, source.grid);
  const strips = stripsOfAnimations(source.animations, columns);
  const { width: across, height: down } = boxAround([ORIGIN, ...strips.flatMap(({ cells }) => cells)]);
  const zoom = clamp(Math.round(72 / Math.max(...source.grid.cell)), 1, 4);
  const [width, height] = source.grid.cell.map((side) => side * zoom);
  const starts = groupBy(strips, ({ cells }) => keyOf(cells[0]));
  const captions = 2 * Math.max(...[...starts.values()].map((own) => own.length));
  const [stepX, stepY] = [
    Math.max(width, captionWidth("down_side_l") * TEXT_SCALE) + GAP,
    height + GAP + captions * LINE,
  ];
  if ((across * stepX + RULER) * (down * stepY + RULER) > LIMITS.imagePixels / 2) return undefined;

  const picture = createImage(RULER + across * stepX, LINE + GAP + down * stepY, GROUND);
  const boxAt = (x: number, y: number): Box => ({
    x: RULER + x * stepX,
    y: LINE + GAP + y * stepY + captions * LINE,
    width,
    height,
  });
  const names = [...new Set(strips.map(({ name }) => name))];
  for (const { name, cells } of strips) {
    for (const { x, y } of cells)
      fillBox(picture, padded(boxAt(x, y), 2), COLORS[names.indexOf(name) % COLORS.length]);
  }
  for (let number = 0; number < columns * down; number++) {
    const { x, y } = placeOf(number, columns);
    const cell = cellOf(source, number);
    if (y === 0) drawCaption(picture, String(x), { x: boxAt(x, 0).x, y: GAP / 2 }, FAINT, TEXT_SCALE);
    if (x === 0) drawCaption(picture, String(y), { x: GAP / 2, y: boxAt(0, y).y }, FAINT, TEXT_SCALE);
    if (!isDrawn(cell)) continue;
    fillBox(picture, boxAt(x, y), REVIEW_GROUND);
    drawImage(picture, cell, boxAt(x, y), zoom);
  }
  for (const own of starts.values()) {
    const box = boxAt(own[0].cells[0].x, own[0].cells[0].y);
    for (const [at, { name, direction }] of own.entries()) {
      const color = COLORS[names.indexOf(name) % COLORS.length];
      for (const [line, text] of [name, direction].entries())
        drawCaption(
          picture,
          text,
          { x: box.x, y: box.y - 2 - (2 * (own.length - at) - line) * LINE },
          color,
          TEXT_SCALE,
        );
    }
  }
  return picture;
}
