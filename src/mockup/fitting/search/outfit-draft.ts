import { cheapestFirst } from "../../../base/lists.ts";
import { remembered } from "../../../base/remembered.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import { BORROWED_COLORS } from "../../../recipe/face.ts";
import type { Item } from "../../../recipe/model.ts";
import { FEATURES, isFeature, SLOTS, type Slot } from "../../../recipe/slots.ts";
import { bareDraft } from "../draft/bare-draft.ts";
import { type DraftWear, EYES, nameRamp, type RecipeDraft, withoutRamp, withRamp } from "../draft/draft.ts";
import { isImplied } from "./garments.ts";
import type { ScoredOutfit } from "./outfit-search.ts";

/** What the main colour of a slot's item is called. Any other is called after the item. */
const RAMP_NAMES: Partial<Record<Slot, string>> = {
  hair: "hair",
  facial_hair: "beard",
  headwear: "hat",
  top: "top",
  footwear: "shoes",
  gloves: "gloves",
};

/** A ramp that several items share takes its name from the earliest of these. */
const NAMING_ORDER: readonly Slot[] = ["hair", "top", "bottom", "coat", "footwear", "headwear", ...SLOTS];

/** Writes an outfit down, with each of its ramps named for what it colours. */
export function draftOf({ body, outfit, colors }: ScoredOutfit): RecipeDraft {
  let draft = bareDraft(body);
  for (const name of [SKIN, EYES]) {
    const color = colors.get(name);
    if (color) draft = withRamp(draft, name, color);
  }
  // Eyes of the face's own have their own colour, which `[eyes]` would overrule.
  const eyes = outfit.find(({ item }) => item.slot === "eyes");
  const iris = eyes && colors.get(`${eyes.item.name}:iris`);
  if (iris) draft = withRamp(draft, EYES, iris);
  else if (eyes) draft = withoutRamp(draft, EYES);
  const garments = cheapestFirst(outfit, ({ item }) => NAMING_ORDER.indexOf(item.slot));
  const colorSlots = garments
    .flatMap(({ item }) =>
      [...item.colors.keys()].map((slot, position) => ({ item, slot, isMain: position === 0 })),
    )
    .sort((a, b) => Number(b.isMain) - Number(a.isMain));

  const copies = new Map<RampSlots, RampSlots>();
  const names = new Map(garments.map(({ item }) => [item, new Map<string, string>()]));
  for (const { item, slot, isMain } of colorSlots) {
    const color = colors.get(`${item.name}:${slot}`);
    if (!color || (isFeature(item) && BORROWED_COLORS.includes(slot))) continue;
    // Brown boots get a ramp of their own, so that they do not change with the hair or the skin.
    const isBorrowed = slot !== "hair" && color === draft.palette.get("hair");
    const ramp =
      isBorrowed || color === draft.palette.get(SKIN)
        ? remembered(copies, color, () => new Map(color))
        : color;
    const [named, name] = nameRamp(draft, ramp, namesFor(item, slot, isMain));
    draft = named;
    names.get(item)?.set(slot, name);
  }
  const wear = garments.map(
    ({ item, side }): DraftWear => ({
      item: item.name,
      feature: FEATURES.filter((slot) => slot === item.slot).map((slot) => ({
        slot,
        isImplied: isImplied(item, outfit),
      }))[0],
      side: side === item.side ? undefined : side,
      colors: names.get(item) ?? new Map(),
    }),
  );
  return { ...draft, wear };
}

function namesFor(item: Item, slot: string, isMain: boolean): string[] {
  const thing = item.name.replaceAll(/\W/g, "_");
  const usual = RAMP_NAMES[item.slot] ?? thing.split("_").at(-1) ?? thing;
  if (!isMain || isFeature(item)) return [slot === "main" ? thing : slot, `${usual}_${slot}`];
  return [usual, thing];
}
