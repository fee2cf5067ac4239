import { randomAt } from "../../input/random.ts";
import type { RuleKeys } from "../../recipe/rules/catalogue.ts";

/** The stretch of a hide that a marking's ranges pick out, in pixels. Places on it count from its middle. */
export interface MarkingArea {
  readonly halfLength: number;
  readonly halfWidth: number;
  /** Whether it goes all the way round, and so has no sides. */
  readonly isRing: boolean;
  /** Whether it reaches the part's root, and its end. A marking has no edge there. */
  readonly isOpen: readonly [root: boolean, end: boolean];
  readonly seed: number;
}

/** How many pixels outside a marking a place is; below 0 it is inside. */
export type MarkingShape = (down: number, across: number) => number;

/** How far a spot strays from its place in the rows, and how much its size varies, as shares. */
const SCATTER = 0.5;
const SIZE_RANGE = 0.4;

export function patchShape({ shape }: RuleKeys<"patch">, field: MarkingArea): MarkingShape {
  const { halfLength, halfWidth, isRing, isOpen } = field;
  if (shape === "box" || isRing)
    return (down, across) => Math.max(pastEnds(field, down), pastSides(field, across));
  return (down, across) => {
    if (isOpen[down < 0 ? 0 : 1]) return pastSides(field, across);
    const radii = lengthOf(down / halfLength, across / halfWidth);
    return radii === 0 ? -Math.min(halfLength, halfWidth) : lengthOf(down, across) * (1 - 1 / radii);
  };
}

export function bandsShape(keys: RuleKeys<"bands">, field: MarkingArea): MarkingShape {
  const { count, width, taper, slant, lengthwise } = keys;
  const [halfRun, halfBand] = lengthwise
    ? [field.halfWidth, field.halfLength]
    : [field.halfLength, field.halfWidth];
  const period = (2 * halfRun) / count;
  return (down, across) => {
    const [run, onBand] = lengthwise ? [across, down] : [down, across];
    const outward = Math.abs(onBand) / halfBand;
    const place = run + halfRun - slant * outward;
    const nearest = Math.min(count - 1, Math.max(0, Math.floor(place / period)));
    const pastBand = Math.abs(place - (nearest + 0.5) * period) - (width / 2) * (1 - taper * outward);
    return Math.max(pastBand, lengthwise ? pastEnds(field, down) : pastSides(field, across));
  };
}

/** Spots stand in staggered rows, each a little out of place, so that they neither clump nor line up. */
export function spotsShape(
  { size, spacing = 2 * size }: RuleKeys<"spots">,
  field: MarkingArea,
): MarkingShape {
  const { halfLength, halfWidth, isRing, seed } = field;
  const [rows, columns] = [halfLength, halfWidth].map((half) =>
    Math.max(1, Math.round((2 * half) / spacing)),
  );
  const [rowHeight, columnWidth] = [(2 * halfLength) / rows, (2 * halfWidth) / columns];
  const reach = Math.ceil(size / Math.min(rowHeight, columnWidth)) + 1;
  const steps = (count: number): number[] =>
    Array.from({ length: 2 * Math.min(reach, count) + 1 }, (_, step) => step - Math.min(reach, count));
  const [rowSteps, columnSteps] = [steps(rows), steps(columns)];

  const pastSpot = (down: number, across: number, row: number, column: number): number => {
    const wrapped = ((column % columns) + columns) % columns;
    if (row < 0 || row >= rows || (!isRing && wrapped !== column)) return Number.POSITIVE_INFINITY;
    const roll = (draw: number): number => randomAt(seed, row, wrapped, draw) - 0.5;
    const middleDown = (row + 0.5 + roll(0) * SCATTER) * rowHeight - halfLength;
    const middleAcross = (column + 0.25 + (row % 2) / 2 + roll(1) * SCATTER) * columnWidth - halfWidth;
    return lengthOf(down - middleDown, across - middleAcross) - (size / 2) * (1 + roll(2) * SIZE_RANGE);
  };
  return (down, across) => {
    const row = Math.floor((down + halfLength) / rowHeight);
    const column = Math.floor((across + halfWidth) / columnWidth);
    let least = Number.POSITIVE_INFINITY;
    for (const rowStep of rowSteps) {
      for (const columnStep of columnSteps)
        least = Math.min(least, pastSpot(down, across, row + rowStep, column + columnStep));
    }
    return least;
  };
}

function pastEnds({ halfLength, isOpen }: MarkingArea, down: number): number {
  const past = (sign: number, open: boolean): number =>
    open ? Number.NEGATIVE_INFINITY : sign * down - halfLength;
  return Math.max(past(-1, isOpen[0]), past(1, isOpen[1]));
}

function pastSides({ halfWidth, isRing }: MarkingArea, across: number): number {
  return isRing ? Number.NEGATIVE_INFINITY : Math.abs(across) - halfWidth;
}

/** `Math.hypot` is not rounded alike on every machine. */
function lengthOf(down: number, across: number): number {
  return Math.sqrt(down * down + across * across);
}
