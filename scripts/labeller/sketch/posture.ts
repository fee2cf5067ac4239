// Made-up poses: standing, walking, running, crouching, jumping, boxing, and whatever arms do in a blow or a spell.

import { pickWeighted, type Random } from "../../../src/base/random.ts";
import { cosine, sine } from "../../../src/pixels/vector.ts";

/** Degrees from hanging straight down: forward, and outward. */
export type Bearing = readonly [swing: number, spread: number];
/** The upper bone and the lower one. */
export type LimbPose = readonly [upper: Bearing, lower: Bearing];

export interface Posture {
  /** The right one, and then the left. */
  readonly arms: readonly LimbPose[];
  readonly legs: readonly LimbPose[];
  /** Degrees that the trunk leans forward, and that the chest is turned to the figure's left. */
  readonly lean: number;
  readonly twist: number;
  /** Whether it is standing, walking or running. */
  readonly isPlain: boolean;
}

const SIDES = [1, -1];

const limb = (swing: number, spread: number, bend: number, lowerSpread = spread): LimbPose => [
  [swing, spread],
  [swing + bend, lowerSpread],
];

export function standing(random: Random): Posture {
  const spread = random.between(2, 42);
  const arm = limb(random.between(-22, 8), spread, random.between(0, 45), spread * random.between(-0.2, 1.3));
  const [apart, stagger] = [random.between(-2, 14), random.chance(0.4) ? random.between(-14, 14) : 0];
  const sag = random.chance(0.3) ? random.between(0, 18) : 0;
  return {
    arms: [arm, arm],
    legs: SIDES.map((side) => limb(side * stagger + sag, apart, -2 * sag, apart * 0.6)),
    lean: random.between(-4, 6),
    twist: 0,
    isPlain: true,
  };
}

/** @param effort from 0 for a stroll to 1 for a sprint. */
function striding(random: Random, effort: number): Posture {
  const phase = random.between(0, 360);
  const stride = random.between(15, 38) + 25 * effort;
  const swing = random.between(10, 50) + 25 * effort;
  const [spread, elbow] = [random.between(4, 35), random.between(0, 40) + 65 * effort];
  const [knee, apart] = [random.between(20, 70) + 50 * effort, random.between(-4, 8)];
  const lead = (side: number): number => side * sine(phase);
  return {
    arms: SIDES.map((side) =>
      limb(-lead(side) * swing - elbow * 0.3, spread, elbow, spread * (0.5 + lead(side) * 0.9)),
    ),
    legs: SIDES.map((side) => {
      const lift = Math.max(0, side * cosine(phase + 30));
      return limb(lead(side) * stride + lift * knee * 0.3, apart, -lift * knee - 12 * effort);
    }),
    lean: random.between(-2, 8) + 16 * effort,
    twist: -sine(phase) * random.between(0, 28),
    isPlain: true,
  };
}

function busyArm(random: Random): LimbPose {
  const swing = random.chance(0.7) ? random.between(0, 125) : random.between(-75, 185);
  const spread = random.chance(0.55) ? random.between(-25, 40) : random.between(35, 110);
  if (random.chance(0.45)) return limb(swing, spread, random.between(0, 15));
  return limb(swing - 30, spread, random.between(20, 130), spread - random.between(-15, 110));
}

function busyArms(random: Random): LimbPose[] {
  const [one, [hanging]] = [busyArm(random), standing(random).arms];
  const other = [one, hanging, hanging, busyArm(random), busyArm(random)][random.below(5)];
  return random.chance(0.5) ? [one, other] : [other, one];
}

function acting(random: Random): Posture {
  const { legs } = standing(random);
  const [lunge, apart, sag] = [random.between(-50, 50), random.between(0, 38), random.between(0, 22)];
  return {
    arms: busyArms(random),
    legs: random.chance(0.35)
      ? legs
      : SIDES.map((side) => limb(side * lunge + sag, apart, -2 * sag, apart / 2)),
    lean: random.between(-10, 30),
    twist: random.chance(0.45) ? random.between(-65, 65) : 0,
    isPlain: false,
  };
}

/** Also a jump, with one knee higher than the other, and a kick. */
function crouching(random: Random): Posture {
  const [fold, apart] = [random.between(15, 90), random.between(0, 30)];
  const isEven = random.chance(0.55);
  return {
    arms: random.chance(0.7) ? busyArms(random) : standing(random).arms,
    legs: SIDES.map(() => {
      const own = isEven ? fold : random.between(-25, 95);
      return limb(own, apart, -Math.abs(own) * random.between(isEven ? 1.2 : 0, 1.7), apart / 3);
    }),
    lean: random.between(-8, 38),
    twist: 0,
    isPlain: false,
  };
}

/** On guard, drawn back for a blow, or thrown. */
function boxingArm(random: Random): LimbPose {
  const between = (lowest: number, highest: number): number => random.between(lowest, highest);
  if (random.chance(0.45)) return limb(between(0, 70), between(0, 50), between(70, 135), between(-35, 15));
  if (random.chance(0.6)) return limb(between(-80, -10), between(10, 75), between(50, 130), between(-10, 50));
  return limb(between(65, 105), between(-20, 45), between(0, 25));
}

/** The feet are apart, or the front knee is raised for a step, or the back foot has left the ground. */
function boxing(random: Random): Posture {
  const apart = random.between(0, 28);
  const lifted = random.below(4);
  const front =
    lifted === 0
      ? limb(random.between(40, 95), apart, -random.between(20, 90))
      : limb(random.between(5, 45), apart, -random.between(0, 45), apart / 2);
  const back = limb(random.between(-40, 10), apart, -random.between(0, lifted === 1 ? 120 : 35), apart / 2);
  return {
    arms: SIDES.map(() => boxingArm(random)),
    legs: random.chance(0.5) ? [front, back] : [back, front],
    lean: random.between(-22, 35),
    twist: random.between(-70, 70),
    isPlain: false,
  };
}

/** Squatting or in the air, with both arms swept back, brought together in front, or flung out. */
function jumping(random: Random): Posture {
  const between = (lowest: number, highest: number): number => random.between(lowest, highest);
  const arm = [
    limb(between(-70, -10), between(10, 50), between(0, 35)),
    limb(between(0, 45), between(5, 50), between(0, 55), between(-80, -15)),
    limb(between(10, 50), between(-10, 35), between(0, 35), between(-50, -5)),
    limb(between(-20, 170), between(20, 80), between(0, 50)),
  ][random.below(4)];
  const isSquatting = random.chance(0.45);
  const [fold, apart] = [isSquatting ? between(40, 85) : between(-10, 35), between(-6, 14)];
  const leg = limb(fold, apart, -Math.abs(fold) * between(1.3, 2), apart / 3);
  return {
    arms: [arm, arm],
    legs: [leg, leg],
    lean: between(-10, isSquatting ? 40 : 15),
    twist: 0,
    isPlain: false,
  };
}

const KINDS: readonly (readonly [(random: Random) => Posture, number])[] = [
  [standing, 15],
  [(random) => striding(random, random.between(0, 0.25)), 22],
  [(random) => striding(random, random.between(0.5, 1)), 10],
  [acting, 29],
  [crouching, 7],
  [boxing, 13],
  [jumping, 9],
];

export function randomPosture(random: Random): Posture {
  return (pickWeighted(KINDS, random.next()) ?? standing)(random);
}
