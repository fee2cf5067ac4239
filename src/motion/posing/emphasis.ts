import { clamp } from "../../pixels/geometry.ts";
import { add, FORWARD, scale, subtract, unit, type Vector } from "../../pixels/vector.ts";
import type { Action } from "../analysis/action.ts";
import type { Strike } from "../analysis/strikes.ts";
import { bySide, lengthOf, level, mix } from "../space.ts";
import { FIGURE, type FigurePose, type Hand } from "./figure.ts";

/** At the usual exaggeration. The body leans, in degrees, and the hips and a thrusting hand shift, in pixels. */
const PHASES = {
  windUp: { lean: -8, hip: -1, hand: -3 },
  smear: { lean: 6, hip: 1, hand: 0.5 },
  impact: { lean: 10, hip: 1.5, hand: 1.5 },
} as const;
type Phase = keyof typeof PHASES;

const USUAL_GAIN = 0.3;
/** A blade that is wound up is tipped this much further back and up. */
const COCKED: Vector = [0, 0.35, -0.7];
/** A sweeping arm goes this share of the way toward lying along its blade, at this many pixels. */
const ALONG_THE_BLADE = { share: 0.6, reach: 8 };

/** Pulls a wind-up further back, and throws the whole body after the blow. A flick of the wrist would not show. */
export function emphasised(action: Action, poses: readonly FigurePose[], gain: number): FigurePose[] {
  const amount = clamp((gain - 1) / USUAL_GAIN, 0, 1.6);
  return poses.map((pose, at) => {
    const strike = action.strikes.find(({ windUp, impact }) => at >= windUp && at <= impact);
    // A spin is wide enough as it is.
    if (!strike || strike.smears.length > 1) return pose;
    const phase = at === strike.windUp ? "windUp" : at === strike.impact ? "impact" : "smear";
    const { lean, hip } = PHASES[phase];
    if (strike.limb === "foot") return phase === "windUp" ? pose : kicking(pose, strike, amount);
    return {
      ...pose,
      lean: clamp(pose.lean + lean * amount, Math.min(pose.lean, -25), Math.max(Math.min(pose.lean, 40), 30)),
      hip: add(pose.hip, [0, 0, hip * amount]),
      hands: bySide((side) =>
        side === strike.side || strike.isDouble ? striking(pose.hands[side], strike, phase, action.isArmed, amount) : pose.hands[side],
      ),
    };
  });
}

function striking(hand: Hand, { sweeps }: Strike, phase: Phase, isArmed: boolean, amount: number): Hand {
  if (!sweeps || !isArmed) {
    const inward = phase === "windUp" ? 0 : Math.min(0, 4 - hand.to[0]) * Math.min(1, amount) * 0.6;
    return { ...hand, hangs: false, to: add(hand.to, [inward, 0, PHASES[phase].hand * amount]) };
  }
  const blade = phase === "windUp" ? unit(add(hand.blade, scale(COCKED, amount)), FORWARD) : hand.blade;
  const { share, reach } = ALONG_THE_BLADE;
  const outstretched = add([FIGURE.shoulder * 0.7, 0, 0], scale(blade, reach));
  return { ...hand, blade, bend: undefined, to: mix(hand.to, outstretched, Math.min(1, share * amount)) };
}

/** The foot goes further out and higher, and the trunk leans away from it. */
function kicking(pose: FigurePose, { side }: Strike, amount: number): FigurePose {
  const foot = pose.feet[side];
  const out = level(subtract(foot.at, pose.hip));
  const at = add(foot.at, scale(add(unit(out, FORWARD), [0, 0.7, 0]), amount * Math.min(1.5, lengthOf(out) / 4)));
  const lean = Math.min(pose.lean, Math.max(-25, pose.lean - 10 * amount * Math.sign(out[2])));
  return { ...pose, lean, feet: { ...pose.feet, [side]: { ...foot, at } } };
}
