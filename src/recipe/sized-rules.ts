import { mapValues } from "../base/lists.ts";
import { type FigureSize, SIZE_NAMES } from "../template/sizes.ts";
import type { Design, Rule } from "./model.ts";

/** The rules that draw a design on a figure of some size: those for that very size, or else the usual ones. */
export function rulesFor({ rules, sized }: Design, size: FigureSize | undefined): readonly Rule[] {
  return (size && sized?.[size]) || rules;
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
