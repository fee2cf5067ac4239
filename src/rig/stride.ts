import { sum } from "../base/statistics.ts";
import { type Vector, ZERO } from "../pixels/vector.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import type { RigPose } from "./pose/model.ts";

type Poses = readonly RigPose[];

/** A difference in pixels that is only rounding. */
const ALIKE = 1e-6;

/**
 * How long each facing's stride is, as a share of the profile's. A pose may cheat one to keep the legs apart, and
 * the ground must then go by as much slower. Facings that stride as the profile does are left out.
 * @param strips one for each of the eight facings.
 */
export function strideShares(
  strips: readonly Poses[],
  feet: readonly string[],
  loop: boolean,
): Partial<Record<Facing, number>> {
  const profile = strips[FACINGS.indexOf("side")];
  const shares = FACINGS.flatMap((facing, index) => {
    const pushes = feet.flatMap((foot) => {
      const [own, usual] = [strips[index], profile].map((poses) => pushesOf(poses, foot, loop));
      // A foot that skims the ground on its way forward pushes nothing.
      return usual.flatMap((whole = 0, step) =>
        whole > 0 && own[step] !== undefined ? { whole, part: own[step] } : [],
      );
    });
    const [whole, part] = [sum(pushes.map((push) => push.whole)), sum(pushes.map((push) => push.part))];
    return Math.abs(part - whole) > ALIKE ? [[facing, Math.max(0, part / whole)]] : [];
  });
  return Object.fromEntries(shares);
}

/** How far back a foot goes from each frame to the next, if it is planted in both. */
function pushesOf(poses: Poses, foot: string, loop: boolean): (number | undefined)[] {
  // It is the end of a limb, or a joint that is placed directly.
  const places = poses.map(({ limbs, at }): Vector => limbs[foot]?.at ?? at[foot] ?? ZERO);
  const ground = Math.min(...places.map(([, up]) => up));
  return places.slice(0, loop ? undefined : -1).map(([, up, forward], step) => {
    const [, nextUp, nextForward] = places[(step + 1) % places.length];
    return up === ground && nextUp === ground ? forward - nextForward : undefined;
  });
}
