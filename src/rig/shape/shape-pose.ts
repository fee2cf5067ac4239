import { mapValues } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { clamp } from "../../pixels/geometry.ts";
import { add, roundEvenly, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import { twinName } from "../../template/body-plan.ts";
import type { Joint, Shape, Skeleton } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import { scalePose } from "../pose/scale.ts";
import { physiqueOf } from "./physique.ts";
import { legBulkOf, thickened } from "./shape.ts";

/** In shares of the height at which it stands: a trunk lies on the ground below the first, and is up by the second. */
const [LYING, STANDING] = [0.55, 0.8];
/** The share of that height that shorter legs may take away. */
const LOWEST = 0.3;
/** Sends a pair's half pixels outward on both sides. */
const OUTWARD = 0.01;

/**
 * A creature's pose in its proportions.
 * @param stride what the steps of a gait are multiplied by. Absent, it is not moving over the ground.
 */
export function shapePose(
  pose: RigPose,
  rest: RigPose,
  skeleton: Skeleton,
  shape: Shape,
  stride?: number,
): RigPose {
  const { size, bulk } = shape;
  const { trunk, neck, legs, grounded } = physiqueOf(skeleton);
  const lifts = liftsOf(pose, rest, skeleton, shape);
  const places = skeleton.joints.map((joint): [string, Vector] => {
    const { name, on } = joint;
    const [own, usual] = [pose.at[name] ?? ZERO, rest.at[name] ?? ZERO];
    const [outward, up, forward] = own.map((value, axis) => resized(value, usual[axis], size));
    const stepped = stride && grounded.has(name) ? usual[2] * size + (own[2] - usual[2]) * stride : forward;
    const lift = lifts[name] - meanOf(on, lifts);
    return [name, add([outward, up + lift, stepped], swellOf(joint, usual, skeleton, bulk))];
  });
  const widths = mapValues(pose.widths, (own, piece) => {
    const isPiece = ({ name }: { name: string }): boolean => name === piece;
    const more = [...trunk, ...neck].some(isPiece) ? bulk : legs.some(isPiece) ? legBulkOf(bulk) : 0;
    const thick = own.map((width) => thickened(width, size, more));
    const foot = legs.find(isPiece)?.joints.at(-1);
    if (!foot || !grounded.has(foot) || !skeleton.plan.feet.includes(foot)) return thick;
    // A leg's round end must not show beneath its foot.
    const ankle = Math.max(own[own.length - 1], Math.round(2 * heightsOf(rest, skeleton)[foot] * size));
    return thick.with(-1, Math.min(thick[thick.length - 1], ankle));
  });
  return {
    ...scalePose(pose, skeleton, size),
    at: Object.fromEntries(places),
    nudge: mapValues(pose.nudge, (by, name) => {
      const [x, y] = rest.nudge[name] ?? [0, 0];
      return by && [resized(by[0], x, size), resized(by[1], y, size)];
    }),
    widths,
  };
}

/** What moved by whole pixels still does, or the pieces of a body that bobs would each step at their own moment. */
function resized(value: number, usual: number, size: number): number {
  const moved = value - usual;
  if (!Number.isInteger(moved)) return value * size;
  return usual * size + Math.sign(moved) * Math.max(1, Math.round(Math.abs(moved) * size));
}

/** A thicker trunk sets its legs further apart, and carries its head, its tail and its saddle further out. */
function swellOf({ name, on }: Joint, usual: Vector, skeleton: Skeleton, bulk: number): Vector {
  const { carriers, legJoints } = physiqueOf(skeleton);
  const isPaired = (joint: string): boolean => twinName(joint) !== joint;
  if (legJoints.has(name)) return isPaired(name) && !on.some(isPaired) ? [bulk / 3 + OUTWARD, 0, 0] : ZERO;
  if (carriers.has(name) || on.length === 0 || !on.every((parent) => carriers.has(parent))) return ZERO;
  const [outward, up, forward] = unit(usual, ZERO).map((share) => roundEvenly((share * bulk) / 2));
  // A heavy beast's head is sunk between its shoulders.
  return [outward, name === headJointOf(skeleton) ? 0 : up, forward];
}

/** By joint: how much higher it is for the legs' length, or for a thicker trunk that lies on the ground. */
function liftsOf(pose: RigPose, rest: RigPose, skeleton: Skeleton, shape: Shape): Record<string, number> {
  const { trunk, feet, grounded } = physiqueOf(skeleton);
  const [heights, usual] = [pose, rest].map((one) => heightsOf(one, skeleton));
  const spine = trunk.flatMap(({ joints }) => joints);
  const standsAt = Math.max(1, meanOf(spine, usual));
  const longer = Math.max(shape.legLength, -Math.round(LOWEST * standsAt * shape.size));
  const shareAt = (height: number): number => clamp((height / standsAt - LYING) / (STANDING - LYING), 0, 1);
  const ofSpine = Object.fromEntries(
    spine.map((name) => {
      const share = shareAt(heights[name]);
      return [name, roundEvenly(longer * share + Math.trunc(shape.bulk / 2) * (1 - share))];
    }),
  );
  const ofTrunk = meanOf(spine, ofSpine);
  const head = headJointOf(skeleton);
  const isFoot = (name: string): boolean =>
    skeleton.plan.feet.includes(name) || feet.some(({ joints }) => joints.includes(name));

  const lifts: Record<string, number> = {};
  const liftOf = ({ name, on }: Joint): number => {
    const inherited = meanOf(on, lifts);
    if (name in ofSpine) return ofSpine[name];
    // A head that is down to graze stays down.
    if (name === head) return inherited - roundEvenly(inherited * (1 - shareAt(heights[name])));
    if (!grounded.has(name)) return inherited;
    // Legs in the air reach up from the trunk.
    if (heights[name] > meanOf(spine, heights))
      return roundEvenly(ofTrunk + (isFoot(name) ? longer : longer / 2));
    const bearsFoot = skeleton.joints.some((other) => other.on.includes(name) && isFoot(other.name));
    const isKnee = on.length === 0 && !isFoot(name) && !bearsFoot;
    return isKnee ? roundEvenly(ofTrunk / 2) : inherited;
  };
  for (const joint of skeleton.joints) lifts[joint.name] = liftOf(joint);
  return lifts;
}

function headJointOf({ pieces, head }: Skeleton): string | undefined {
  return pieces.find(({ name }) => name === head)?.joints[0];
}

function heightsOf({ at }: RigPose, { joints }: Skeleton): Record<string, number> {
  const heights: Record<string, number> = {};
  for (const { name, on } of joints) heights[name] = meanOf(on, heights) + (at[name]?.[1] ?? 0);
  return heights;
}

function meanOf(names: readonly string[], values: Readonly<Record<string, number>>): number {
  return mean(names.map((name) => values[name]));
}
