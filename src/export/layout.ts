import { checkImageSize } from "../base/limits.ts";
import type { Point, Size } from "../pixels/geometry.ts";
import { onePerPlace } from "../pixels/geometry.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Direction } from "../template/facing.ts";
import type { Animation, Step } from "../template/model.ts";
import { answersTo, stepsOf } from "../template/steps.ts";

/** The largest texture that every current GPU accepts. */
export const LONGEST_SIDE = 4096;

const ANIMATION_ORDER = ["idle", "walk", "run", "jump", "attack", "interact", "rotate"];
const DIRECTION_ORDER: readonly Direction[] = [
  "down",
  "down_side",
  "down_side_l",
  "side",
  "side_l",
  "up_side",
  "up_side_l",
  "up",
  "all",
];

/** A step, and the top left of its cell in a sheet. */
interface SheetCell extends Point {
  readonly step: Step<DressedFrame>;
}

export interface SheetLayout extends Size {
  readonly cells: readonly SheetCell[];
}

interface SheetStrip {
  readonly animation: Animation<DressedFrame>;
  readonly direction: Direction;
  readonly cells: readonly SheetCell[];
}

export interface StripLayout extends SheetLayout {
  readonly strips: readonly SheetStrip[];
}

/**
 * A row for each animation and facing. Rows that would pass the bottom start another column.
 * @param slot the room that each frame takes, when that is more than its cell.
 */
export function layOutStrips(character: Character, slot: Size = character): StripLayout {
  const { width, height } = slot;
  const mostColumns = Math.max(1, Math.floor(LONGEST_SIDE / width));
  const mostRows = Math.max(1, Math.floor(LONGEST_SIDE / height));
  const strips: SheetStrip[] = [];
  let left = 0;
  let right = 0;
  let row = 0;
  let rowCount = 0;

  for (const animation of inSheetOrder(character.animations)) {
    const byDirection = animation.strips.toSorted(
      (a, b) => DIRECTION_ORDER.indexOf(a.direction) - DIRECTION_ORDER.indexOf(b.direction),
    );
    for (const { direction, steps } of byDirection) {
      const rowsNeeded = Math.ceil(steps.length / mostColumns);
      if (row > 0 && row + rowsNeeded > mostRows) {
        left = right;
        row = 0;
      }
      const cells = steps.map((step, position) => ({
        step,
        x: (left + (position % mostColumns)) * width,
        y: (row + Math.floor(position / mostColumns)) * height,
      }));
      strips.push({ animation, direction, cells });
      right = Math.max(right, left + Math.min(steps.length, mostColumns));
      row += rowsNeeded;
      rowCount = Math.max(rowCount, row);
    }
  }
  const fits = right <= mostColumns && rowCount <= mostRows;
  return fits
    ? finish(strips, right * width, rowCount * height, character)
    : packDensely(strips, character, slot, mostColumns);
}

/** The layout of the sheet that the template was cut from, if it came from one. Mirrored steps have no place in it. */
export function layOutAsSource(character: Character): SheetLayout | undefined {
  const { sourceSize } = character.template;
  const cells = stepsOf(character).flatMap(({ step }) => (step.source ? [{ step, ...step.source }] : []));
  // Where two animations use one cell, the first of them draws it.
  return sourceSize && { ...sourceSize, cells: onePerPlace(cells.toReversed()) };
}

/** For strips too uneven to fit as rows: every cell simply follows the one before. */
function packDensely(
  strips: readonly SheetStrip[],
  character: Character,
  { width, height }: Size,
  columns: number,
): StripLayout {
  let count = 0;
  const packed = strips.map((strip) => {
    const first = count;
    count += strip.cells.length;
    const cells = strip.cells.map(({ step }, position) => ({
      step,
      x: ((first + position) % columns) * width,
      y: Math.floor((first + position) / columns) * height,
    }));
    return { ...strip, cells };
  });
  return finish(packed, columns * width, Math.ceil(count / columns) * height, character);
}

function finish(
  strips: readonly SheetStrip[],
  width: number,
  height: number,
  character: Character,
): StripLayout {
  checkImageSize(character.name, width, height);
  return { width, height, strips, cells: strips.flatMap(({ cells }) => cells) };
}

function inSheetOrder<F>(animations: readonly Animation<F>[]): Animation<F>[] {
  const rank = (animation: Animation<F>): number => {
    const position = ANIMATION_ORDER.findIndex((name) => answersTo(animation, name));
    return position < 0 ? ANIMATION_ORDER.length : position;
  };
  return animations.toSorted((a, b) => rank(a) - rank(b));
}
