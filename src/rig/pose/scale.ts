import { roundEvenly, scale, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Skeleton } from "../model.ts";
import type { Reach, RigPose } from "./model.ts";

/** Scales the distances in a pose that no limb's or trunk's length accounts for. */
export function scalePose(pose: RigPose, { spine, limbs }: Skeleton, factor: number): RigPose {
  if (factor === 1) return pose;
  const { squash, smear, flash } = pose;
  const scaled = (offset: Vector): Vector => scale(offset, factor);
  const places = Object.entries(pose.at).map(([name, at = ZERO]) => [
    name,
    spine && name === "hip" ? at : scaled(at),
  ]);
  const reaches = limbs.map(({ name, stands }): [string, Reach] => {
    const reach = pose.limbs[name];
    const [outward, up, forward] = reach.at;
    const at: Vector = stands ? [outward * factor, up, forward] : reach.at;
    return [name, { ...reach, at, nudge: reach.nudge && scaled(reach.nudge) }];
  });
  return {
    ...pose,
    at: Object.fromEntries(places),
    limbs: Object.fromEntries(reaches),
    // A breath of one row stays one row on a larger build.
    squash: Math.abs(squash) === 1 && factor > 1 ? squash : roundEvenly(squash * factor),
    altitude: pose.altitude && Math.round(pose.altitude * factor),
    smear: smear && { at: smear.at, through: smear.through.map(scaled), width: smear.width * factor },
    flash: flash && { ...flash, offset: scaled(flash.offset) },
  };
}
