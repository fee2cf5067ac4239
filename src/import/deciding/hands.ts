import { patchesOf } from "../../pixels/regions.ts";
import { hasLabel } from "../../template/body-plan.ts";
import { chinOf, isSymmetricView, Light, type UprightFigure } from "../labels/figure.ts";
import { HUMAN, LIMB_ENDS, LIMBS } from "../labels/humanoid-parts.ts";
import type { LabellingState } from "../labels/state.ts";
import { neighboursOf } from "../planes.ts";

/** Of the fill of an arm with its hand. */
const LEAST_HAND_SHARE = 0.2;
/** As a share of the standing body's area. */
const LARGEST_HAND = 0.07;
/** Above the soles, in body lengths. */
const KNEE_HEIGHT = 0.4;

/** Gives a hand to each arm in plain view that the guess left without one: its end, farthest from the neck. */
export function completeHands(figure: UprightFigure, label: Uint8Array): void {
  const chin = chinOf(figure);
  const reachOf = (index: number): number =>
    (Math.abs((index % figure.width) - chin.x) / 2) ** 2 + (Math.floor(index / figure.width) - chin.y) ** 2;

  for (const [arm, hand] of LIMB_ENDS) {
    if (!hasLabel(LIMBS.arms, arm) || !(isSymmetricView(figure) || hasLabel(HUMAN.rightSide, arm))) continue;
    const limb = [...figure.pixels].filter((index) => label[index] === arm || label[index] === hand);
    const fill = limb.filter((index) => figure.light[index] >= Light.darkestFill);
    if (
      fill.length < 2 ||
      fill.filter((index) => label[index] === hand).length * 2 >= fill.length * LEAST_HAND_SHARE
    )
      continue;
    const reaches = fill.map(reachOf).sort((a, b) => b - a);
    const wrist = reaches[Math.floor(fill.length * LEAST_HAND_SHARE)];
    for (const index of limb) if (reachOf(index) >= wrist) label[index] = hand;
  }
}

/** A hand that hangs over the thigh is easily taken for it, but it is drawn in one piece with its arm. */
export function reclaimHands(figure: UprightFigure, label: Uint8Array): void {
  const { light, stature } = figure;
  const isLegFill = (index: number): boolean =>
    hasLabel(LIMBS.legs, label[index]) && light[index] >= Light.darkestFill;
  for (const shade of new Set(light.filter((_, index) => isLegFill(index)))) {
    for (const patch of patchesOf(figure, (index) => light[index] === shade && isLegFill(index))) {
      const border = patch
        .flatMap((index) => neighboursOf(figure, index))
        .filter((index) => !patch.includes(index));
      const joined = border.filter((index) => light[index] === shade);
      const arms = joined.filter((index) => hasLabel(LIMBS.arms, label[index]));
      const isHand =
        patch.length <= stature.length * stature.width * LARGEST_HAND &&
        arms.length * 2 > joined.length &&
        border.filter(isLegFill).length * 2 < border.length - joined.length;
      if (!isHand) continue;
      const limb = label[arms[0]];
      for (const index of patch) label[index] = LIMB_ENDS.get(limb) ?? limb;
    }
  }
}

/** A foot that is thrown out behind looks like a fist, but it hangs on a leg and on nothing else. */
export function reclaimFeet({ figure, positions, allowed }: LabellingState, label: Uint8Array): void {
  const isArm = (index: number): boolean => hasLabel(LIMBS.arms, label[index]);
  const kneeY = figure.height - figure.stature.length * KNEE_HEIGHT;
  for (const patch of patchesOf(figure, isArm)) {
    const border = patch
      .flatMap((index) => neighboursOf(figure, index))
      .filter((index) => label[index] && !isArm(index));
    const isOnLeg = border.length > 0 && border.every((index) => hasLabel(LIMBS.legs, label[index]));
    if (!isOnLeg || patch.some((index) => index / figure.width < kneeY)) continue;
    const foot = LIMB_ENDS.get(label[border[0]]) ?? label[border[0]];
    for (const index of patch) if (hasLabel(allowed[positions[index]], foot)) label[index] = foot;
  }
}
