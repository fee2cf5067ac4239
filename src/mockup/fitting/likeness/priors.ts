import { sum } from "../../../base/statistics.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import type { Item, RuleSpec } from "../../../recipe/model.ts";
import { rulesFor } from "../../../recipe/sized-rules.ts";
import type { BodySide, Slot } from "../../../recipe/slots.ts";
import { WAIST } from "../../../skin/gear/drape.ts";
import type { TypedSpec } from "../../../skin/rule-types.ts";
import { isStepped } from "../../../skin/scope.ts";
import { type ColorCluster, isBrown, isGold, isSteel } from "../analysis/color-clusters.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { EYES } from "../draft/draft.ts";
import type { ColorSlot } from "../target.ts";

const HELD_PENALTY = 12;

/** What an item must gain in one view. Things that few people wear need more evidence. */
const PENALTIES: Partial<Record<Slot, number>> = {
  hair: 0,
  top: 0,
  bottom: 0,
  footwear: 0,
  belt: 2,
  gloves: 2,
  coat: 4,
  headwear: 7,
  back: 10,
  neck: 7,
  shoulders: 9,
  facial_hair: 0,
  held: HELD_PENALTY,
  face: 20,
  mask: 16,
  tail: 30,
  prosthetic_arm: 40,
  prosthetic_leg: 40,
};

/** Slots that most people leave empty. What is worn there must explain this share of every pixel that it covers. */
const EXTRAS: readonly Slot[] = ["coat", "back", "tail", "neck", "shoulders", "mask", "face"];
const EXTRA_DOUBT = 0.2;
const RULED_OUT = 100;
const GLOW_PENALTY = 6;
const SKIRT_PENALTY = 5;
/** A skirt longer than this hides the legs. */
export const LONG_SKIRT = 0.45;
const PATTERN_PENALTY = 12;
/** For each rule of a garment but its shading, so that the plainest wins among those that look the same. */
const RULE_PENALTY = 0.4;
/** For each pixel by which a haircut is larger or smaller than this, seen from behind. */
const USUAL_HAIR = { short: 155, long: 245, penalty: 0.25 };
/** For each row of an item that is of the same material as the weapon seen. */
const WEAPON_ROW = 20;

/** What an item must gain in one view to be worn. */
export function itemPenaltyOf(item: Item, side: BodySide, traits: VisibleTraits): number {
  if (isContradicted(item, traits)) return RULED_OUT;
  const specs = specsOf(item);
  const glow = item.emissive.length > 0 ? GLOW_PENALTY : 0;
  const pattern = specs.some(({ type }) => type === "pattern") ? PATTERN_PENALTY : 0;
  const skirt = traits.showsLegs && skirtLengthOf(item) > 0 ? SKIRT_PENALTY : 0;
  return 0.5 + (PENALTIES[item.slot] ?? RULED_OUT) + glow + pattern + skirt + slotPenalty(item, side, traits);
}

function isContradicted(item: Item, traits: VisibleTraits): boolean {
  const isCloth = specsOf(item).some(({ type }) => type === "cloth");
  const takesCapesPlace = traits.cape !== undefined && !isCloth;
  const bySlot: Partial<Record<Slot, boolean>> = {
    headwear: traits.isBareheaded,
    facial_hair: !traits.isBearded,
    mask: traits.hasPlainFace,
    face: traits.hasPlainFace,
    gloves: traits.showsHands,
    back: takesCapesPlace,
    tail: takesCapesPlace,
  };
  return bySlot[item.slot] || (traits.showsLegs && skirtLengthOf(item) > LONG_SKIRT);
}

/** What tells the items of one slot apart, besides their pixels. Below 0 for a thing that was plainly seen. */
function slotPenalty(item: Item, side: BodySide, traits: VisibleTraits): number {
  const specs = specsOf(item);
  const isArmour = [...item.colors.keys()][0] === "metal";
  const complexity = isArmour
    ? 0
    : RULE_PENALTY * specs.filter((spec: RuleSpec) => !isStepped(spec.color ?? "")).length;
  switch (item.slot) {
    case "top":
    case "bottom":
    case "footwear":
      return complexity;
    case "belt":
      return traits.belt === undefined ? complexity : complexity - RULED_OUT;
    case "back":
      return traits.cape === undefined ? 0 : -2 * RULED_OUT;
    case "hair":
      return (
        USUAL_HAIR.penalty *
        Math.abs(pixelsFromBehind(specs) - (traits.hasLongHair ? USUAL_HAIR.long : USUAL_HAIR.short))
      );
    case "held":
      // What is strapped to an arm, and not aimed, is a shield.
      return specs.some(({ type }) => type === "held")
        ? weaponPenalty(item, side, specs, traits)
        : shieldPenalty(side, traits);
    default:
      return 0;
  }
}

/** The cost, on each pixel, of giving a colour slot a cluster's colour, or of leaving it as it is. */
export function colorPenaltyOf(
  { name, item }: ColorSlot,
  position: number | undefined,
  clusters: readonly ColorCluster[],
  traits: VisibleTraits,
): number {
  if (name === SKIN) return position === traits.skin ? 0 : RULED_OUT;
  const isExtra = item !== undefined && EXTRAS.includes(item.slot);
  const doubt = isExtra ? EXTRA_DOUBT : 0;
  if (position === undefined) return doubt + 0.02;
  if (name === EYES) return lightnessOf(clusters[position].base) < 0.45 ? 0.3 : RULED_OUT;
  if (position === traits.skin) return doubt + 0.6;
  if (item?.slot === "back" && traits.cape !== undefined) return position === traits.cape ? 0 : 1;
  // An extra in the colour of the hair or the clothes is only more hair, or wider clothes.
  const isStandIn =
    isExtra && (position === traits.hair || (position === traits.clothing && name !== "metal"));
  if (isStandIn) return 1;
  if (name === "hair") return position === traits.hair ? -0.1 : 0.35;
  return doubt + nameMismatch(name, clusters[position]);
}

/** How little a cluster looks like what a colour slot is named for. */
function nameMismatch(slot: string, cluster: ColorCluster): number {
  if (slot === "metal") return isSteel(cluster) ? -0.15 : isGold(cluster.base) ? 0.05 : 0.25;
  if (slot === "gold") return isGold(cluster.base) ? 0 : 0.1;
  if (slot === "leather" || slot === "wood") return isBrown(cluster.base) ? -0.02 : 0.1;
  return slot === "main" && isSteel(cluster) ? 0.15 : 0;
}

/** How far toward the ground an item hangs all the way round the legs, from 0 to 1. */
export function skirtLengthOf(item: Item): number {
  const lengths = specsOf(item).map((spec) =>
    spec.type === "cloth" && spec.from >= WAIST && spec.around[1] - spec.around[0] >= 360 ? spec.to : 0,
  );
  return Math.max(0, ...lengths);
}

function pixelsFromBehind(specs: readonly TypedSpec[]): number {
  const grids = specs.flatMap((spec) =>
    spec.type === "stamp"
      ? Object.entries(spec.grids).filter(([facings]) => facings.split("+").includes("up"))
      : [],
  );
  return sum(grids.map(([, grid]) => grid.replaceAll(/[.\s]/g, "").length));
}

/** Anything carried at the hip looks like a shield, so one is believed only of someone in armour. */
function shieldPenalty(side: BodySide, { shieldSide, wearsSteel }: VisibleTraits): number {
  if (shieldSide === side) return -RULED_OUT;
  return wearsSteel ? -HELD_PENALTY / 2 : RULED_OUT;
}

/** Only a weapon that was seen is worn, and then the longest and most slender of those made of the same material. */
function weaponPenalty(
  { legend }: Item,
  side: BodySide,
  specs: readonly TypedSpec[],
  { weapon }: VisibleTraits,
): number {
  if (weapon?.hand !== side) return RULED_OUT;
  const rows = specs.flatMap((spec) => (spec.type === "held" ? spec.upright.trim().split("\n") : []));
  const widths = rows.map(
    (row) => [...row].filter((cell) => legend.get(cell)?.value.split(".")[0] === weapon.material).length,
  );
  const own = widths.filter((width) => width > 0);
  const likeness = own.length - (rows.length - own.length) / 2 - Math.max(0, ...own);
  return -RULED_OUT - WEAPON_ROW * likeness;
}

export function specsOf(item: Item): TypedSpec[] {
  return rulesFor(item, undefined).flatMap(
    ({ variants }) => (variants.get("down") ?? variants.get("up"))?.spec ?? [],
  ) as TypedSpec[];
}
