import { isDefault, withBareSkin } from "../recipe/bare-skin.ts";
import { featureItemName, featureNames, withFeatures } from "../recipe/face.ts";
import type { Item, Recipe, Worn } from "../recipe/model.ts";
import { animationsWithOwnThings } from "../recipe/own-things.ts";
import {
  BODY_SIDES,
  type BodySide,
  byDrawingOrder,
  FEATURES,
  type FeatureSlot,
  HELD,
  MARKS,
  SLOTS,
  type Slot,
  takesThePlaceOf,
} from "../recipe/slots.ts";
import { type CharacterKit, checkName, fault } from "./kit.ts";
import { IN_A_PACK } from "./pack-json.ts";
import { withItemColors } from "./recoloring.ts";

export interface TakeOffOptions {
  readonly side?: BodySide;
  /** Only in these animations, which must be among those that have a tool or that the recipe's `anims` name. */
  readonly anims?: readonly string[];
}

/** The keys of a recipe's `[[wear]]`. */
export interface WearOptions extends TakeOffOptions {
  /** The item's colour slots → a colour, or a ramp of the recipe's palette. */
  readonly colors?: Readonly<Record<string, string>>;
  readonly slot?: Slot;
}

/** The features of a recipe's `[face]`. */
export type FaceOptions = Readonly<
  Partial<Record<Exclude<FeatureSlot, "marks">, string> & { marks: readonly string[] }>
>;

/** As a child recipe's `[[wear]]` does it: the item replaces its rival, and keeps the colours that it had. */
export function withItem(kit: CharacterKit, recipe: Recipe, name: string, options: WearOptions): Recipe {
  checkName(kit, "item", name, kit.items.keys());
  for (const key of Object.keys(options)) checkName(kit, "option", key, ["colors", "side", "slot", "anims"]);
  const { colors = {}, side, slot, anims } = options;
  checkWhere(kit, recipe, options);
  if (slot !== undefined) checkName(kit, "slot", slot, SLOTS);

  const item = kit.items.get(name) as Item;
  const before = recipe.wear.find(
    (other) =>
      other.item === item && other.side === (side ?? other.side) && String(other.anims) === String(anims),
  );
  const plain = {
    item,
    slot: slot ?? before?.slot ?? item.slot,
    side: side ?? before?.side ?? item.side,
    colors: before?.colors ?? new Map(),
    place: IN_A_PACK,
    ...(anims && { anims: [...anims] }),
  };
  if (anims && plain.slot !== HELD) throw fault(kit, "`anims` is only for what is held");
  const kept = without(recipe.wear, (other) => other === before || takesThePlaceOf(plain, other), anims);
  const clothed = withBareSkin({ ...recipe, wear: [plain] });
  const wear = [...kept, withItemColors(kit, clothed, plain, colors)];
  return { ...clothed, wear: wear.sort(toolsLast) };
}

/** As a child recipe's `[face]` does it. */
export function withFace(kit: CharacterKit, recipe: Recipe, options: FaceOptions): Recipe {
  const chosen = Object.entries(options).map(([slot, names]) => {
    checkName(kit, "feature", slot, FEATURES);
    if (Array.isArray(names) !== (slot === MARKS))
      throw fault(kit, `\`${slot}\` is ${slot === MARKS ? "a list of names" : "one name"}`);
    return [slot, [names].flat().map((value) => ({ value, place: IN_A_PACK }))];
  });
  const wear = withFeatures(recipe.wear, Object.fromEntries(chosen), (slot, { value }) => {
    checkName(kit, slot, value, featureNames(slot, kit.items.keys()));
    return kit.items.get(featureItemName(slot, value));
  });
  return withBareSkin({ ...recipe, wear: wear.sort(toolsLast) });
}

/** A move's own tool comes after all that a recipe wears. */
function toolsLast(a: Worn, b: Worn): number {
  return Number(isDefault(a.place)) - Number(isDefault(b.place)) || byDrawingOrder(a, b);
}

/** @param name an item or a slot. An item's name wins, and one that is not worn changes nothing. */
export function withoutItem(
  kit: CharacterKit,
  recipe: Recipe,
  name: string,
  options: TakeOffOptions,
): Recipe {
  checkName(kit, "item or slot", name, new Set([...kit.items.keys(), ...SLOTS]));
  for (const key of Object.keys(options)) checkName(kit, "option", key, ["side", "anims"]);
  checkWhere(kit, recipe, options);
  const { side, anims } = options;
  const isWorn = recipe.wear.some(({ item }) => item.name === name);
  const goes = (worn: Worn): boolean =>
    (isWorn ? worn.item.name : worn.slot) === name && worn.side === (side ?? worn.side);
  // The usual things stay put away where a tool was.
  const freed = anims?.map((value) => ({ value, place: IN_A_PACK })) ?? [];
  return {
    ...recipe,
    wear: without(recipe.wear, goes, anims),
    freeHands: [...(recipe.freeHands ?? []), ...freed],
  };
}

/** Takes some things out of these animations, or else out of what is usually worn. */
function without(wear: readonly Worn[], goes: (worn: Worn) => boolean, anims?: readonly string[]): Worn[] {
  return wear.flatMap((worn) => {
    if (!goes(worn) || !worn.anims !== !anims) return worn;
    const left = worn.anims?.filter((name) => !anims?.includes(name));
    return left?.length ? { ...worn, anims: left } : [];
  });
}

function checkWhere(kit: CharacterKit, recipe: Recipe, { side, anims }: TakeOffOptions): void {
  if (side !== undefined) checkName(kit, "side", side, BODY_SIDES);
  if (anims === undefined) return;
  if (!Array.isArray(anims) || anims.length === 0) throw fault(kit, "`anims` is a list of animations");
  const known = animationsWithOwnThings(recipe);
  const other = anims.find((name) => !known.includes(name));
  if (other !== undefined)
    throw fault(
      kit,
      `the pack has no poses for holding other things in \`${other}\`; name it in the \`anims\` of a [[wear]] in the recipe`,
    );
}
