import { bestOf, cheapest } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import { type BodySide, HELD } from "../../../recipe/slots.ts";
import { isAimed } from "../../../skin/rig-request.ts";
import type { Carried } from "../analysis/carried.ts";
import { type Substance, substanceOf } from "../analysis/color-clusters.ts";
import { type Spread, spreadOf } from "../analysis/spread.ts";
import { figureBox, headBox } from "../body.ts";
import { baseOf } from "../draft/draft.ts";
import type { Garment } from "../search/garments.ts";
import type { ScoredOutfit } from "../search/outfit-search.ts";
import type { CostModel } from "../target.ts";
import type { ItemLooks } from "./item-looks.ts";

/** Something that a mockup carries. Its length and breadth are shares of the height under the chin. */
export interface InHand extends Omit<Carried, "side" | "pixels"> {
  readonly hand: BodySide;
}

/** No item is held that is more unlike the thing seen than this. */
const UNLIKE = 2.5;
/** An outline thickens a blade, so lengths beyond this many breadths are all alike. */
const SLENDEREST = 5;

/** An item for a hand. */
export interface Held extends Garment {
  /** A broad thing has the colour that was seen, as a colour slot and a cluster. A weapon keeps its own. */
  readonly paint?: readonly [slot: string, cluster: number];
}

/** The items that are most like what the mockup carries, in shape and in what they are made of. */
export function chooseHeld(carried: readonly InHand[], looks: ItemLooks, isArmoured: boolean): Held[] {
  const held: Held[] = [];
  for (const seen of carried) {
    const options = looks.items.filter(
      (item) => item.slot === HELD && !held.some((other) => other.item === item),
    );
    const costOf = (item: Item): number =>
      unlikeness(item, seen, looks) +
      (item.secondGrip === undefined ? 0 : 0.9 * carried.length) +
      (item.emissive.length > 0 ? 0.3 : 0) +
      (!seen.substance && isArmoured !== isGuard(item, looks) ? 0.7 : 0) +
      (!seen.substance && !isArmoured && hasSteel(item, looks) ? 0.4 : 0) +
      0.3 * looks.strangenessOf(item);
    const item = cheapest(options, costOf);
    if (!item || costOf(item) > UNLIKE) continue;
    const slot = seen.substance ? undefined : faceColorOf(item, looks);
    held.push({ item, side: seen.hand, paint: slot === undefined ? undefined : [slot, seen.cluster] });
  }
  return held;
}

export function withHeld(trial: ScoredOutfit, held: readonly Held[], { ramps }: CostModel): ScoredOutfit {
  const paints = held.flatMap(({ item, paint }) =>
    paint ? [[`${item.name}:${paint[0]}`, ramps[paint[1]]] as const] : [],
  );
  return { ...trial, outfit: [...trial.outfit, ...held], colors: new Map([...trial.colors, ...paints]) };
}

function unlikeness(item: Item, seen: InHand, looks: ItemLooks): number {
  const whole = bestOf(looks.of(item).views, (pixels) => pixels.length);
  const part = whole.filter(({ color }) => !seen.substance || substanceIn(item, color) === seen.substance);
  if (part.length === 0) return Number.POSITIVE_INFINITY;
  const own = spreadOf(part);
  const [figure, head] = [figureBox(looks.body, "down"), headBox(looks.body, "down")];
  const underChin = figure.y + figure.height - head.y - head.height;
  const larger = Math.log(own.length / underChin / seen.length);
  // Part of a thing may be hidden, so an item that is too large is likelier than one that is too small.
  const size = Math.min(0.6, larger > 0 ? larger / 3 : -larger);
  const slenderness = ({ length, breadth }: Spread): number =>
    Math.log(Math.min(length / breadth, SLENDEREST));
  const shape = Math.abs(slenderness(own) - slenderness(seen));
  // What was seen is in one piece, and is most of the thing unless it is a stubby head on a shaft.
  const isHead = seen.substance !== undefined && seen.length < 2.5 * seen.breadth;
  const holes = Math.max(0, 1 - part.length / (own.length * own.breadth));
  const unseen = isHead
    ? Math.max(0, part.length / whole.length - 0.5)
    : Math.max(0, 0.45 - part.length / whole.length);
  return (seen.substance && !isHead ? 0.6 : 1.5) * size + shape + 2 * holes + 3 * unseen;
}

/** Whether it is strapped on in a stance of its own, and has steel in it: a shield, which goes with armour. */
function isGuard(item: Item, looks: ItemLooks): boolean {
  return item.stance !== undefined && !item.rules.some(isAimed) && hasSteel(item, looks);
}

function hasSteel(item: Item, looks: ItemLooks): boolean {
  return looks.of(item).colors.some((color) => substanceIn(item, color) === "steel");
}

function substanceIn({ colors }: Item, color: string): Substance | undefined {
  const ramp = colors.get(color);
  const substance = ramp && substanceOf(baseOf(ramp.slots));
  // Pale wood is the colour of brass.
  return substance === "gold" ? "brown" : substance;
}

/** The colour slot that covers most of it from the front. */
function faceColorOf(item: Item, looks: ItemLooks): string | undefined {
  return commonest(looks.of(item).views[0].map(({ color }) => color));
}
