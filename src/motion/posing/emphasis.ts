import { clamp } from "../../pixels/geometry.ts";
import { add, FORWARD, scale, subtract, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Body } from "../actor/body.ts";
import type { Action } from "../analysis/action.ts";
import { type Strike, strikeAt } from "../analysis/strikes.ts";
import { USUAL_EXAGGERATION } from "../limits.ts";
import { bySide, lengthOf, level, mix, otherSide, type Side } from "../space.ts";
import { FIGURE, type FigurePose, type Hand } from "./figure.ts";

/** At the usual exaggeration. The body leans, in degrees, and the hips and a thrusting hand shift, in pixels. */
const PHASES = {
  windUp: { lean: -8, hip: -1, hand: -3 },
  smear: { lean: 6, hip: 1, hand: 0.5 },
  impact: { lean: 10, hip: 1.5, hand: 1.5 },
} as const;
type Phase = keyof typeof PHASES;

/** In pixels, from one foot to the other. */
const STANCE = 7;
/** A blade that is wound up is tipped this much further back and up. */
const COCKED: Vector = [0, 0.35, -0.7];
/** A backhand is wound up over the other shoulder, where the blade still shows. */
const BACKHAND = { to: [-4, 0, 4], blade: [-0.9, 0.8, -0.9], highest: 3 } as const;
/** In pixels: a sweeping arm is drawn toward lying along its blade, at this length. */
const ARM_ALONG_BLADE = 8.5;
/** In pixels from the shoulder: a hand beyond these is aimed low or high on purpose. */
const LOW_BLOW = -4;
const HIGH_REACH = 3;
/** In pixels: a hand that goes ahead is no further out than the first, or a diagonal would hide it, and gets to the next. */
const DOWN_THE_MIDDLE = 1;
const OUTSTRETCHED = 7.5;
/** In lengths of a leg: an actor who reaches below this goes for the ground, which is further off for the sprite. */
const LOW_REACH = 0.7;
const STOOP = { hip: [0, -4, -2], lean: 48, to: [3, -7, 3.5] } as const;

/** Pulls a wind-up further back, and throws the whole body after the blow. A flick of the wrist would not show. */
export function emphasised(action: Action, poses: readonly FigurePose[], gain: number): FigurePose[] {
  const amount = clamp((gain - 1) / (USUAL_EXAGGERATION - 1), 0, 1.6);
  return poses.map((pose, at) => {
    const strike = strikeAt(action.strikes, at);
    const reach = action.moments.find((moment) => moment.side && moment.at === at);
    if (reach?.side && !action.loops)
      return reaching(pose, reach.side, action.take.bodies[at], Math.min(1, amount));
    // A spin is wide enough as it is.
    if (!strike || strike.smears.length > 1) return pose;
    const phase = at === strike.windUp ? "windUp" : at === strike.impact ? "impact" : "smear";
    const { lean, hip } = PHASES[phase];
    if (strike.limb === "foot") return phase === "windUp" ? pose : kicking(pose, strike, amount);
    return {
      ...pose,
      lean: clamp(pose.lean + lean * amount, Math.min(pose.lean, -25), Math.max(Math.min(pose.lean, 40), 30)),
      ...lunging({ ...pose, hip: add(pose.hip, [0, 0, hip * amount]) }, strike, amount),
      hands: bySide((side) =>
        side === strike.side || strike.isDouble
          ? striking(pose.hands[side], strike, phase, action.isArmed, amount)
          : pose.hands[side],
      ),
    };
  });
}

function striking(hand: Hand, { sweeps }: Strike, phase: Phase, isArmed: boolean, amount: number): Hand {
  const share = Math.min(1, amount);
  const [outward, up] = hand.to;
  if (!sweeps || !isArmed) {
    // It goes down the middle, at the height of the shoulder unless it is aimed low.
    const aimed: Vector =
      phase === "windUp" || up > HIGH_REACH
        ? ZERO
        : [Math.min(0, DOWN_THE_MIDDLE - outward) * 0.8, up > LOW_BLOW ? Math.max(0, -up) : 0, 0];
    return {
      ...hand,
      hangs: false,
      to: add(hand.to, add(scale(aimed, share), [0, 0, PHASES[phase].hand * amount])),
    };
  }
  if (phase === "windUp" && hand.blade[0] < -0.5 && up < BACKHAND.highest)
    return {
      ...hand,
      bend: undefined,
      to: mix(hand.to, BACKHAND.to, share),
      blade: mix(hand.blade, BACKHAND.blade, share),
    };
  const blade = phase === "windUp" ? unit(add(hand.blade, scale(COCKED, amount)), FORWARD) : hand.blade;
  const [across, high, ahead] = scale(blade, ARM_ALONG_BLADE);
  const outstretched: Vector = [
    FIGURE.shoulder * 0.8 + across,
    phase === "windUp" ? Math.max(up * 0.8, high) : high,
    ahead,
  ];
  return {
    ...hand,
    blade,
    bend: undefined,
    to: mix(hand.to, outstretched, share * (phase === "windUp" ? 0.9 : 0.6)),
  };
}

/** The hand that shoots, casts or touches goes all the way out, or down. */
function reaching(pose: FigurePose, side: Side, { arms }: Body, share: number): FigurePose {
  const hand = pose.hands[side];
  const [outward, up, forward] = hand.to;
  const reached = (to: Vector): FigurePose["hands"] => ({
    ...pose.hands,
    [side]: { ...hand, hangs: false, bend: undefined, to: mix(hand.to, to, share) },
  });
  if (arms[side].end[1] < LOW_REACH && pose.lean > 15)
    return {
      ...pose,
      hip: mix(pose.hip, STOOP.hip, share),
      lean: pose.lean + (STOOP.lean - pose.lean) * share,
      hands: reached(STOOP.to),
    };
  if (up > HIGH_REACH) return pose;
  return {
    ...pose,
    hands: reached([
      Math.min(outward, DOWN_THE_MIDDLE + 1),
      Math.max(up, -1),
      Math.max(forward, OUTSTRETCHED),
    ]),
  };
}

/** A blow needs a wide base: the foot opposite the hand steps out, unless the clip has one ahead already. */
function lunging(
  { hip, feet }: FigurePose,
  { side }: Strike,
  amount: number,
): Pick<FigurePose, "hip" | "feet"> {
  const lacking = STANCE * Math.min(1, amount) - Math.abs(feet.r.at[2] - feet.l.at[2]);
  if (lacking <= 0 || Math.max(feet.r.at[1], feet.l.at[1]) > 1) return { hip, feet };
  const ahead = feet[side].at[2] > feet[otherSide(side)].at[2] + 1 ? side : otherSide(side);
  const stepped = bySide((one) => ({
    ...feet[one],
    at: add(feet[one].at, [0, 0, lacking * (one === ahead ? 0.7 : -0.3)]),
  }));
  return { hip: [hip[0], Math.min(hip[1], -1), hip[2]], feet: stepped };
}

/** The foot goes further out and higher, and the trunk leans away from it. */
function kicking(pose: FigurePose, { side }: Strike, amount: number): FigurePose {
  const foot = pose.feet[side];
  const out = level(subtract(foot.at, pose.hip));
  const at = add(
    foot.at,
    scale(add(unit(out, FORWARD), [0, 0.7, 0]), amount * Math.min(1.5, lengthOf(out) / 4)),
  );
  const lean = Math.min(pose.lean, Math.max(-25, pose.lean - 10 * amount * Math.sign(out[2])));
  return { ...pose, lean, feet: { ...pose.feet, [side]: { ...foot, at } } };
}
