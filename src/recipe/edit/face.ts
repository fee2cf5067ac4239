// Changes to a recipe's `[face]`, which keep the rest of its text.

import { valueAt } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { isTable, parseToml } from "../../base/toml.ts";
import type { Recipe } from "../model.ts";
import { NOTHING } from "../read-wear.ts";
import { type FeatureSlot, isFeature } from "../slots.ts";
import { deleteValue, removeTable, setValue } from "./edit.ts";
import { entriesOf, ownIndexOf } from "./wear.ts";

/**
 * Names a feature, or a list of marks. With no choice, the slot is left to the head, the parent or the template.
 * A `[[wear]]` line would win over it, so the text's own for that slot go.
 */
export function setFeature(
  text: string,
  recipe: Recipe,
  slot: FeatureSlot,
  choice?: string | readonly string[],
): string {
  const { path } = recipe;
  const worn = recipe.wear.filter((one) => one.slot === slot).map((one) => ownIndexOf(text, recipe, one));
  // A head brings features for the other slots too.
  const isMeant = (other: string): boolean => (slot === "head" ? isFeature({ slot: other }) : other === slot);
  const cleared = entriesOf(parseToml({ path, text })).reduceRight(
    (edited, entry, index) =>
      worn.includes(index) || (entry.item === NOTHING && isMeant(String(entry.slot)))
        ? removeTable(edited, "wear", index)
        : edited,
    text,
  );
  return choice === undefined
    ? withoutKey({ path, text: cleared }, ["face", slot])
    : setValue(cleared, ["face", slot], choice);
}

/** The text without the colours that none of its features has a slot for, which would be errors. */
export function withoutStrayFaceColors(text: string, { path, wear }: Recipe): string {
  const known = wear.filter(isFeature).flatMap(({ item }) => [...item.colors.keys()]);
  const colors = valueAt(parseToml({ path, text }).value, ["face", "colors"]);
  return Object.keys(isTable(colors) ? colors : {})
    .filter((name) => !known.includes(name))
    .reduce((edited, name) => withoutKey({ path, text: edited }, ["face", "colors", name]), text);
}

/** Removes a key, and the tables that it leaves empty. */
function withoutKey(file: TextFile, keys: readonly string[]): string {
  const rest = { ...file, text: deleteValue(file.text, keys) };
  if (keys.length === 1 || rest.text === file.text) return rest.text;
  const way = keys.slice(0, -1);
  const holder = valueAt(parseToml(rest).value, way);
  if (holder === undefined) return withoutKey(file, way);
  return isTable(holder) && Object.keys(holder).length === 0 ? withoutKey(rest, way) : rest.text;
}
