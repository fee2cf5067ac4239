import { boxOf, type Point, pointIn, stepBetween } from "../../../pixels/geometry.ts";
import { parseGrid } from "../../../pixels/grid.ts";
import type { Item } from "../../../recipe/model.ts";
import { rulesFor } from "../../../recipe/sized-rules.ts";
import { WAIST } from "../../../skin/gear/drape.ts";
import type { TypedSpec } from "../../../skin/rule-types.ts";

/** A pixel that an item draws, measured from the pivot. */
export interface ItemPixel extends Point {
  /** The colour slot that it is drawn in. */
  readonly color: string;
}

/** How far toward the ground an item hangs all the way round the legs, from 0 to 1. */
export function skirtLengthOf(item: Item): number {
  const lengths = clothsOf(item).map(({ from, to, around }) =>
    from >= WAIST && around[1] - around[0] >= 360 ? to : 0,
  );
  return Math.max(0, ...lengths);
}

/** Its rules that hang cloth. */
export function clothsOf(item: Item): Extract<TypedSpec, { type: "cloth" }>[] {
  return specsOf(item).filter((spec) => spec.type === "cloth");
}

/** Whether it has a weave or a print all over, which a comparison of materials cannot see. */
export function isPatterned(item: Item): boolean {
  return specsOf(item).some(({ type }) => type === "pattern");
}

/** The drawing that a held thing is turned from, pointing up and measured from its grip. Empty if it has none. */
export function uprightOf(item: Item): ItemPixel[] {
  const spec = specsOf(item).find((one) => one.type === "held");
  if (!spec) return [];
  const { cells, ...size } = parseGrid(spec.upright, { file: item.path });
  const box = boxOf(size);
  const grip = pointIn(box, Math.max(0, cells.indexOf("@")));
  return [...cells].flatMap((cell, index) => {
    const color = (spec.legend?.[cell] ?? item.legend.get(cell)?.value)?.split(".")[0];
    return color === undefined ? [] : [{ ...stepBetween(grip, pointIn(box, index)), color }];
  });
}

/** How many pixels a feature of the face draws from the front, with no expression. Other items have none. */
export function featureSizeOf(item: Item): number {
  const grids = specsOf(item).map((spec) => (spec.type === "feature" && spec.grids.neutral) || "");
  const fronts = grids.map((grid) =>
    typeof grid === "string"
      ? grid
      : Object.entries(grid).find(([key]) => key.split("+").includes("down"))?.[1],
  );
  return fronts.join("").replace(/[.\s]/g, "").length;
}

function specsOf(item: Item): TypedSpec[] {
  return rulesFor(item, undefined).flatMap(
    ({ variants }) => (variants.get("down") ?? variants.get("up"))?.spec ?? [],
  ) as TypedSpec[];
}
