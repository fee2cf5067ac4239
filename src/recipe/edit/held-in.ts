// Changes to what a recipe holds in one animation. Each takes the text and the recipe that was read from it.

import { parseToml } from "../../base/toml.ts";
import type { Item, Recipe, Worn } from "../model.ts";
import { NOTHING } from "../read-wear.ts";
import { type BodySide, HELD, takesThePlaceOf } from "../slots.ts";
import { appendTable, removeTable, setValue } from "./edit.ts";
import { colorsToWear, entriesOf, ownIndexOf } from "./wear.ts";

export function holdIn(
  text: string,
  recipe: Recipe,
  animation: string,
  item: Item,
  side: BodySide = item.side,
): string {
  const anims = [animation];
  const forerunner = recipe.wear.find((worn) => takesThePlaceOf({ slot: HELD, side, anims }, worn));
  const colors = colorsToWear(item, recipe, forerunner);
  const index = forerunner ? ownIndexOf(text, recipe, forerunner) : -1;
  return appendTable(
    released(text, recipe, animation, (name, at) => at === index || name === NOTHING),
    "wear",
    {
      item: item.name,
      side: side === item.side ? undefined : side,
      colors: Object.keys(colors).length > 0 ? colors : undefined,
      anims,
    },
  );
}

/** The recipe's own choice is withdrawn. In place of a parent's, or of a move's tool, the hands are emptied. */
export function letGoIn(text: string, recipe: Recipe, animation: string, worn: Worn): string {
  const index = ownIndexOf(text, recipe, worn);
  return index < 0
    ? emptyHandsIn(text, recipe, animation)
    : released(text, recipe, animation, (_, at) => at === index);
}

export function emptyHandsIn(text: string, recipe: Recipe, animation: string): string {
  return appendTable(asUsualIn(text, recipe, animation), "wear", { item: NOTHING, anims: [animation] });
}

/** Withdraws all that the text itself says of an animation. */
export function asUsualIn(text: string, recipe: Recipe, animation: string): string {
  return released(text, recipe, animation, () => true);
}

/** Takes an animation out of the `anims` of some `[[wear]]` tables, and removes those that then have none. */
function released(
  text: string,
  { path }: Recipe,
  animation: string,
  isMeant: (item: unknown, index: number) => boolean,
): string {
  return entriesOf(parseToml({ path, text })).reduceRight((edited, { item, anims }, index) => {
    if (!Array.isArray(anims) || !anims.includes(animation) || !isMeant(item, index)) return edited;
    const rest = anims.filter((name) => name !== animation);
    return rest.length > 0
      ? setValue(edited, ["wear", index, "anims"], rest)
      : removeTable(edited, "wear", index);
  }, text);
}
