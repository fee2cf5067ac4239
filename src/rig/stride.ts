import { sum } from "../base/statistics.ts";
import { type Vector, ZERO } from "../pixels/vector.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import type { RigPose } from "./pose/model.ts";

/** A difference in pixels that is only rounding. */
const ALIKE = 1e-6;

/**
 * How long each facing's stride is, as a share of the profile's. A pose may cheat one to keep the legs apart, and
 * the ground must then go by as much slower. Facings that stride as the profile does are left out.
 * @param poses a strip of them for each of the eight facings.
 */
export function strideShares(
  poses: readonly (readonly RigPose[])[],
  feet: readonly string[],
  loop: boolean,
): Partial<Record<Facing, number>> {
  const profile = poses[FACINGS.indexOf("side")];
  const holds = feet.flatMap((foot) => {
    const heights = profile.map((pose) => placeOf(pose, foot)[1]);
    const isPlanted = (position: number): boolean => heights[position] === Math.min(...heights);
    return profile
      .map((_, from) => ({ foot, from, to: (from + 1) % profile.length }))
      .filter(({ from, to }) => (loop || to > from) && isPlanted(from) && isPlanted(to));
  });
  // A foot that skims the ground on its way forward pushes nothing.
  const backward = (strip: readonly RigPose[], { foot, from, to }: (typeof holds)[number]): number =>
    placeOf(strip[from], foot)[2] - placeOf(strip[to], foot)[2];
  const pushes = holds.filter((hold) => backward(profile, hold) > 0);
  const strideOf = (strip: readonly RigPose[]): number => sum(pushes.map((push) => backward(strip, push)));
  const whole = strideOf(profile);
  return Object.fromEntries(
    FACINGS.flatMap((facing, index) => {
      const own = strideOf(poses[index]);
      return Math.abs(own - whole) > ALIKE ? [[facing, Math.max(0, own / whole)]] : [];
    }),
  );
}

/** A foot is the end of a limb, or a joint that is placed directly. */
function placeOf(pose: RigPose, foot: string): Vector {
  return pose.limbs[foot]?.at ?? pose.at[foot] ?? ZERO;
}
