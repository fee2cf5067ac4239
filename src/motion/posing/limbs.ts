import {
  add,
  bearing,
  cosine,
  FORWARD,
  rotate,
  scale,
  sine,
  subtract,
  unit,
  type Vector,
} from "../../pixels/vector.ts";
import { type Body, type Limb, spanOf } from "../actor/body.ts";
import type { Take } from "../analysis/take.ts";
import { across, gap, lengthOf, mix, ramp, type Side, sided } from "../space.ts";
import { FIGURE, type Foot, type Hand } from "./figure.ts";

/** In pixels: how far an outstretched arm reaches, hanging, level and overhead, where it has a head to pass. */
const REACH = { down: 5.6, level: 6.4, up: 9 };
/** A hand before the trunk is moved out by this much, since the sprite is deeper for its arms than a person is. */
const TRUNK_DEPTH = 2.2;
/** In degrees. */
const USUAL_SPLAY = 12;
/** A limb whose middle is nearer its line than this share of its length is straight. */
const STRAIGHT = 0.13;

export function handOf(body: Body, side: Side, { arm, splay }: Take, twist: number, gain: number): Hand {
  const limb = drawnIn(body.arms[side], side, splay);
  const [outward, up, forward] = raised(sided(side, scale(subtract(limb.end, limb.root), 1 / arm)), gain);
  const extension = Math.hypot(outward, up, forward);
  // A short arm shows little, so it is the more stretched the straighter it is.
  const stretch = 1 + (gain - 1) * 0.6 * ramp(extension, 0.5, 0.95) * ramp(up, -0.9, -0.4);
  const reach =
    stretch *
    (up < 0 ? REACH.level + (REACH.level - REACH.down) * up : REACH.level + (REACH.up - REACH.level) * up);

  // Hands that meet on the actor must meet on the sprite, whose shoulders are far wider for its arms.
  const shoulder = gap(body.arms.r.root, body.arms.l.root) / 2 || arm;
  const [fromMiddle] = sided(side, subtract(limb.end, body.chest));
  const within = Math.max(0, Math.min(shoulder, fromMiddle));
  const width = (FIGURE.shoulder * within) / shoulder + ((fromMiddle - within) / arm) * reach;
  const swung = FIGURE.shoulder * sine(side === "r" ? twist : -twist);
  const ahead = subtract(limb.end, body.chest)[2] / arm;
  const clear =
    TRUNK_DEPTH *
    ramp(width, FIGURE.shoulder + 1, FIGURE.shoulder - 2) *
    Math.sign(ahead) *
    ramp(Math.abs(ahead), 0.9, 0.3) *
    ramp(Math.abs(ahead), 0, 0.25);
  const swing = FIGURE.arm * gain;
  return {
    to: [
      width - (1 - cosine(twist)) * ramp(width, 0, FIGURE.shoulder),
      up * reach,
      forward * reach + swung * 0.7 + clear,
    ],
    at: scale(
      unit([1 + Math.max(0, outward) * 2, up * FIGURE.arm, forward * swing], FORWARD),
      extension * (FIGURE.arm + 0.3),
    ),
    hangs: up < -0.5 && fromMiddle > 0.6 * shoulder,
    bend: bendOf(limb, side),
    forearm: sided(side, unit(subtract(limb.end, limb.middle), FORWARD)),
    blade: sided(side, body.blades[side]),
  };
}

/** Arms that are held out only to clear the actor's belly hang as a person's do. */
function drawnIn({ root, middle, end }: Limb, side: Side, splay: number): Limb {
  const [outward, up] = sided(side, unit(subtract(end, root), FORWARD));
  const degrees = Math.max(0, splay - USUAL_SPLAY) * ramp(up, 0.2, -0.3) * ramp(outward, 0.1, 0.6);
  const lowered = (joint: Vector): Vector =>
    add(root, sided(side, rotate(sided(side, subtract(joint, root)), 1, 0, degrees)));
  return { root, middle: lowered(middle), end: lowered(end) };
}

/** A hand above the shoulder goes higher still, or it would be lost against the big head. */
function raised(reach: Vector, gain: number): Vector {
  const [outward, up, forward] = reach;
  if (up <= 0) return reach;
  const higher: Vector = [outward, up * gain ** 3, forward];
  return scale(higher, Math.min(1, Math.max(lengthOf(reach), 0.95) / lengthOf(higher)));
}

/** @param pivot the point of the ground that it is measured from. @param lift in pixels. */
export function footOf(body: Body, side: Side, pivot: Vector, lift: number, gain: number): Foot {
  const limb = body.legs[side];
  const hips = gap(body.legs.r.root, body.legs.l.root) / 2;
  const [outward, , forward] = sided(side, subtract(limb.end, pivot));
  const [, up, ahead] = body.soles[side];
  // Only a foot that bears no weight can go further than it did, or it would slide.
  const freed = Math.max(ramp(lift, 1, 5), ramp(body.pelvis[1], 0.45, 0.25));
  const beyond = (gain - 1) * freed * subtract(limb.end, body.pelvis)[2];
  return {
    at: [0.6 + (outward - hips) * FIGURE.leg, lift, (forward + beyond) * FIGURE.stride],
    bend: bendOf(limb, side),
    pitch: bearing(up, Math.hypot(body.soles[side][0], ahead) * (ahead < -0.3 ? -1 : 1)),
  };
}

function bendOf(limb: Limb, side: Side): Vector | undefined {
  const { root, middle, end } = limb;
  const line = unit(subtract(end, root), FORWARD);
  const out = across(subtract(middle, mix(root, end, 0.5)), line);
  return lengthOf(out) < STRAIGHT * spanOf(limb) ? undefined : sided(side, unit(out, FORWARD));
}
