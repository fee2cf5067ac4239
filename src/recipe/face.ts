import { closestName } from "../base/suggest.ts";
import { rgbaToHex } from "../pixels/color.ts";
import type { FaceChoice, Item, Located, Recipe, TableEntry, Worn } from "./model.ts";
import { byDrawingOrder, FEATURES, type FeatureSlot, isFeature, type Slot } from "./slots.ts";

/** Gives a feature's item, or reports why there is none. */
export type FindFeature = (slot: FeatureSlot, name: Located<string>) => Item | undefined;

/** A feature's colour slots that are the recipe's `[eyes]`, by the key there. */
const EYE_SLOTS = { iris: "color", white: "white" };
const HAIR = "hair";
/** The colour slots that features take from the rest of the recipe. */
export const BORROWED_COLORS: readonly string[] = [...Object.keys(EYE_SLOTS), HAIR];
const HAIRY_SLOTS: readonly Slot[] = ["hair", "facial_hair"];

/** A feature is an item that is named for its slot: `eyes = "narrow"` is `narrow-eyes`. */
export function featureItemName(slot: string, name: string): string {
  return `${name}-${slot}`;
}

/** What `[face]` may name in a slot, given the names of all items. */
export function featureNames(slot: string, itemNames: Iterable<string>): string[] {
  const ending = featureItemName(slot, "");
  return [...itemNames]
    .flatMap((name) => (name.endsWith(ending) ? name.slice(0, -ending.length) : []))
    .sort();
}

/** Says that no item has this name, in the terms of `[face]`, and lists every choice. */
export function unknownFeature(slot: string, itemName: string, itemNames: Iterable<string>): string {
  const [name] = featureNames(slot, [itemName]);
  const choices = featureNames(slot, itemNames);
  const likely = closestName(name, choices);
  const advice = likely ? ` did you mean \`${likely}\`?` : "";
  return `unknown ${slot} \`${name}\`;${advice} ${advice ? "The" : "the"} choices are ${choices.join(", ") || "none"}`;
}

/** What is worn, with some features changed. A new head brings its own for the slots that nobody has chosen. */
export function withFeatures(wear: readonly Worn[], chosen: FaceChoice, find: FindFeature): Worn[] {
  const wornAs = (choice: FaceChoice, slot: FeatureSlot, more: Partial<Worn> = {}): Worn[] =>
    (choice[slot] ?? []).flatMap(({ value, place: own }, at, all) => {
      // What comes with a head is looked for where the head was.
      const place = more.place ?? own;
      const item = all.findIndex((other) => other.value === value) === at && find(slot, { value, place });
      if (!item) return [];
      const before = wear.find((worn) => worn.item.name === item.name);
      const [side, colors] = [before?.side ?? item.side, before?.colors ?? new Map()];
      return { item, slot, side, colors, place, ...more };
    });
  const kept = wear.filter(({ slot, isImplied }) => !(slot in chosen) && !(isImplied && chosen.head));
  const named = FEATURES.flatMap((slot) => wornAs(chosen, slot));

  const head = named.find(({ slot }) => slot === "head");
  const open = FEATURES.filter((slot) => !(slot in chosen) && !kept.some((worn) => worn.slot === slot));
  const implied = open.flatMap((slot) =>
    head?.item.face ? wornAs(head.item.face, slot, { isImplied: true, place: head.place }) : [],
  );
  return [...kept, ...named, ...implied].sort(byDrawingOrder);
}

/** The recipe with its features given the colours of its eyes and hair, where they have none of their own. */
export function withFaceColors(recipe: Recipe): Recipe {
  if (!recipe.wear.some(isFeature)) return recipe;
  const ofEyes = Object.entries(EYE_SLOTS).map(([name, key]) => [name, recipe.eyes.get(key)] as const);
  const shared = [...ofEyes, [HAIR, hairColorOf(recipe)] as const];
  const wear = recipe.wear.map((worn) => {
    const taken = shared.flatMap(([name, color]): [string, TableEntry<string>][] =>
      color && isFeature(worn) && worn.item.colors.has(name) && !worn.colors.has(name) ? [[name, color]] : [],
    );
    return taken.length > 0 ? { ...worn, colors: new Map([...taken, ...worn.colors]) } : worn;
  });
  return { ...recipe, wear };
}

function hairColorOf({ wear, palette }: Recipe): TableEntry<string> | undefined {
  const entryOf = (value: string, { place }: Pick<Worn, "place">): TableEntry<string> => ({
    value,
    place,
    keyPlace: place,
  });
  const [hairy] = HAIRY_SLOTS.flatMap((slot) =>
    wear.filter((worn) => worn.slot === slot && worn.item.colors.has(HAIR)),
  );
  const ramp = palette.get(HAIR);
  if (!hairy) return ramp?.slots.has("base") ? entryOf(HAIR, ramp) : undefined;
  const usual = hairy.item.colors.get(HAIR)?.slots.get("base");
  return hairy.colors.get(HAIR) ?? (usual === undefined ? undefined : entryOf(rgbaToHex(usual), hairy));
}
