import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { isSteel } from "../analysis/color-clusters.ts";
import type { Segmentation } from "../analysis/segment.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { baseOf } from "../draft/draft.ts";
import type { Garment } from "../search/outfit-renderer.ts";
import type { ScoredOutfit } from "../search/outfit-search.ts";
import type { LooseTarget } from "./loose-target.ts";
import { LONG_SKIRT, skirtLengthOf, specsOf } from "./priors.ts";

/** Corrects the colours that the pixels under an item say little about. */
export function withCorrectedColors(
  trial: ScoredOutfit,
  { costModel, traits }: LooseTarget,
  segmentation: Segmentation,
): ScoredOutfit {
  const colors = new Map(trial.colors);
  const polished = new Map(
    costModel.ramps
      .filter((_, position) => isSteel(segmentation.clusters[position]))
      .map((ramp) => [ramp, brightened(ramp)]),
  );
  const bottom = trial.outfit.find(({ item }) => item.slot === "bottom");
  const legwear = bottom && colors.get(`${bottom.item.name}:main`);
  for (const garment of trial.outfit) {
    const { item, side } = garment;
    const rampOf = (slot: string): string => `${item.name}:${slot}`;
    const slots = [...item.colors.keys()];
    // A weapon lies elsewhere in the mockup, so it keeps its own colours.
    if (item.slot === "held" && traits.weapon?.hand === side)
      for (const slot of slots) colors.delete(rampOf(slot));

    // The edges and emblems of armour are its own steel, polished.
    const trim = colors.get(rampOf("trim"));
    const bright = trim && trim === colors.get(rampOf(slots[0])) ? polished.get(trim) : undefined;
    if (bright) colors.set(rampOf("trim"), bright);

    // A waistband that lies on the mockup's trousers is no sign of a trim in their colour.
    const main = colors.get(rampOf(slots[0]));
    if (item.slot === "top" && main && trim && trim !== main && trim === legwear)
      colors.set(rampOf("trim"), main);

    for (const slot of slots) {
      const seen = clusterSeenFor(garment, slot, traits);
      if (seen !== undefined) colors.set(rampOf(slot), costModel.ramps[seen]);
    }
  }
  return { ...trial, colors };
}

/** The cluster that the mockup plainly shows for a colour slot, though not on the very rows where the item has it. */
function clusterSeenFor({ item }: Garment, slot: string, traits: VisibleTraits): number | undefined {
  if (slot === "hair") return traits.hair;
  if (item.slot === "footwear" && !traits.showsLegs) return traits.shoes;
  if (item.slot === "back") return traits.cape;
  if (item.slot === "belt" && slot === "leather") return traits.belt;
  if (item.slot === "headwear" && slot === "trim") return traits.hatTrim;
  const isHem =
    skirtLengthOf(item) > LONG_SKIRT &&
    specsOf(item).some((spec) => spec.type === "cloth" && spec.hem === slot);
  return isHem ? traits.hem : undefined;
}

/** A ramp two steps lighter. */
export function brightened(ramp: RampSlots): RampSlots {
  const lighter = (from: RampSlots): RampSlots => growRamp(from.get("highlight") ?? baseOf(from));
  return lighter(lighter(ramp));
}
