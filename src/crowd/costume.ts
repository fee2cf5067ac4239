import { pickWeighted } from "../base/random.ts";
import { remembered } from "../base/remembered.ts";
import type { Item } from "../recipe/model.ts";
import type { Slot } from "../recipe/slots.ts";
import type { Casting } from "./casting.ts";
import type { Rolls } from "./rolls.ts";
import { type CrowdRules, type Settled, tablesOf } from "./rules.ts";

/** What a member is dressed from. */
export interface Fitting extends Pick<Casting, "theme" | "role"> {
  readonly items: readonly Item[];
  /** The items that some `wear` table names. */
  readonly placed: ReadonlySet<string>;
  /** The hair styles and beards of the neighbours. */
  readonly seen: readonly string[];
  readonly rolls: Rolls;
}

type Options = (readonly [Item, number])[];

/** Above this chance, a slot is one that everyone fills. */
const NEEDED = 0.9;
/** What is left of a style's share for each neighbour who has it. */
const REPEATED = 0.04;

const placedBy = new WeakMap<readonly CrowdRules[], Set<string>>();

export function placedItems(rules: readonly CrowdRules[]): ReadonlySet<string> {
  return remembered(placedBy, rules, () => {
    const lists = rules.flatMap(tablesOf).flatMap(([, { wear = {} }]) => Object.values(wear));
    return new Set(lists.flatMap((list) => Object.keys(list)));
  });
}

export function chooseItem(slot: Slot, preferences: Settled, fitting: Fitting): Item | undefined {
  const { theme, role, items, placed, seen, rolls } = fitting;
  const { weights, chances, insisted } = preferences;
  const weightOf = ({ name }: Item): number => (Object.hasOwn(weights, name) ? weights[name] : 1);
  const weighted = (some: readonly Item[]): Options => some.map((item) => [item, weightOf(item)]);
  const ofSlot = items.filter((item) => item.slot === slot);

  const fixed = preferences.fixed[slot];
  if (fixed) {
    const named = ofSlot.filter(({ name }) => fixed.includes(name));
    return pickWeighted(weighted(named), rolls(slot)) ?? named[Math.floor(rolls(slot) * named.length)];
  }

  const chance = chances[slot] ?? 0;
  const isNeeded = chance > NEEDED;
  const isFilled = (share: number): boolean => rolls(`${slot} chance`) < share;
  const themed = ofSlot.filter(({ themes }) => themes.includes(theme));
  // A theme with nothing for a slot that everyone fills borrows from the others.
  const open = weighted(themed.length === 0 && isNeeded ? ofSlot : themed);
  const drawn = isFilled(chance) ? pickWeighted(open, rolls(`${slot} of the theme`)) : undefined;
  // An item that no costume has a place for, or that the rules favour, turns up as often as it would without roles.
  if (drawn && (!placed.has(drawn.name) || weightOf(drawn) > 1)) return drawn;

  const shares = preferences.wear[slot];
  // A theme of the user's own is worn as its items are, and not from the bundled lists.
  const isListed = role !== undefined || themed.every(({ name }) => placed.has(name));
  if (role === undefined && !(shares && isListed)) return drawn;
  const listed: Options = ofSlot
    .filter(({ name }) => shares && Object.hasOwn(shares, name))
    .map((item) => [item, (shares?.[item.name] ?? 0) * weightOf(item)]);
  const total = listed.reduce((sum, [, share]) => sum + share, 0);
  const hasChance = isNeeded || insisted.has(slot);
  if (total === 0) return hasChance ? drawn : undefined;
  if (!isFilled(hasChance ? chance : total)) return undefined;
  return pickWeighted(
    listed.map(([item, share]) => [
      item,
      share * REPEATED ** seen.filter((name) => name === item.name).length,
    ]),
    rolls(slot),
  );
}
