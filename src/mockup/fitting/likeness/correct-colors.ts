import type { Item } from "../../../recipe/model.ts";
import type { Segmentation } from "../analysis/segment.ts";
import { isSteel } from "../analysis/substances.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { HEAD_SLOTS, type ScoredOutfit } from "../search/outfit-search.ts";
import type { ItemLooks } from "./item-looks.ts";
import { clothsOf } from "./item-rules.ts";
import type { LooseTarget } from "./loose-target.ts";
import { isHair } from "./priors.ts";
import { brightened } from "./steel.ts";

/** Corrects the colours that the pixels under an item say little about. */
export function withCorrectedColors(
  trial: ScoredOutfit,
  { costModel, priors: { traits, looks } }: LooseTarget,
  segmentation: Segmentation,
): ScoredOutfit {
  const colors = new Map(trial.colors);
  const polished = new Map(
    costModel.ramps
      .filter((_, position) => isSteel(segmentation.clusters[position]))
      .map((ramp) => [ramp, brightened(ramp)]),
  );
  const bottom = trial.outfit.find(({ item }) => item.slot === "bottom");
  const legwear = bottom && colors.get(`${bottom.item.name}:${looks.of(bottom.item).colors[0]}`);
  for (const { item } of trial.outfit) {
    const [main, ...trims] = looks.of(item).colors.map((slot) => `${item.name}:${slot}`);
    for (const slot of item.colors.keys()) {
      const seen = clusterSeenFor(item, slot, traits, looks);
      if (seen !== undefined) colors.set(`${item.name}:${slot}`, costModel.ramps[seen]);
    }
    const isSeen = (trim: string): boolean =>
      clusterSeenFor(item, trim.split(":")[1], traits, looks) !== undefined;
    const ground = colors.get(main);
    for (const trim of trims) {
      const ramp = colors.get(trim);
      if (!ground || !ramp) continue;
      // The edges and emblems of armour are its own steel, polished.
      if (ramp === ground) colors.set(trim, polished.get(ramp) ?? ramp);
      // A waistband that lies on the mockup's trousers is no sign of a trim in their colour.
      else if (item.slot === "top" && ramp === legwear && !isSeen(trim)) colors.set(trim, ground);
    }
  }
  return { ...trial, colors };
}

/** The cluster that the mockup plainly shows for a colour slot, though not on the very rows where the item has it. */
function clusterSeenFor(
  item: Item,
  slot: string,
  traits: VisibleTraits,
  looks: ItemLooks,
): number | undefined {
  const { colors, isLong, horn } = looks.of(item);
  const [main, trim] = colors;
  if (slot === horn && traits.horn !== undefined && HEAD_SLOTS.includes(item.slot)) return traits.horn;
  if (isHair(item)) return slot === main ? traits.hair : undefined;
  if (item.slot === "footwear" && !traits.showsLegs) return traits.shoes;
  if (item.slot === "back") return traits.cape;
  if (item.slot === "gloves" && slot === main) return traits.gloves;
  if (item.slot === "shoulders" && slot === main) return traits.pads;
  if (item.slot === "belt" && slot === main) return traits.belt;
  if (item.slot === "headwear" && slot === trim) return traits.hatTrim;
  return isLong && slot !== main && clothsOf(item).some(({ hem }) => hem === slot) ? traits.hem : undefined;
}
