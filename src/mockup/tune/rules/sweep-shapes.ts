import { groupAlike } from "../../../base/lists.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { medianColor, rgbaToHex } from "../../../pixels/color.ts";
import { type BodyPlan, figurePartsOf, labelSetOf } from "../../../template/body-plan.ts";
import { hasParts, wearableRamps } from "../../candidate/name-resolver.ts";
import type { RuleShape } from "../../candidate/rule-probe.ts";
import { type Comparison, colorsOf } from "../../compare.ts";
import { colorDistance, nearestIndex } from "../../score/distance.ts";

const SWEPT_SLOTS = ["highlight", "deep"];
const MOST_NEW_COLORS = 4;
/** A mockup's colour this far from all of the recipe's is one that the recipe lacks. */
const MISSING_DISTANCE = 45;
const FEWEST_PIXELS_A_VIEW = 3;

// Without `ink = false`, which pixels a surface rule takes would depend on its colour.
const patch = (keys: TomlTable): RuleShape => ({ type: "surface", ...keys, ink: false });

/** The simplest first, so that it wins a tie. */
const SHAPES: readonly RuleShape[] = [
  { type: "all" },
  ...[1, 2, 3].flatMap((n): RuleShape[] => [
    { type: "rows", n },
    { type: "rows", from: "top", n },
  ]),
  ...[0.25, 0.5, 0.75].map((at): RuleShape => ({ type: "band", at })),
  { type: "edge", touching: "head+neck" },
  { type: "edge", touching: "hands+feet" },
  { type: "edge", touching: "legs" },
  patch({ along: [0, 0.5] }),
  patch({ along: [0.5, 1] }),
  patch({ around: 0 }),
  patch({ around: [60, 120] }),
  patch({ around: [-120, -60] }),
  patch({ around: [-30, 30] }),
  patch({ around: [-90, 90] }),
  patch({ around: [90, 270] }),
  { type: "stripe" },
  { type: "region", anchor: "front" },
  { type: "region", anchor: "back" },
];

/** The shapes whose `touching` parts a body plan has. */
export function shapesFor(plan: BodyPlan): RuleShape[] {
  return SHAPES.filter(({ touching }) => touching === undefined || hasParts(plan, String(touching)));
}

/** Every group and part of the body, without synonyms. Groups come first, so that both arms win a tie. */
export function partsFor(plan: BodyPlan): string[] {
  const parts = figurePartsOf(plan).map(({ name }) => name);
  const names = [...Object.keys(plan.groups), ...parts];
  const labels = names.map((name) => labelSetOf(plan, [name]));
  return names.filter((_, position) => labels.indexOf(labels[position]) === position);
}

/** The recipe's ramps, their lightest and darkest slots, and the mockup's commonest colours that it lacks. */
export function colorsFor(comparison: Comparison): string[] {
  const references = wearableRamps(comparison.outfit).flatMap(([name, { slots }]) => [
    ...(slots.has("base") ? [name] : []),
    ...SWEPT_SLOTS.filter((slot) => slots.has(slot)).map((slot) => `${name}.${slot}`),
  ]);
  return [...references, ...missingColors(comparison)];
}

function missingColors({ outfit, views }: Comparison): string[] {
  const known = colorsOf(outfit);
  const isMissing = (color: number): boolean =>
    color !== 0 && colorDistance(color, known[nearestIndex(color, known)]) > MISSING_DISTANCE;
  const missing = views.flatMap(({ overlay }) => [...overlay.mockup.filter(isMissing)]);
  return groupAlike(missing, (first, color) => colorDistance(first, color) <= MISSING_DISTANCE)
    .filter(({ length }) => length >= FEWEST_PIXELS_A_VIEW * views.length)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_NEW_COLORS)
    .map((cluster) => rgbaToHex(medianColor(cluster)));
}
