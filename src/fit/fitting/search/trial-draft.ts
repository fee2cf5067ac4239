import { remembered } from "../../../input/remembered.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import type { Item } from "../../../recipe/model.ts";
import { SLOTS, type Slot } from "../../../recipe/slots.ts";
import { bareDraft } from "../bare-draft.ts";
import { type Draft, type DraftWear, EYES, nameRamp, type Slots, withRamp } from "../draft.ts";
import type { Garment } from "./fitting-room.ts";
import type { Trial } from "./outfit-search.ts";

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

/** Writes a trial down, with a ramp for each dye, named for what it colours. */
export function draftOf({ body, outfit, dyes }: Trial): Draft {
  let draft = bareDraft(body);
  for (const name of [SKIN, EYES]) {
    const dye = dyes.get(name);
    if (dye) draft = withRamp(draft, name, dye);
  }
  const rank = ({ item }: Garment): number => NAMING_ORDER.indexOf(item.slot);
  const garments = outfit.toSorted((a, b) => rank(a) - rank(b));
  const colorSlots = garments
    .flatMap(({ item }) =>
      [...item.colors.keys()].map((slot, position) => ({ item, slot, isMain: position === 0 })),
    )
    .sort((a, b) => Number(b.isMain) - Number(a.isMain));

  const copies = new Map<Slots, Slots>();
  const colors = new Map(garments.map(({ item }) => [item, new Map<string, string>()]));
  for (const { item, slot, isMain } of colorSlots) {
    const dye = dyes.get(`${item.name}:${slot}`);
    if (!dye) continue;
    // Brown boots get a ramp of their own, so that they do not change with the hair or the skin.
    const isBorrowed = slot !== "hair" && dye === draft.palette.get("hair");
    const ramp =
      isBorrowed || dye === draft.palette.get(SKIN) ? remembered(copies, dye, () => new Map(dye)) : dye;
    const [named, name] = nameRamp(draft, ramp, namesFor(item, slot, isMain));
    draft = named;
    colors.get(item)?.set(slot, name);
  }
  const wear = garments.map(
    ({ item, side }): DraftWear => ({
      item: item.name,
      side: side === item.side ? undefined : side,
      colors: colors.get(item) ?? new Map(),
    }),
  );
  return { ...draft, wear };
}

function namesFor(item: Item, slot: string, isMain: boolean): string[] {
  const thing = item.name.replaceAll(/\W/g, "_");
  const usual = RAMP_NAMES[item.slot] ?? thing.split("_").at(-1) ?? thing;
  if (!isMain) return [slot === "main" ? thing : slot, `${usual}_${slot}`];
  return slot === "metal" ? ["metal", thing] : [usual, thing];
}
