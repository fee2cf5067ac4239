import { mapValues } from "../base/lists.ts";
import { FIGURE_SIZES, type FigureSize, type RuleSize, SIZE_NAMES } from "../template/sizes.ts";
import type { Design, Rule } from "./model.ts";

/**
 * Which of a design's sizes a figure takes: its very own, or else the nearest below it, since enlarging loses
 * nothing. Undefined is the usual one.
 */
export function nearestSize({ sized }: Design, size: FigureSize | undefined): FigureSize | undefined {
  if (!size || sized?.[size]) return size;
  const below = SIZE_NAMES.slice(0, SIZE_NAMES.indexOf(size));
  return below.findLast((name) => sized?.[name] && FIGURE_SIZES[name].drawnFor > 1);
}

/** The rules that draw a design on a figure of some size. */
export function rulesFor(design: Design, size: FigureSize | undefined): readonly Rule[] {
  const nearest = nearestSize(design, size);
  const rules = (nearest && design.sized?.[nearest]) || design.rules;
  return rules.filter(({ sizes }) => sizes?.includes(ruleSizeOf(size)) ?? true);
}

/** A portrait takes the rules that are for a giant. */
function ruleSizeOf(size: FigureSize | undefined): RuleSize {
  return size === "portrait" ? "giant" : (size ?? "usual");
}

/** The size that a rule's own grids and distances are meant for, on a figure that it applies to. */
export function sizeDrawnFor(
  { sizes }: Rule,
  design: Design,
  size: FigureSize | undefined,
): FigureSize | undefined {
  if (!sizes || sizes.includes("usual")) return nearestSize(design, size);
  if (ruleSizeOf(size) !== "giant") return size;
  return sizes.includes("tall") && !design.sized?.giant ? "tall" : "giant";
}

/** A list for each size that it is drawn for, the usual one first. */
export function ruleListsOf({ rules, sized = {} }: Design): (readonly Rule[])[] {
  return [rules, ...Object.values(sized)];
}

export function withRulesChanged<D extends Design>(
  design: D,
  change: (rules: readonly Rule[]) => readonly Rule[],
): D {
  return { ...design, rules: change(design.rules), sized: design.sized && mapValues(design.sized, change) };
}

/** In an item's file. */
export function keyOfSize(size: FigureSize): `${FigureSize}_rules` {
  return `${size}_rules`;
}

/** A value under the key of each size. */
export function bySizeKey<T>(valueFor: (size: FigureSize) => T): Record<`${FigureSize}_rules`, T> {
  const entries = SIZE_NAMES.map((size) => [keyOfSize(size), valueFor(size)]);
  return Object.fromEntries(entries);
}
