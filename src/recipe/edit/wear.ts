import { parseToml, type TomlDocument } from "../../base/toml.ts";
import type { Item, Recipe, Worn } from "../model.ts";
import { NOTHING } from "../read-wear.ts";
import { type BodySide, PAIRED_SLOTS, takesThePlaceOf } from "../slots.ts";
import { appendTable, removeTable, setValue } from "./edit.ts";

/**
 * Changes to what a recipe wears, which keep the rest of its text.
 * Each takes the text and the recipe that was read from it, and returns the new text.
 */

/** The colours that an item gets when it is put on: its forerunner's, and the palette's ramps of the same names. */
export function colorsToWear(item: Item, { palette }: Recipe, forerunner?: Worn): Record<string, string> {
  const entries = [...item.colors.keys()].flatMap((name) => {
    const color = forerunner?.colors.get(name)?.value ?? (palette.has(name) ? name : undefined);
    return color === undefined ? [] : [[name, color]];
  });
  return Object.fromEntries(entries);
}

/**
 * Puts an item on, in place of whatever was there.
 * @param chosen its colours. Default: those of `colorsToWear`.
 */
export function putOn(
  text: string,
  recipe: Recipe,
  item: Item,
  side: BodySide = item.side,
  chosen?: Record<string, string>,
): string {
  const forerunner = recipe.wear.find((worn) => takesThePlaceOf({ slot: item.slot, side }, worn));
  const colors = chosen ?? colorsToWear(item, recipe, forerunner);
  const index = forerunner ? ownIndexOf(text, recipe, forerunner) : -1;
  const old = entriesOf(parseToml({ path: recipe.path, text }))[index] ?? {};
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
  return index < 0 ? appendTable(text, "wear", keys) : setValue(text, ["wear", index], keys);
}

/** Removes the recipe's own line for an item. For one that it inherits, it adds a line that empties the slot. */
export function takeOff(text: string, recipe: Recipe, worn: Worn): string {
  const index = ownIndexOf(text, recipe, worn);
  if (index >= 0) return removeTable(text, "wear", index);
  if (worn.anims) return appendTable(text, "wear", { item: NOTHING, anims: worn.anims });
  const side = PAIRED_SLOTS.includes(worn.slot) ? worn.side : undefined;
  return appendTable(text, "wear", { item: NOTHING, slot: worn.slot, side });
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
