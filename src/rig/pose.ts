import { labelOf, partOf } from "../template/body-plan.ts";
import { type Facing, twinOf } from "../template/facing.ts";
import type { Vector } from "../template/model.ts";
import type { BodyKeys, PoseFile, PoseKeys, PoseLayer, Reach } from "./pose-file.ts";
import type { Skeleton } from "./skeleton.ts";
import { ZERO } from "./vector.ts";

/** One frame in one facing, with nothing left to inherit. */
export interface Pose {
  readonly body: Required<Omit<BodyKeys, "smear" | "flash">> & Pick<BodyKeys, "smear" | "flash">;
  readonly limbs: Readonly<Record<string, Reach>>;
}

export function poseOf(
  skeleton: Skeleton,
  file: PoseFile,
  position: number,
  facing: Facing,
  build: string,
): Pose {
  const pose = inheritedPose(skeleton, file, position, facing, build);
  if (pose.body.swap.length === 0) return pose;
  const swaps = (name: string): boolean => pose.body.swap.includes(skeleton.limbs[name].kind);
  return { body: pose.body, limbs: swapTwins(pose.limbs, skeleton, swaps) };
}

/** Lays a frame's keys over the earlier frame that it starts from, or else over the file's base. */
function inheritedPose(
  skeleton: Skeleton,
  file: PoseFile,
  position: number,
  facing: Facing,
  build: string,
): Pose {
  const frame = file.frames[position];
  const sourceFacing = frame.mirror ? twinOf(facing) : facing;
  const source =
    frame.from === undefined
      ? withLayer(restPose(skeleton), file.base, sourceFacing, build)
      : withoutEffects(inheritedPose(skeleton, file, frame.from, sourceFacing, build));
  return withLayer(frame.mirror ? mirrorPose(source, skeleton) : source, frame, facing, build);
}

function restPose({ head, limbs, kinds }: Skeleton): Pose {
  return {
    body: {
      hip: ZERO,
      head: ZERO,
      lean: 0,
      tilt: 0,
      twist: 0,
      turn: 0,
      look: 0,
      squash: 0,
      swap: [],
      face: head.face,
    },
    limbs: Object.fromEntries(Object.entries(limbs).map(([name, { kind }]) => [name, kinds[kind].rest])),
  };
}

function withoutEffects({ body, limbs }: Pose): Pose {
  return { body: { ...body, smear: undefined, flash: undefined }, limbs };
}

function withLayer(pose: Pose, layer: PoseLayer, facing: Facing, build: string): Pose {
  let result = withKeys(pose, layer);
  for (const [names, keys] of layer.facings) {
    if (names.includes(facing)) result = withKeys(result, keys);
  }
  const own = layer.builds.find(({ name }) => name === build);
  return own ? withLayer(result, own, facing, build) : result;
}

function withKeys(pose: Pose, keys: PoseKeys): Pose {
  const limbs = { ...pose.limbs };
  for (const name in keys.limbs) limbs[name] = { ...limbs[name], ...keys.limbs[name] };
  return { body: { ...pose.body, ...keys.body }, limbs };
}

function mirrorPose({ body, limbs }: Pose, skeleton: Skeleton): Pose {
  const across = ([right, up, forward]: Vector): Vector => [-right, up, forward];
  return {
    body: {
      ...body,
      hip: across(body.hip),
      head: across(body.head),
      tilt: -body.tilt,
      twist: -body.twist,
      turn: -body.turn,
      look: -body.look,
    },
    limbs: swapTwins(limbs, skeleton, () => true),
  };
}

function swapTwins(
  limbs: Pose["limbs"],
  { plan }: Skeleton,
  swaps: (name: string) => boolean,
): Pose["limbs"] {
  const sourceOf = (name: string): string => (swaps(name) && partOf(plan, labelOf(plan, name))?.twin) || name;
  return Object.fromEntries(Object.keys(limbs).map((name) => [name, limbs[sourceOf(name)] ?? limbs[name]]));
}
