import { clamp } from "../../pixels/geometry.ts";
import { add, scale, subtract, ZERO } from "../../pixels/vector.ts";
import { twinName } from "../../template/body-plan.ts";
import { type Facing, facingAtYaw, twinOf, yawOf } from "../../template/facing.ts";
import { leftHanded, type Poser } from "./inherit.ts";
import { keysIn, type PoseLayer, type Reach, type RigPose } from "./model.ts";

/** The numbers that an overlay adds to a pose's, besides the shifts of `hip` and `head`. */
export const ADDED_KEYS = ["lean", "tilt", "twist", "squash", "nod", "cock"] as const;

/** A posture's or a stance's tables, to be laid over an animation. */
export interface Overlay {
  readonly always: readonly PoseLayer[];
  readonly holds: Readonly<Record<string, readonly PoseLayer[]>>;
  readonly isLeftHanded: boolean;
}

/** In degrees of lean: from here an overlay adds less, and at the next nothing, so that a figure still lies flat. */
const FADES_FROM = 25;
const GONE_BY = 70;
/** Nor does it take a lean past this, where the head would be turned face down. */
const STEEPEST = 45;
/** A hip that has dropped further than this, in pixels, is sitting or kneeling. */
const LOW_HIP = -3;

export function withOverlay(pose: RigPose, overlay: Overlay, poser: Poser, facing: Facing): RigPose {
  const { always, holds, isLeftHanded } = overlay;
  const layers = [
    ...always,
    ...(pose.hold !== undefined && Object.hasOwn(holds, pose.hold) ? holds[pose.hold] : []),
  ];
  if (layers.length === 0) return pose;
  const seen = facingAtYaw(yawOf(pose.view ?? facing) + pose.turn);
  const over = isLeftHanded
    ? leftHanded(poser.restUnder(layers, twinOf(seen)))
    : poser.restUnder(layers, seen);
  const rest = poser.restUnder([], seen);

  const named = keysIn(layers).flatMap(({ limbs = {} }) => Object.keys(limbs));
  const limbs = named
    .map((name) => (isLeftHanded ? twinName(name) : name))
    .filter((name) => !pose.limbs[name].free)
    .map((name) => [name, following(over.limbs[name], pose.limbs[name], rest.limbs[name])]);
  const share = pose.spin ? 0 : clamp((GONE_BY - Math.abs(pose.lean)) / (GONE_BY - FADES_FROM), 0, 1);
  const sums = Object.fromEntries(
    ADDED_KEYS.map((key) => [key, pose[key] + Math.round((over[key] - rest[key]) * share)]),
  );
  const at = { ...pose.at };
  for (const joint of ["hip", "head"]) {
    const shift = subtract(over.at[joint] ?? ZERO, rest.at[joint] ?? ZERO);
    // A figure that sits or kneels is on the ground already.
    const isLow = joint === "hip" && (at.hip ?? ZERO)[1] < LOW_HIP;
    if (!isLow && shift.some((part) => part !== 0)) at[joint] = add(at[joint] ?? ZERO, scale(shift, share));
  }
  return {
    ...pose,
    ...sums,
    lean: Math.min(sums.lean, Math.max(pose.lean, STEEPEST)),
    at,
    nudge: nudged(pose, over, rest),
    look: pose.look === rest.look ? over.look : pose.look,
    face: pose.face === rest.face ? over.face : pose.face,
    limbs: { ...pose.limbs, ...Object.fromEntries(limbs) },
  };
}

/** A joint moves as far from the overlay's nudge as the pose moved it from the rest pose's. */
function nudged(pose: RigPose, over: RigPose, rest: RigPose): RigPose["nudge"] {
  const moved = Object.keys(over.nudge).filter((joint) => over.nudge[joint] !== rest.nudge[joint]);
  const sums = moved.map((joint) => {
    const [own, laid, usual] = [pose, over, rest].map(({ nudge }) => nudge[joint] ?? [0, 0]);
    return [joint, [own[0] + laid[0] - usual[0], own[1] + laid[1] - usual[1]]];
  });
  return { ...pose.nudge, ...Object.fromEntries(sums) };
}

/** A hold that gives a place but no direction leaves a strike as it is, and only draws it in toward that place. */
function following(held: Reach, own: Reach, rest: Reach): Reach {
  const { follow = 0 } = held;
  if (own.to)
    return held.to && !held.point && follow > 0 ? { ...own, to: add(held.to, scale(own.to, follow)) } : held;
  const swing = scale(subtract(own.at, rest.at), follow);
  return { ...held, at: add(held.at, swing), to: held.to && add(held.to, swing) };
}
