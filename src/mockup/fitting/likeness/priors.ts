import { remembered } from "../../../base/remembered.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import type { Item } from "../../../recipe/model.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { isFeature, isInnate, type Slot } from "../../../recipe/slots.ts";
import type { Facing } from "../../../template/facing.ts";
import type { ColorCluster } from "../analysis/color-clusters.ts";
import { isBrown, isGold, isSteel, substanceOf } from "../analysis/substances.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { EYES } from "../draft/draft.ts";
import { FINE_SLOTS } from "../search/outfit-search.ts";
import type { ColorSlot } from "../target.ts";
import type { ItemLooks } from "./item-looks.ts";
import { clothsOf, isPatterned, skirtLengthOf } from "./item-rules.ts";

/** What an item must gain in one view, by how few people have anything in its slot. No other slot is searched. */
const RARITY: Partial<Record<Slot, number>> = {
  hair: 0,
  top: 0,
  bottom: 0,
  footwear: 0,
  facial_hair: 0,
  belt: 2,
  gloves: 2,
  coat: 4,
  headwear: 7,
  neck: 7,
  shoulders: 9,
  back: 10,
  ears: 12,
  mask: 16,
  face: 20,
  head: 25,
  tail: 30,
  body: 30,
  prosthetic_arm: 40,
  prosthetic_leg: 40,
};
/** These are no longer rare once the skin is not a human's. */
const OUTLANDISH: readonly Slot[] = ["head", "body", "tail"];
/** Everybody has something here, so what cannot be made out is taken to be of the usual cut. */
const EVERYDAY: readonly Slot[] = ["hair", "top", "bottom", "footwear", "belt", "shoulders"];
/** Slots that most people leave empty. What is worn there must explain this share of every pixel that it covers. */
const EXTRAS: readonly Slot[] = ["coat", "back", "tail", "neck", "shoulders", "mask", "face"];
const EXTRA_DOUBT = 0.2;
/** And it must earn this for each pixel that it would show from some other side, where nothing can bear it out. */
const UNSEEN = 0.3;
const HORNED: readonly Slot[] = ["head", "headwear"];

const RULED_OUT = Number.POSITIVE_INFINITY;
/** For a thing that was plainly seen, whatever its pixels say. */
const SEEN = -200;
/** For each pixel in which an item is unlike the others of its kind. */
const ODDITY = 0.25;
/** For each colour after the first, since more of them can pass for more things. */
const COLOR_PENALTY = 1;
/** For each pixel of an item's steel that lies on the mockup's. */
const STEEL = -0.15;
const GLOW_PENALTY = 6;
const PATTERN_PENALTY = 20;
const UNDRESSED = 25;
/** For a top of steel, where the chest is. */
const ARMOUR = -30;
const SKIRT_PENALTY = 5;
/** Long hair may be hidden behind the neck, but what lies on the shoulders is not short. */
const HAIR_PENALTY = { tooShort: 25, tooLong: 6 };
/** For each item outside the theme that most of the outfit has. */
const CLASH = 6;

/** What is likely to be worn, from what the mockup plainly shows and what the items look like. */
export class Priors {
  readonly looks: ItemLooks;
  readonly traits: VisibleTraits;
  private readonly clusters: readonly ColorCluster[];
  private readonly held: readonly Item[];
  private readonly facings: readonly Facing[];
  private readonly penalties = new Map<Item, number>();

  constructor(
    looks: ItemLooks,
    traits: VisibleTraits,
    clusters: readonly ColorCluster[],
    held: readonly Item[],
    facings: readonly Facing[],
  ) {
    this.facings = facings;
    this.held = held;
    this.looks = looks;
    this.traits = traits;
    this.clusters = clusters;
  }

  /** What an item must gain in one view to be worn. */
  itemPenalty(item: Item): number {
    return remembered(this.penalties, item, () => {
      const { traits, looks } = this;
      const rarity = traits.isOutlandish && OUTLANDISH.includes(item.slot) ? 4 : RARITY[item.slot];
      if (rarity === undefined || this.isContradicted(item)) return RULED_OUT;
      if (isFeature(item)) return rarity;
      const oddity = EVERYDAY.includes(item.slot) && !this.isArmour(item) ? ODDITY * looks.oddityOf(item) : 0;
      const colors = COLOR_PENALTY * Math.max(0, looks.of(item).colors.length - 1);
      const glow = item.emissive.length > 0 ? GLOW_PENALTY : 0;
      const pattern = isPatterned(item) ? PATTERN_PENALTY : 0;
      const skirt = traits.showsLegs && skirtLengthOf(item) > 0 ? SKIRT_PENALTY : 0;
      return (
        0.5 +
        rarity +
        oddity +
        colors +
        glow +
        pattern +
        skirt +
        (EXTRAS.includes(item.slot) ? UNSEEN * looks.unseenIn(item, this.facings) : 0) +
        (CLASH / 2) * looks.strangenessOf(item) +
        this.evidenceFor(item)
      );
    });
  }

  /**
   * Keeps an item from being tried again. A cape, a long skirt and a helmet can be drawn to measure, which beats
   * the second best of their kind, so with one of those the rest go too.
   */
  ruleOut(item: Item): void {
    const { looks, traits } = this;
    const isOnLegs = (other: Item): boolean =>
      other.slot === "bottom" ||
      (other.slot === "top" && (clothsOf(other).length > 0 || looks.of(other).reachesKnees));
    const isSameKind = (other: Item): boolean => {
      if (item.slot === "headwear") return traits.helmet !== undefined && other.slot === item.slot;
      if (item.slot === "back") return traits.cape !== undefined && other.slot === item.slot;
      return skirtLengthOf(item) > 0 && !traits.showsLegs && isOnLegs(other);
    };
    for (const other of [item, ...looks.items.filter(isSameKind)]) this.penalties.set(other, RULED_OUT);
  }

  /** What it costs that some items, with what is held, have no theme in common. One with no themes goes with anything. */
  clash(items: readonly Item[]): number {
    const themed = [...items, ...this.held].filter(({ themes }) => themes.length > 0);
    const strays = themed.flatMap(({ themes }) =>
      themes.map((theme) => themed.filter((other) => !other.themes.includes(theme)).length),
    );
    return CLASH * Math.min(themed.length, ...strays);
  }

  /** What it costs that none of some items is a thing that must be there: horns that were seen, or something round the hips. */
  lack(items: readonly Item[]): number {
    const { traits, looks } = this;
    const lacksHorns =
      traits.horn !== undefined && !items.some((item) => HORNED.includes(item.slot) && looks.of(item).horn);
    const coversHips = (item: Item): boolean =>
      item.slot === "bottom" || item.hides.includes("bottom") || skirtLengthOf(item) > 0;
    return (lacksHorns ? -SEEN : 0) + (traits.isOutlandish || items.some(coversHips) ? 0 : UNDRESSED);
  }

  /** The cost, on each pixel, of giving a colour slot a cluster's colour, or of leaving it as it is. */
  colorPenalty({ name, item, usual }: ColorSlot, position: number | undefined): number {
    const { traits, clusters } = this;
    if (name === SKIN) return position === traits.skin ? 0 : 100;
    const isExtra = item !== undefined && EXTRAS.includes(item.slot);
    const doubt = isExtra ? EXTRA_DOUBT : 0;
    if (position === undefined) return doubt + 0.02;
    if (!item) return name === EYES && lightnessOf(clusters[position].base) < 0.45 ? 0.3 : 100;
    if (position === traits.skin) return item.slot === "tail" && traits.isOutlandish ? 0 : doubt + 0.6;
    // Eyes and teeth are too small to lie just where the mockup has them.
    if (isInnate(item)) return FINE_SLOTS.includes(item.slot) ? 100 : 0.1;
    if (item.slot === "back" && traits.cape !== undefined) return position === traits.cape ? 0 : 1;
    if (item.slot === "shoulders" && traits.pads !== undefined) return position === traits.pads ? 0 : 1;
    if (position === traits.cape) return doubt + 0.5;
    const isMain = name === this.looks.of(item).colors[0];
    if (isMain && isHair(item)) return position === traits.hair ? -0.1 : 0.35;
    const mismatch = substanceMismatch(baseOf(usual), isMain, clusters[position]);
    // An extra in the colour of the hair or the clothes is only more hair, or wider clothes, unless both are steel.
    const isStandIn =
      isExtra && (position === traits.hair || (position === traits.clothing && mismatch > STEEL));
    return isStandIn ? 1 : doubt + mismatch;
  }

  private isContradicted(item: Item): boolean {
    const { traits, looks } = this;
    const isFaceless = traits.skin === undefined;
    const isNoCape = traits.cape !== undefined && clothsOf(item).length === 0;
    const bySlot: Partial<Record<Slot, () => boolean>> = {
      head: () => isFaceless,
      ears: () => isFaceless,
      hair: () => traits.isBald || (!isFaceless && traits.helmet !== undefined && traits.hair === undefined),
      headwear: () => traits.isBareheaded || traits.isBald,
      facial_hair: () => !traits.isBearded,
      mask: () => traits.hasPlainFace || traits.isOutlandish,
      face: () => traits.hasPlainFace || traits.isOutlandish,
      gloves: () => traits.showsHands,
      back: () => isNoCape && !looks.of(item).isOutspread,
      tail: () => isNoCape && !traits.isOutlandish,
    };
    return bySlot[item.slot]?.() || (traits.showsLegs && item.slot !== "hair" && looks.of(item).isLong);
  }

  /** Whether it is a top of steel, and so is the mockup's. */
  isArmour(item: Item): boolean {
    const { clothing } = this.traits;
    if (item.slot !== "top" || clothing === undefined || !isSteel(this.clusters[clothing])) return false;
    return this.isOfSteel(item);
  }

  private isOfSteel(item: Item): boolean {
    const main = item.colors.get(this.looks.of(item).colors[0]);
    return main !== undefined && substanceOf(baseOf(main.slots)) === "steel";
  }

  private evidenceFor(item: Item): number {
    const { traits, looks } = this;
    if (item.slot === "hair" && looks.of(item).isLong !== traits.hasLongHair)
      return traits.hasLongHair ? HAIR_PENALTY.tooShort : HAIR_PENALTY.tooLong;
    if (this.isArmour(item)) return ARMOUR;
    const seen: Partial<Record<Slot, number>> = {
      belt: traits.belt,
      back: traits.cape,
      gloves: traits.gloves,
      shoulders: traits.pads,
    };
    const cluster = seen[item.slot];
    if (cluster === undefined) return 0;
    // Pads are smooth and hard whatever their colour, and gloves are of steel only if the mockup's are.
    const isHard = item.slot === "shoulders" || isSteel(this.clusters[cluster]);
    return (
      SEEN + (isHard === this.isOfSteel(item) || item.slot === "back" || item.slot === "belt" ? 0 : -ARMOUR)
    );
  }
}

export function isHair({ slot }: Item): boolean {
  return slot === "hair" || slot === "facial_hair";
}

/** How little a cluster looks like what a colour slot is made of, which the slot's own colour tells. */
function substanceMismatch(usual: number, isMain: boolean, cluster: ColorCluster): number {
  const substance = substanceOf(usual);
  if (substance === "steel") return isSteel(cluster) ? STEEL : isGold(cluster.base) ? 0.05 : 0.25;
  if (isMain && isSteel(cluster)) return 0.15;
  if (substance === "brown") return isBrown(cluster.base) ? -0.02 : 0.08;
  return substance === undefined || substance === substanceOf(cluster.base) ? 0 : 0.04;
}
