import { withBareSkin } from "../recipe/bare-skin.ts";
import type { Item, Recipe } from "../recipe/model.ts";
import { BODY_SIDES, type BodySide, SLOTS, type Slot, takesThePlaceOf } from "../recipe/slots.ts";
import { type CharacterKit, checkName } from "./kit.ts";
import { IN_A_PACK } from "./pack-json.ts";
import { withItemColors } from "./recoloring.ts";

/** The keys of a recipe's `[[wear]]`. */
export interface WearOptions {
  /** The item's colour slots → a colour, or a ramp of the recipe's palette. */
  readonly colors?: Readonly<Record<string, string>>;
  readonly side?: BodySide;
  readonly slot?: Slot;
}

/** As a child recipe's `[[wear]]` does it: the item replaces its rival, and keeps the colours that it had. */
export function withItem(kit: CharacterKit, recipe: Recipe, name: string, options: WearOptions): Recipe {
  checkName(kit, "item", name, kit.items.keys());
  for (const key of Object.keys(options)) checkName(kit, "option", key, ["colors", "side", "slot"]);
  const { colors = {}, side, slot } = options;
  if (side !== undefined) checkName(kit, "side", side, BODY_SIDES);
  if (slot !== undefined) checkName(kit, "slot", slot, SLOTS);

  const item = kit.items.get(name) as Item;
  const before = recipe.wear.find((other) => other.item === item && other.side === (side ?? other.side));
  const plain = {
    item,
    slot: slot ?? before?.slot ?? item.slot,
    side: side ?? before?.side ?? item.side,
    colors: before?.colors ?? new Map(),
    place: IN_A_PACK,
  };
  const kept = recipe.wear.filter((other) => other !== before && !takesThePlaceOf(plain, other));
  const clothed = withBareSkin({ ...recipe, wear: [plain] });
  const wear = [...kept, withItemColors(kit, clothed, plain, colors)];
  return { ...clothed, wear: wear.sort((a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot)) };
}

/** @param name an item or a slot. An item's name wins, and one that is not worn changes nothing. */
export function withoutItem(kit: CharacterKit, recipe: Recipe, name: string, side?: BodySide): Recipe {
  checkName(kit, "item or slot", name, new Set([...kit.items.keys(), ...SLOTS]));
  if (side !== undefined) checkName(kit, "side", side, BODY_SIDES);
  const isWorn = recipe.wear.some(({ item }) => item.name === name);
  const wear = recipe.wear.filter(
    (worn) => (isWorn ? worn.item.name : worn.slot) !== name || worn.side !== (side ?? worn.side),
  );
  return { ...recipe, wear };
}
