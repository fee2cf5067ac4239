import { bestOf, cheapest } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { type BodySide, HELD } from "../../../recipe/slots.ts";
import { isAimed } from "../../../skin/rig-request.ts";
import { type Spread, spreadOf } from "../analysis/spread.ts";
import { type Substance, substanceOf } from "../analysis/substances.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";
import { roundnessIn } from "../carried/broad.ts";
import type { Carried } from "../carried/carried.ts";
import { toolSubstanceOf } from "../carried/long.ts";
import type { Garment } from "../search/garments.ts";
import type { ScoredOutfit } from "../search/outfit-search.ts";
import type { CostModel } from "../target.ts";
import type { ItemLooks } from "./item-looks.ts";
import { uprightOf } from "./item-rules.ts";
import { mismatchOf } from "./long-things.ts";

/** Something that a mockup carries. */
export interface InHand extends Carried {
  readonly hand: BodySide;
  /** The heights of its bearer and of its bearer's body, in the pixels that it is measured in. */
  readonly height: number;
  readonly underChin: number;
}

/** No item is held that is more unlike the thing seen than this. */
const UNLIKE = 2.5;
/** For an item with no stance, which dangles from the hand where a long thing that was seen is held out. */
const UNWIELDED = 0.6;
/** The weight of a long thing's shape, against its size and the rest. */
const SHAPE = 3;
/** The hand hides part of a long thing. */
const WITH_GRIP = 1.2;

/** An item for a hand. */
export interface Held extends Garment {
  /** A broad thing has the colour that was seen, as a colour slot and a cluster. A weapon keeps its own. */
  readonly paint?: readonly [slot: string, cluster: number];
}

/** The items that are most like what the mockup carries, in shape and in what they are made of. */
export function chooseHeld(carried: readonly InHand[], looks: ItemLooks, isArmoured: boolean): Held[] {
  const held: Held[] = [];
  const isFighter =
    isArmoured ||
    carried.some(
      ({ shape }) => shape.kind === "long" && shape.specks.some(({ substance }) => substance === "steel"),
    );
  for (const seen of carried) {
    const options = looks.items.filter(
      (item) => item.slot === HELD && !held.some((other) => other.item === item),
    );
    const costOf = (item: Item): number =>
      unlikeness(item, seen, looks, isFighter) +
      (item.secondGrip === undefined ? 0 : 0.7 * carried.length) +
      (item.emissive.length > 0 ? 0.1 : 0) +
      (seen.shape.kind === "long" && item.stance === undefined ? UNWIELDED : 0) +
      0.3 * looks.strangenessOf(item);
    const item = cheapest(options, costOf);
    if (!item || costOf(item) > UNLIKE) continue;
    const slot = seen.shape.kind === "broad" ? faceColorOf(item, looks) : undefined;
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

function unlikeness(item: Item, seen: InHand, looks: ItemLooks, isFighter: boolean): number {
  const { shape } = seen;
  const whole = bestOf(looks.of(item).views, (pixels) => pixels.length);
  if (whole.length === 0 || shape.kind === "odd") return Number.POSITIVE_INFINITY;
  const own = spreadOf(whole);
  const [byBody, byFigure] = [
    underChinOf(looks.body) / seen.underChin,
    figureBox(looks.body, "down").height / seen.height,
  ];
  // A weapon is drawn partly to suit the whole figure, however much of that is head.
  const scale = shape.kind === "long" ? WITH_GRIP * Math.sqrt(byBody * byFigure) : byBody;
  const larger = Math.log(own.length / (seen.length * scale));
  // Part of a thing may be hidden, so an item that is too large is likelier than one that is too small.
  const size = larger > 0 ? larger / 3 : -larger;
  if (shape.kind === "long") {
    const drawn = uprightOf(item).map(({ color, ...point }) => ({
      ...point,
      substance: substanceIn(item, color, toolSubstanceOf),
    }));
    return drawn.length === 0
      ? Number.POSITIVE_INFINITY
      : 0.7 * size + 0.3 * size ** 2 + SHAPE * mismatchOf(shape.specks, drawn);
  }
  const slenderness = ({ length, breadth }: Spread): number => Math.log(length / breadth);
  const holes = Math.max(0, 1 - whole.length / (own.length * own.breadth));
  const roundness = mean([-1, 1].map((side) => roundnessIn(whole, side, own.breadth)));
  return (
    1.5 * Math.min(0.6, size) +
    Math.abs(slenderness(own) - slenderness(seen)) +
    2 * holes +
    0.5 * Math.abs(roundness - shape.roundness) +
    (isFighter === isGuard(item, looks) ? 0 : 0.7) +
    (!isFighter && hasSteel(item, looks) ? 0.4 : 0)
  );
}

export function underChinOf(body: StandingBody): number {
  const [figure, head] = [figureBox(body, "down"), headBox(body, "down")];
  return figure.y + figure.height - head.y - head.height;
}

/** Whether it is strapped on in a stance of its own, and has steel in it: a shield, which goes with armour or a weapon. */
function isGuard(item: Item, looks: ItemLooks): boolean {
  return item.stance !== undefined && !item.rules.some(isAimed) && hasSteel(item, looks);
}

function hasSteel(item: Item, looks: ItemLooks): boolean {
  return looks.of(item).colors.some((color) => substanceIn(item, color, substanceOf) === "steel");
}

function substanceIn({ colors }: Item, color: string, judge: typeof substanceOf): Substance | undefined {
  const ramp = colors.get(color);
  return ramp && judge(baseOf(ramp.slots));
}

/** The colour slot that covers most of it from the front. */
function faceColorOf(item: Item, looks: ItemLooks): string | undefined {
  return commonest(looks.of(item).views[0].map(({ color }) => color));
}
