import { type BodyPlan, type LabelSet, labelSetOf } from "./body-plan.ts";
import type { Frame } from "./model.ts";

export const HAND_OF_SIDE = { right: "hand_r", left: "hand_l" } as const;
export const HANDS: readonly string[] = Object.values(HAND_OF_SIDE);

/**
 * What a rig tells gear about the thing in a hand. Each is an anchor, with the hand's `_r` or `_l`.
 * - `held`: where it is gripped, aimed exactly as it is to be drawn. Without this, gear works that out.
 * - `edge`: aimed the way that its edge faces.
 * - `short`: as far from `held` as `SHORT_UNIT` pixels of the thing are drawn, if it is foreshortened.
 * - `second`: where the other hand holds it.
 * - `line`: how far the end of its line is from its tip, counted from `held`.
 * - `belt`, `sling`: it is put away, at the hip or on the back.
 * - `trail`: the frame's smear or flash is its to draw. For a flash this is the middle. For a smear it is the centre
 *   of the swing, aimed at where that began.
 * - `swing`: aimed at the middle of the swing, and as far from `trail` as its arc must reach.
 */
const OF_HAND = ["held", "edge", "short", "second", "line"] as const;
const OF_TRUNK = ["belt", "sling"] as const;
const OF_EFFECT = ["trail", "swing"] as const;

export type HoldingAnchor = (typeof OF_HAND | typeof OF_TRUNK | typeof OF_EFFECT)[number];

export const SHORT_UNIT = 10;

/** The anchor on the hand or foot that strikes or lets fly, aimed the way that the figure faces. */
export const ACTING = "acting";

export function anchorOf(kind: HoldingAnchor, hand: string): string {
  return kind + hand.slice(-2);
}

export const HOLDING_ANCHORS: readonly string[] = HANDS.flatMap((hand) =>
  [...OF_HAND, ...OF_TRUNK, ...OF_EFFECT].map((kind) => anchorOf(kind, hand)),
);

export function otherHand(hand: string): string {
  return HANDS[1 - HANDS.indexOf(hand)];
}

/** The part that one of these anchors moves with, if that is not the trunk. */
export function partOfHolding(anchor: string, { effectParts }: BodyPlan): string | undefined {
  const isOneOf = (kinds: readonly HoldingAnchor[], hand: string): boolean =>
    kinds.some((kind) => anchorOf(kind, hand) === anchor);
  if (HANDS.some((hand) => isOneOf(OF_EFFECT, hand))) return effectParts[0];
  return HANDS.find((hand) => isOneOf(OF_HAND, hand));
}

/** The parts that are the trail of a hand's thing in a frame, which in most frames are none. Default: either hand's. */
export function trailIn({ anchors }: Frame, plan: BodyPlan, hand?: string): LabelSet {
  const hasTrail = (hand !== "hand_l" && anchors.trail_r) || (hand !== "hand_r" && anchors.trail_l);
  return hasTrail ? labelSetOf(plan, plan.effectParts) : 0;
}
