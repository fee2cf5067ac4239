import { range } from "../../base/lists.ts";
import { randomAt } from "../../base/random.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { marking } from "../markings/marking.ts";
import { lengthOf, type MarkingArea, type MarkingShape } from "../markings/shapes.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, markingKeys, markingSize }: RuleFields) =>
  z
    .object({
      ...markingKeys,
      size: markingSize.default(2),
      spacing: markingSize.optional(),
    })
    .refine(({ size, spacing = size }) => spacing >= size / 4, {
      path: ["spacing"],
      error: "spots this close make one patch; give a `spacing` of at least a quarter of `size`",
    });

type Keys = Omit<KeysOf<typeof schema>, "part" | "ink">;

/** How far a spot strays from its place in the rows, and how much its size varies, as shares. */
const SCATTER = 0.5;
const SIZE_RANGE = 0.4;

export const spots = defineRule({
  kind: "surface",
  schema,
  compile: (keys, context) => marking(keys, context, (area) => spotsShape(keys, area)),
});

/** Spots stand in staggered rows, each a little out of place, so that they neither clump nor line up. */
export function spotsShape({ size, spacing = 2 * size }: Keys, area: MarkingArea): MarkingShape {
  const { halfLength, halfWidth, isRing, seed } = area;
  const [rows, columns] = [halfLength, halfWidth].map((half) =>
    Math.max(1, Math.round((2 * half) / spacing)),
  );
  const [rowHeight, columnWidth] = [(2 * halfLength) / rows, (2 * halfWidth) / columns];
  const reach = Math.ceil(size / Math.min(rowHeight, columnWidth)) + 1;
  const steps = (count: number): number[] => range(-Math.min(reach, count), Math.min(reach, count));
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
