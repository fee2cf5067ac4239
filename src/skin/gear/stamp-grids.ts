import { bestOf, mapValues } from "../../base/lists.ts";
import { BLANK, parseGrid } from "../../pixels/grid.ts";
import type { Stamp } from "../../pixels/stamp.ts";
import { FACINGS, type Facing, looksLeft } from "../../template/facing.ts";
import { ownOrTwin } from "../head/fit.ts";
import type { RuleLegend } from "../legend.ts";

/** A stamp's drawings as they are written, under keys such as `side`, `down+up` and `*`. */
type Grids = Record<string, string>;

export function readDrawings(grids: Grids, legend: RuleLegend): Map<Facing, Stamp> {
  const drawings = mapValues(grids, (text, key) => legend.read(text, "grids", key));
  return new Map([...gridKeysByFacing(grids)].map(([facing, key]) => [facing, drawings[key]]));
}

/** Only the grids that some facings are drawn from. */
export function shownGrids(
  { grids, swing }: { grids: Grids; swing: number },
  facings: Iterable<Facing>,
): Grids {
  const keyOf = gridKeysByFacing(grids);
  const used = new Set([...facings].map((facing) => ownOrTwin(keyOf, facing)?.drawing));
  const heightOf = (key: string): number => parseGrid(grids[key], { file: key }).height;
  // Swinging is measured against the tallest grid, so a blank one of that height takes its place.
  const tallest = swing > 0 && keyOf.size > 0 ? bestOf([...keyOf.values()], heightOf) : undefined;
  const entries = Object.entries(grids).flatMap(([key, text]) => {
    if (used.has(key)) return [[key, text]];
    const isTallest = key === tallest && ![...used].some((one) => one && heightOf(one) === heightOf(key));
    return isTallest ? [[key, `${BLANK}\n`.repeat(heightOf(key))]] : [];
  });
  return Object.fromEntries(entries);
}

/** A named facing beats `*`, which is for those that do not look left. */
export function gridKeysByFacing(grids: Grids): Map<Facing, string> {
  const starred = "*" in grids ? FACINGS.filter((facing) => !looksLeft(facing)) : [];
  const named = Object.keys(grids).filter((key) => key !== "*");
  return new Map([
    ...starred.map((facing): [Facing, string] => [facing, "*"]),
    ...named.flatMap((key) => key.split("+").map((facing): [Facing, string] => [facing as Facing, key])),
  ]);
}
