import { SKIN } from "../../../recipe/bare-skin.ts";
import type { Item } from "../../../recipe/model.ts";
import type { RuleSpec } from "../../../recipe/rules/catalogue.ts";
import type { BodySide, Slot } from "../../../recipe/slots.ts";
import { WAIST } from "../../../skin/gear/drape.ts";
import { lightnessChromaHue } from "../colors.ts";
import { EYES } from "../draft.ts";
import { sum } from "../numbers.ts";
import type { Clues } from "./clues.ts";
import { type Dye, isBrown, isGold, isSteel } from "./dyes.ts";

/** What an item must gain in one view. Things that few people wear need more evidence. */
const TOLLS: Record<Slot, number> = {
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
  held: 18,
  face: 20,
  mask: 16,
  tail: 18,
  prosthetic_arm: 24,
  prosthetic_leg: 24,
};

const RULED_OUT = 100;
const GLOW_TOLL = 6;
const PATTERN_TOLL = 12;
/** For each rule of a garment, so that the plainest wins among those that look the same. */
const RULE_TOLL = 0.4;
/** For each pixel by which a haircut is larger or smaller than this, seen from behind. */
const USUAL_HAIR = { pixels: 165, toll: 0.15 };
/** For each row of an item that is of the same stuff as the weapon seen. */
const WEAPON_ROW = 10;

/** What an item must gain in one view to be worn. */
export function tollOf(item: Item, side: BodySide, clues: Clues): number {
  const specs = specsOf(item);
  const skirt = Math.max(0, ...specs.map(skirtLengthOf));
  // What is strapped to an arm, and not aimed, is the broad thing at the end of one.
  const isShield = item.slot === "held" && specs.every(({ type }) => type !== "held");
  const isArmour = [...item.colors.keys()][0] === "metal";
  const tolls = [
    0.5 + TOLLS[item.slot],
    item.emissive.length > 0 ? GLOW_TOLL : 0,
    specs.some(({ type }) => type === "pattern") ? PATTERN_TOLL : 0,
    clues.showsLegs && skirt > 0 ? (skirt > 0.45 ? RULED_OUT : 5) : 0,
    clues.isBareheaded && item.slot === "headwear" ? RULED_OUT : 0,
    !clues.isBearded && item.slot === "facial_hair" ? RULED_OUT : 0,
    clues.showsHands && item.slot === "gloves" ? RULED_OUT : 0,
    ["top", "bottom", "footwear"].includes(item.slot) && !isArmour ? RULE_TOLL * item.rules.length : 0,
    item.slot === "hair" ? USUAL_HAIR.toll * Math.abs(pixelsFromBehind(specs) - USUAL_HAIR.pixels) : 0,
    clues.weapon?.hand === side ? -WEAPON_ROW * rowsMadeOf(clues.weapon.stuff, item, specs) : 0,
    isShield && clues.shieldSide === side ? -RULED_OUT : 0,
  ];
  return sum(tolls);
}

/** The cost, on each pixel, of making a colour slot of a dye that does not look like what it is named for. */
export function oddness(slot: string, position: number, dye: Dye, { skin, hair }: Clues): number {
  if (slot === SKIN) return position === skin ? -0.01 : RULED_OUT;
  if (slot === EYES) return lightnessChromaHue(dye.base).lightness < 0.45 ? 0.3 : RULED_OUT;
  if (position === skin) return 0.6;
  if (slot === "metal") return isSteel(dye) ? -0.15 : isGold(dye.base) ? 0.05 : 0.25;
  if (slot === "gold") return isGold(dye.base) ? 0 : 0.1;
  if (slot === "leather" || slot === "wood") return isBrown(dye.base) ? -0.02 : 0.1;
  if (slot === "hair") return position === hair ? -0.1 : 0.35;
  return 0;
}

/** How far toward the ground a rule hangs cloth all the way round the legs, from 0 to 1. */
function skirtLengthOf(spec: RuleSpec): number {
  return spec.type === "cloth" && spec.from >= WAIST && spec.around[1] - spec.around[0] >= 360 ? spec.to : 0;
}

function pixelsFromBehind(specs: readonly RuleSpec[]): number {
  const grids = specs.flatMap((spec) =>
    spec.type === "stamp"
      ? Object.entries(spec.grids).filter(([facings]) => facings.split("+").includes("up"))
      : [],
  );
  return Math.max(0, ...grids.map(([, grid]) => grid.replaceAll(/[.\s]/g, "").length));
}

function rowsMadeOf(stuff: string, { legend }: Item, specs: readonly RuleSpec[]): number {
  const rows = specs.flatMap((spec) => (spec.type === "held" ? spec.upright.split("\n") : []));
  return rows.filter((row) => [...row].some((cell) => legend.get(cell)?.value.split(".")[0] === stuff))
    .length;
}

function specsOf({ rules }: Item): RuleSpec[] {
  return rules.flatMap(({ variants }) => (variants.get("down") ?? variants.get("up"))?.spec ?? []);
}
