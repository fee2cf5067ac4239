import { definedEntries } from "../../base/lists.ts";
import { parseToml, type TomlDocument } from "../../base/toml.ts";
import type { TomlTable } from "../../base/toml-text.ts";
import type { Item, Recipe, Worn } from "../model.ts";
import { NOTHING } from "../read-wear.ts";
import { type BodySide, PAIRED_SLOTS, type Position, sharesSlotWith, takesThePlaceOf } from "../slots.ts";
import { appendTable, insertTable, removeTable, setValue } from "./edit.ts";

// Changes to what a recipe wears, which keep the rest of its text.
// Each takes the text and the recipe that was read from it, and returns the new text.

/** The colours that an item gets when it is put on: its forerunner's, and the palette's ramps of the same names. */
export function colorsToWear(item: Item, { palette }: Recipe, forerunner?: Worn): Record<string, string> {
  const entries = [...item.colors.keys()].flatMap((name) => {
    const color = forerunner?.colors.get(name)?.value ?? (palette.has(name) ? name : undefined);
    return color === undefined ? [] : [[name, color]];
  });
  return Object.fromEntries(entries);
}

/** What an item would take the place of. */
export function forerunnerOf({ wear }: Recipe, item: Item, side: BodySide = item.side): Worn | undefined {
  return wear.find((worn) => takesThePlaceOf({ slot: item.slot, side, item }, worn));
}

/** What shares a slot with something and stays beside it, as a cape does under a quiver. */
export function companionOf({ wear }: Recipe, position: Position): Worn | undefined {
  return wear.find((worn) => sharesSlotWith(position, worn) && !takesThePlaceOf(position, worn));
}

/**
 * Puts an item on, in place of whatever was there. One that lies under or over it stays.
 * @param chosen its colours. Default: those of `colorsToWear`.
 */
export function putOn(
  text: string,
  recipe: Recipe,
  item: Item,
  side: BodySide = item.side,
  chosen?: Record<string, string>,
): string {
  const forerunner = forerunnerOf(recipe, item, side);
  const colors = chosen ?? colorsToWear(item, recipe, forerunner);
  const index = forerunner ? ownIndexOf(text, recipe, forerunner) : -1;
  const entries = entriesOf(parseToml({ path: recipe.path, text }));
  const old = entries[index] ?? {};
  // With no side, it would be taken for a parent's item of that name on the other.
  const hasTwin = recipe.wear.some(
    (worn) => !worn.anims && worn.item.name === item.name && worn.side !== side,
  );
  const keys = {
    item: item.name,
    slot: old.slot === item.slot ? item.slot : undefined,
    side: side !== item.side || old.side === side || hasTwin ? side : undefined,
    colors: Object.keys(colors).length > 0 ? colors : undefined,
  };
  const edited = index < 0 ? appendTable(text, "wear", keys) : setValue(text, ["wear", index], keys);
  const companion = companionOf(recipe, { slot: item.slot, side, item });
  if (!companion) return edited;

  // Anything new in a slot takes off all that the parents wear there, unless that has been named again before it.
  const at = index < 0 ? entries.length : index;
  const companionAt = ownIndexOf(text, recipe, companion);
  if (companionAt < 0) return insertTable(edited, "wear", at, { item: companion.item.name });
  return companionAt < at ? edited : spelledOut(edited, companionAt, companion);
}

/**
 * Removes the recipe's own line for an item. For one that it inherits, it adds a line that empties the slot, and
 * after that puts on again what shared it.
 */
export function takeOff(text: string, recipe: Recipe, worn: Worn): string {
  const index = ownIndexOf(text, recipe, worn);
  if (index >= 0) return removeTable(text, "wear", index);
  if (worn.anims) return appendTable(text, "wear", { item: NOTHING, anims: worn.anims });
  const side = PAIRED_SLOTS.includes(worn.slot) ? worn.side : undefined;
  const emptying = { item: NOTHING, slot: worn.slot, side };
  const companion = companionOf(recipe, worn);
  if (!companion) return appendTable(text, "wear", emptying);
  const companionAt = ownIndexOf(text, recipe, companion);
  return companionAt < 0
    ? appendTable(appendTable(text, "wear", emptying), "wear", keysOf(companion))
    : insertTable(spelledOut(text, companionAt, companion), "wear", companionAt, emptying);
}

/** All of how it is worn, for a line that will have no parent's to take that from. */
function keysOf({ item, slot, side, colors }: Worn): TomlTable {
  return {
    item: item.name,
    slot: slot === item.slot ? undefined : slot,
    side: side === item.side ? undefined : side,
    colors:
      colors.size > 0 ? Object.fromEntries([...colors].map(([name, { value }]) => [name, value])) : undefined,
  };
}

/** Adds to an item's line what it has had from a parent's. */
function spelledOut(text: string, index: number, worn: Worn): string {
  return definedEntries(keysOf(worn)).reduce(
    (edited, [key, value]) => setValue(edited, ["wear", index, key], value),
    text,
  );
}

/** Sets one of a worn item's colours. An inherited item is named again, with that colour alone. */
export function recolor(text: string, recipe: Recipe, worn: Worn, name: string, color: string): string {
  const index = ownIndexOf(text, recipe, worn);
  const side = PAIRED_SLOTS.includes(worn.slot) ? worn.side : undefined;
  if (index < 0)
    return appendTable(text, "wear", {
      item: worn.item.name,
      side,
      colors: { [name]: color },
      anims: worn.anims,
    });
  return setValue(text, ["wear", index, "colors", name], color);
}

/** Which of the text's `[[wear]]` tables it is, or −1 if it is a parent's. */
export function ownIndexOf(text: string, { path }: Recipe, { place }: Worn): number {
  if (place.file !== path) return -1;
  const document = parseToml({ path, text });
  return entriesOf(document).findIndex((_, index) => {
    const { line, column } = document.placeOf(["wear", index, "item"]);
    return line === place.line && column === place.column;
  });
}

export function entriesOf({ value }: TomlDocument): Record<string, unknown>[] {
  return Array.isArray(value.wear) ? value.wear : [];
}
