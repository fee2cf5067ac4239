import { remembered } from "../base/remembered.ts";
import { rgbaToHex } from "../pixels/color.ts";
import type { PaletteLock } from "../pixels/lock/palette-lock.ts";
import type { Item } from "../recipe/model.ts";
import { type BodySide, SLOTS, type Slot, WARDROBE_SLOTS } from "../recipe/slots.ts";
import { type Casting, cast, factsOf } from "./casting.ts";
import { chooseColors, isGrey, type MemberColors } from "./colors.ts";
import { chooseItem, type Fitting, placedItems } from "./costume.ts";
import { chooseFace, type MemberFace, type People, rulesForPeople } from "./people.ts";
import { BATCH, type Rolls, rollsOf } from "./rolls.ts";
import { type CrowdRules, GREY_HAIRED, preferencesFor, type Settled } from "./rules.ts";

/** Everything that decides who is in a crowd. */
export interface Crowd {
  readonly seed: string;
  /** The bundled rules, and then the user's. */
  readonly rules: readonly CrowdRules[];
  readonly items: readonly Item[];
  /** Those that the rules name, by name. Without them, everyone is human. */
  readonly peoples?: ReadonlyMap<string, People>;
  readonly lock?: PaletteLock;
}

export interface Member extends Casting {
  readonly name: string;
  readonly face: MemberFace;
  readonly colors: MemberColors;
  readonly wear: readonly { item: Item; side: BodySide }[];
}

/** The top is chosen first and the hat before the hair, since they rule other things out. */
const CHOOSING_ORDER: readonly Slot[] = [...new Set<Slot>(["top", "coat", "headwear", ...WARDROBE_SLOTS])];

/** An item's colour slot of one of these names takes the member's ramp of that name. */
export const SHARED_RAMPS: readonly string[] = [
  "trim",
  "hair",
  "leather",
  "metal",
  "glow",
] satisfies (keyof MemberColors)[];

const STYLED: readonly Slot[] = ["hair", "facial_hair"];
const NEAR_FACE: readonly Slot[] = ["top", "coat", "neck", "mask"];

/** How many of those just before it a member tries not to resemble. */
const NEIGHBOURS = 11;

/** How often a member is dressed afresh while it is the double of another. Narrow rules may leave no choice. */
const MOST_TRIES = 6;

/** The batch that was last asked for, with the members that have been made of it so far. */
const lastBatches = new WeakMap<
  Crowd["rules"],
  WeakMap<Crowd["items"], { key: string; members: Member[] }>
>();

/** The crowd's member of this number, counted from 0. It is the same whoever else is made. */
export function memberOf(crowd: Crowd, number: number): Member {
  const first = number - (number % BATCH);
  const batches = remembered(lastBatches, crowd.rules, () => new WeakMap());
  const key = `${crowd.seed}/${first}/${crowd.lock?.swatches.list.map(({ color }) => color)}`;
  if (batches.get(crowd.items)?.key !== key) batches.delete(crowd.items);
  const { members } = remembered(batches, crowd.items, () => ({ key, members: [] }));
  while (first + members.length <= number) members.push(nextMember(crowd, first + members.length, members));
  return members[number - first];
}

export function memberName(number: number): string {
  return `member-${String(number + 1).padStart(4, "0")}`;
}

function hairOf(wear: Member["wear"]): string | undefined {
  return wear.find(({ item }) => item.slot === "hair")?.item.name;
}

/** An item's first colour is most of it. These are the ones that no ramp of the member's replaces. */
function undyedNearFace(wear: Member["wear"]): string[] {
  return wear.flatMap(({ item }) => {
    const [[name, ramp] = []] = item.colors;
    const base = ramp?.slots.get("base");
    const isDyed = name === "main" || SHARED_RAMPS.some((shared) => shared === name);
    return NEAR_FACE.includes(item.slot) && !isDyed && base !== undefined ? [rgbaToHex(base)] : [];
  });
}

/** What someone wears, in the order that it is drawn, and the facts about them once it is on. */
function outfitOf(
  rules: readonly CrowdRules[],
  casting: Casting,
  fitting: Fitting,
): { wear: Member["wear"]; facts: string[] } {
  const { items, rolls } = fitting;
  const wear: Member["wear"][number][] = [];
  const facts = factsOf(casting);
  let preferences = preferencesFor(rules, facts);
  for (const slot of CHOOSING_ORDER) {
    const isHidden = wear.some(({ item }) => item.hides.includes(slot));
    const item = isHidden ? undefined : chooseItem(slot, preferences, fitting);
    const isFlipped = slot.startsWith("prosthetic") && rolls(`${slot} side`) < 0.5;
    if (!item) continue;
    wear.push({ item, side: isFlipped ? "left" : item.side });
    // Where an item has a slot's name, as `belt` does, the name means the item.
    const learnt = items.some(({ name }) => name === slot) ? [item.name] : [slot, item.name];
    facts.push(...learnt);
    if (rules.some(({ when }) => learnt.some((fact) => Object.hasOwn(when, fact))))
      preferences = preferencesFor(rules, facts);
  }
  return { wear: wear.sort((a, b) => SLOTS.indexOf(a.item.slot) - SLOTS.indexOf(b.item.slot)), facts };
}

function isSameOutfit(one: Member["wear"], other: Member["wear"]): boolean {
  return one.length === other.length && one.every(({ item }, index) => item === other[index].item);
}

/** @param earlier those before it in its batch, whose roles, outfits and hair it avoids. */
function nextMember(crowd: Crowd, number: number, earlier: readonly Member[]): Member {
  const { seed, items, peoples, lock } = crowd;
  const rolls = rollsOf(seed, number);
  const neighbours = earlier.slice(-NEIGHBOURS);
  const casting = cast(crowd.rules, peoples, rolls, neighbours);
  const rules = casting.people ? rulesForPeople(crowd.rules, casting.people) : crowd.rules;
  const seen = neighbours.flatMap(({ wear }) =>
    wear.flatMap(({ item }) => (STYLED.includes(item.slot) ? item.name : [])),
  );
  const fitting = { ...casting, items, placed: placedItems(crowd.rules), seen, rolls };

  let { wear, facts } = outfitOf(rules, casting, fitting);
  for (let turn = 1; turn < MOST_TRIES && earlier.some((other) => isSameOutfit(other.wear, wear)); turn++) {
    const again: Rolls = (what) => rolls(`${what} ${turn}`);
    ({ wear, facts } = outfitOf(rules, casting, { ...fitting, rolls: again }));
  }
  const preferencesNow = (): Settled => preferencesFor(rules, facts);
  const takenHair = earlier.flatMap((other) =>
    hairOf(other.wear) === hairOf(wear) ? other.colors.hair : [],
  );
  const takenCloth = neighbours.flatMap(({ colors }) => [colors.top, colors.outer]);
  const colors = chooseColors(preferencesNow(), rolls, takenHair, takenCloth, undyedNearFace(wear), lock);
  if (isGrey(colors.hair) && wear.some(({ item }) => item.colors.has("hair"))) facts.push(GREY_HAIRED);
  return {
    name: memberName(number),
    ...casting,
    face: chooseFace(preferencesNow(), rolls),
    colors,
    wear,
  };
}
