import { range } from "../base/lists.ts";
import { shaftOf } from "./lengthen.ts";
import { cellAt, type DrawnCell, stampOfCells } from "./stamp.ts";

/** A thing that points up, parted from the ball, star or gem that it ends in. */
export interface Knobbed {
  /** All the rest, with its shaft run on to the knob's middle. */
  readonly stem: readonly DrawnCell[];
  readonly knob: readonly DrawnCell[];
  /** The row through the knob's middle. */
  readonly middle: number;
}

/** A knob is solid, symmetric, round-topped and as high as it is wide, so it looks right at any lean. */
export function knobbed(cells: readonly DrawnCell[]): Knobbed | undefined {
  const { first, length } = shaftOf(cells.map(({ y }) => -y));
  const neck = 1 - first - length;
  const knob = cells.filter(({ y }) => y < neck);
  if (knob.length === 0) return undefined;
  const drawing = stampOfCells(knob);
  const { width, height } = drawing;
  const isKnob =
    Math.abs(width - height) <= 1 &&
    cellAt(drawing, 0, 0) === 0 &&
    range(0, height - 1).every((y) => cellAt(drawing, width >> 1, y) !== 0) &&
    knob.every(({ x, y }) => cellAt(drawing, drawing.x + width - 1 - x, y - drawing.y) !== 0);
  if (!isKnob) return undefined;
  const middle = drawing.y + (height >> 1);
  const runOn = cells
    .filter(({ y }) => y === neck)
    .flatMap((cell) => range(middle, neck - 1).map((y) => ({ ...cell, y })));
  return { stem: [...cells.filter(({ y }) => y >= neck), ...runOn], knob, middle };
}
