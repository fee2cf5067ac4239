import { BLANK, parseGrid } from "../../pixels/grid.ts";
import { bestOf } from "../../pixels/lists.ts";
import type { RuleKeys, RuleSpec } from "../../recipe/rules/catalogue.ts";
import { ownOrTwin } from "../../skin/head-fit.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import type { Sight } from "./sight.ts";

/** A rule's keys without the grids and offsets of facings that are out of sight, or legend entries that no grid has. */
export function shownSpec(spec: RuleSpec, sight: Sight): RuleSpec {
  const faced = withFacingsInSight(spec, sight);
  if (!("legend" in faced) || !faced.legend) return faced;
  const drawn = gridCharactersOf(faced);
  const entries = Object.entries(faced.legend).filter(([character]) => drawn.has(character));
  return { ...faced, legend: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

export function gridCharactersOf(spec: RuleSpec): Set<string> {
  if (spec.type === "stamp") return new Set(Object.values(spec.grids).join(""));
  if (spec.type === "held") return new Set(spec.upright + spec.diagonal);
  return new Set("grid" in spec ? spec.grid : "");
}

function withFacingsInSight(spec: RuleSpec, sight: Sight): RuleSpec {
  if (spec.type === "stamp") return { ...spec, grids: shownGrids(spec, sight) };
  if (spec.type !== "stripe" || typeof spec.offsets !== "object" || Array.isArray(spec.offsets)) return spec;
  const { offsets } = spec;
  const facings = [...sight.animations.values()].flatMap((inOne) => [...inOne]);
  // The table is read by the facing on screen, which for a mirrored item is the twin of the one in its file.
  const isRead = ([key]: [string, unknown]): boolean =>
    key === "*" || facings.some((facing) => key === facing || key === twinOf(facing));
  return { ...spec, offsets: Object.fromEntries(Object.entries(offsets).filter(isRead)) };
}

function shownGrids({ grids, on, swing }: RuleKeys<"stamp">, sight: Sight): Record<string, string> {
  const keyOf = gridKeysByFacing(grids);
  const facings: Facing[] = [...(on === "head" ? sight.heads : sight.bodies)];
  const used = new Set(facings.map((facing) => ownOrTwin(keyOf, facing)?.drawing));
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
function gridKeysByFacing(grids: Readonly<Record<string, string>>): Map<Facing, string> {
  const starred = "*" in grids ? FACINGS.filter((facing) => !looksLeft(facing)) : [];
  const named = Object.keys(grids).filter((key) => key !== "*");
  return new Map([
    ...starred.map((facing): [Facing, string] => [facing, "*"]),
    ...named.flatMap((key) => key.split("+").map((facing): [Facing, string] => [facing as Facing, key])),
  ]);
}
