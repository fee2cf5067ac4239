import { contactSheet } from "../pixels/contact-sheet.ts";
import { boxOf, indexIn, padded, unionOf } from "../pixels/geometry.ts";
import { BLANK, spelledRows } from "../pixels/grid.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { GRID_PADDING } from "../skin/head/grid.ts";
import { type GridSource, gridSourceOf } from "../skin/head/nearest.ts";
import { frameImage } from "../skin/picture.ts";
import { hasLabel, labelSetOf } from "../template/body-plan.ts";
import type { Facing } from "../template/facing.ts";
import type { Frame } from "../template/model.ts";
import { bareImage } from "../template/picture.ts";
import { standingFrames } from "../template/steps.ts";
import { Tone } from "../template/tone.ts";

/** One facing's head and the recipe's grid for it, as rows of text that line up. */
export interface HeadChart {
  readonly facing: Facing;
  readonly size: readonly [width: number, height: number];
  /** `#` is the head's ink, `o` its fill, and `x` the body, where a grid does not paint. */
  readonly head: readonly string[];
  /** As it lands on this head: mirrored or fitted where that applies. */
  readonly grid: readonly string[];
  readonly source: GridSource;
}

export function headCharts({ recipe, template, headGrids }: Outfit): HeadChart[] {
  const characters = [BLANK, ...recipe.legend.keys()];
  const headLabels = labelSetOf(template.plan, template.plan.headParts);

  return [...standingFrames(template).values()].map((frame) => {
    const { head } = frame;
    const stamp = headGrids.stampFor(head);
    const around = padded(boxOf(head), GRID_PADDING);
    const box = stamp ? unionOf(around, stamp) : around;
    const gridCell = (x: number, y: number): string => characters[stamp?.cells[indexIn(stamp, x, y)] ?? 0];
    return {
      facing: head.facing,
      size: [head.width, head.height],
      head: spelledRows(box, (x, y) => headCell(frame, head.x + x, head.y + y, headLabels)),
      grid: spelledRows(box, gridCell),
      source: gridSourceOf(recipe.grids, head.facing),
    };
  });
}

/** Each facing's bare head beside the dressed one. */
export function headPicture(character: Character, scale: number): Image {
  const room = 2 * GRID_PADDING;
  const frames = [...standingFrames(character)];
  const side = Math.max(...frames.flatMap(([, { base }]) => [base.head.width, base.head.height])) + 2 * room;
  const around = (image: Image, x: number, y: number): Image => {
    const cut = createImage(side, side);
    drawImage(cut, image, { x: room - x, y: room - y });
    return cut;
  };
  const rows = frames.map(([facing, frame]) => {
    const { x, y } = frame.base.head;
    const dressed = around(frameImage(character, frame), x + character.offset.x, y + character.offset.y);
    return { caption: facing, images: [around(bareImage(frame.base), x, y), dressed] };
  });
  return contactSheet(rows, { scale, columns: 4 });
}

function headCell(frame: Frame, x: number, y: number, headLabels: number): string {
  const index = indexIn(boxOf(frame), x, y);
  if (index < 0 || frame.tone[index] === Tone.none) return BLANK;
  if (!hasLabel(headLabels, frame.label[index])) return "x";
  return frame.tone[index] === Tone.ink ? "#" : "o";
}
