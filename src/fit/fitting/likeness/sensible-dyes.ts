import { growRamp } from "../../../recipe/ramp.ts";
import { baseOf, type Slots } from "../draft.ts";
import type { Garment } from "../search/fitting-room.ts";
import type { Trial } from "../search/outfit-search.ts";
import type { Clues } from "./clues.ts";
import { isSteel } from "./dyes.ts";
import type { LooseTarget } from "./loose-target.ts";
import { LONG_SKIRT, skirtLengthOf, specsOf } from "./priors.ts";
import type { Reading } from "./reading.ts";

/** Corrects the colours that the pixels under an item say little about. */
export function withSensibleDyes(trial: Trial, { judge, clues }: LooseTarget, reading: Reading): Trial {
  const dyes = new Map(trial.dyes);
  const polished = new Map(
    judge.dyes.filter((_, position) => isSteel(reading.dyes[position])).map((ramp) => [ramp, polish(ramp)]),
  );
  const bottom = trial.outfit.find(({ item }) => item.slot === "bottom");
  const legwear = bottom && dyes.get(`${bottom.item.name}:main`);
  for (const garment of trial.outfit) {
    const { item, side } = garment;
    const rampOf = (slot: string): string => `${item.name}:${slot}`;
    const slots = [...item.colors.keys()];
    // A weapon lies elsewhere in the mockup, so it keeps its own colours.
    if (item.slot === "held" && clues.weapon?.hand === side)
      for (const slot of slots) dyes.delete(rampOf(slot));

    // The edges and emblems of armour are its own steel, polished.
    const trim = dyes.get(rampOf("trim"));
    const bright = trim && trim === dyes.get(rampOf(slots[0])) ? polished.get(trim) : undefined;
    if (bright) dyes.set(rampOf("trim"), bright);

    // A waistband that lies on the mockup's trousers is no sign of a trim in their colour.
    const main = dyes.get(rampOf(slots[0]));
    if (item.slot === "top" && main && trim && trim !== main && trim === legwear)
      dyes.set(rampOf("trim"), main);

    for (const slot of slots) {
      const seen = dyeSeenFor(garment, slot, clues);
      if (seen !== undefined) dyes.set(rampOf(slot), judge.dyes[seen]);
    }
  }
  return { ...trial, dyes };
}

/** The dye that the mockup plainly shows for a colour slot, though not on the very rows where the item has it. */
function dyeSeenFor({ item }: Garment, slot: string, clues: Clues): number | undefined {
  if (slot === "hair") return clues.hair;
  if (item.slot === "footwear" && !clues.showsLegs) return clues.shoes;
  if (item.slot === "back") return clues.cape;
  if (item.slot === "belt" && slot === "leather") return clues.belt;
  if (item.slot === "headwear" && slot === "trim") return clues.hatTrim;
  const isHem =
    skirtLengthOf(item) > LONG_SKIRT &&
    specsOf(item).some((spec) => spec.type === "cloth" && spec.hem === slot);
  return isHem ? clues.hem : undefined;
}

/** A ramp two steps lighter. */
export function polish(ramp: Slots): Slots {
  const lighter = (from: Slots): Slots => growRamp(from.get("highlight") ?? baseOf(from));
  return lighter(lighter(ramp));
}
