import { collecting, type Report } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { TomlDocument } from "../base/toml.ts";
import type { Item, Located, Recipe, Worn } from "./model.ts";
import { locatedList, tableOf } from "./read-lenient.ts";
import type { RecipeFile } from "./schema.ts";
import {
  byDrawingOrder,
  type FeatureSlot,
  HELD,
  PAIRED_SLOTS,
  sharesSlotWith,
  takesThePlaceOf,
} from "./slots.ts";

/**
 * Finds and reads an item, in the given folders or the bundled wardrobe, or throws an InputError at its name.
 * @param feature the key of `[face]` that asks for it, if one does.
 */
export type FindItem = (
  name: Located<string>,
  folders: readonly Located<string>[],
  report: Report,
  feature?: FeatureSlot,
) => Item;

/** In place of an item's name: take off what a parent recipe wears in a slot. */
export const NOTHING = "none";

const ONLY_HELD =
  "`anims` chooses what is held, so it is only for the `held` slot; a rule has `anims` of its own";

type Wearing = Pick<Recipe, "wear" | "freeHands">;
type WearKeys = NonNullable<RecipeFile["wear"]>[number];

/** One file's `[[wear]]` over its parent's, slot by slot, in the order that the items are drawn. */
export function overlayWear(
  inherited: Wearing,
  document: TomlDocument,
  entries: readonly WearKeys[],
  findItem: (name: Located<string>) => Item,
  report: Report,
): Wearing {
  let outfit = [...inherited.wear];
  let freeHands = inherited.freeHands ?? [];
  const own = new Set<Worn>();

  for (const [index, keys] of entries.entries()) {
    const path = ["wear", index];
    const { anims } = keys;
    const fault = (key: string, message: string): number =>
      report.errors.push(document.problemAt([...path, key], message));
    if (anims) {
      // What a file holds in an animation takes the place of all that its parents held there.
      outfit = outfit.flatMap((other) => (own.has(other) ? other : withoutAnimations(other, anims)));
      freeHands = freeHands.filter(({ value }) => !anims.includes(value));
    }
    if (keys.item === undefined) {
      fault("item", "`item` is missing; `spriteskin list` names the items");
    } else if (keys.item === NOTHING && anims) {
      if ((keys.slot ?? HELD) !== HELD) fault("anims", ONLY_HELD);
      freeHands = [...freeHands, ...locatedList(document, [...path, "anims"], anims)];
    } else if (keys.item === NOTHING) {
      if (!keys.slot) fault("item", 'say which slot to empty, as in `slot = "headwear"`');
      outfit = outfit.filter(
        (other) =>
          other.anims || other.slot !== keys.slot || (keys.side !== undefined && other.side !== keys.side),
      );
    } else {
      const place = document.placeOf([...path, "item"]);
      const name = { value: keys.item, place };
      const item = collecting(report.errors, () => findItem(name));
      if (!item) continue;

      // A colourway names the item again and gives only the colours that change.
      const before = (anims ? inherited.wear : outfit).find(
        (other) =>
          !own.has(other) &&
          other.item.name === item.name &&
          other.side === (keys.side ?? other.side) &&
          String(other.anims) === String(anims),
      );
      const colors = tableOf(document, [...path, "colors"], keys.colors, before?.colors);
      const worn = {
        item,
        place,
        colors,
        slot: keys.slot ?? before?.slot ?? item.slot,
        side: keys.side ?? before?.side ?? item.side,
        ...(anims && { anims }),
      };
      checkColorSlots(worn, report);
      if (anims && worn.slot !== HELD) fault("anims", ONLY_HELD);
      const rival = outfit.find((other) => takesThePlaceOf(worn, other));
      if (rival && own.has(rival)) fault("item", describeClash(worn, rival));
      // Anything new in a slot takes the place of all that the parents wear there.
      const goes = (other: Worn): boolean =>
        other === rival || other === before || (!before && !own.has(other) && sharesSlotWith(worn, other));
      outfit = [...outfit.filter((other) => !goes(other)), worn];
      own.add(worn);
    }
  }
  return {
    wear: outfit.sort(byDrawingOrder),
    ...(freeHands.length > 0 && { freeHands }),
  };
}

function withoutAnimations(worn: Worn, names: readonly string[]): Worn[] {
  const anims = worn.anims?.filter((name) => !names.includes(name));
  if (anims?.length === worn.anims?.length) return [worn];
  return anims?.length ? [{ ...worn, anims }] : [];
}

function describeClash({ item, slot, side }: Worn, rival: Worn): string {
  const both = `\`${item.name}\` and \`${rival.item.name}\` (line ${rival.place.line})`;
  if (!PAIRED_SLOTS.includes(slot))
    return `${both} are both in the \`${slot}\` slot; remove one, or give one another \`slot\``;
  const where = slot === HELD ? `in the ${side} hand` : `on the ${side} side`;
  return `${both} are both ${where}; give one of them \`side = "${side === "right" ? "left" : "right"}"\``;
}

function checkColorSlots({ item, colors }: Worn, report: Report): void {
  for (const [name, { keyPlace }] of colors) {
    if (item.colors.has(name)) continue;
    report.errors.push({
      ...keyPlace,
      message: `\`${item.name}\`: ${unknownName("colour slot", name, item.colors.keys())}`,
    });
  }
}
