import { add, rotate, scale, toCorner, UP, type Vector, ZERO } from "../../pixels/vector.ts";
import type { View } from "../../template/camera.ts";
import { isSmall } from "../measurements.ts";
import type { Spine } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import type { Puppet, SolvedJoint } from "./joints.ts";

/** The ends of the trunk and the chin lie on pixel corners, so that a body that only moves keeps its pixels. */
export interface SolvedSpine {
  readonly hip: SolvedJoint;
  readonly neck: SolvedJoint;
  /** Where the head stands. */
  readonly head: SolvedJoint;
  /** The depth of the trunk, from which the layers of the limbs are counted. */
  readonly layer: number;
  /** Clockwise quarter turns of the head, when the spine is nearer level than upright. */
  readonly turns: number;
}

/** The share of a twist of the chest that the hips follow. */
const HIP_TWIST = 0.3;
/** The head carries a lean on by this share, and sinks half as far, or it would look perched. */
const CRANE = 0.3;
/** The head stays upright until the spine is this many times more level than upright. */
const LYING_SLOPE = 1.5;
/** A spine with a smaller share of its length across the view points along it, and its head shows face on. */
const LEAST_ACROSS = 0.5;
/** The height of the hip of the poses' figure when it sits on the ground. */
const SEAT = 3;

export function solveSpine(puppet: Puppet, { hipHeight }: Spine, pose: RigPose, view: View): SolvedSpine {
  const { build, strideScale } = puppet;
  const { hip = ZERO } = pose.at;
  const orientBy =
    (twist: number) =>
    (offset: Vector): Vector =>
      rotate(rotate(rotate(offset, 0, 2, twist), 1, 0, pose.tilt), 1, 2, pose.lean);
  const chest = orientBy(pose.twist);
  const head = add(pose.at.head ?? ZERO, build.head ? orientBy(0)(build.head) : ZERO);

  const size = build.hip_height / hipHeight;
  // A bob of one pixel stays one pixel on any build; only larger moves are scaled.
  const bob = Math.abs(hip[1]);
  const rise = Math.sign(hip[1]) * (bob <= 1 ? bob : Math.max(1, bob * size));
  // Whatever its legs, a build is seated when the poses' figure is. A hip that goes lower goes into the ground.
  const sunk = Math.max(0, SEAT - hipHeight - hip[1]) * size;
  const height = Math.max(build.hip_height + rise + sunk, seatHeight(puppet)) - sunk;
  const position: Vector = [hip[0] * size, height, hip[2] * strideScale];
  const spine = chest(scale(UP, Math.max(2, build.trunk.length - pose.squash)));
  const hipAt = toCorner(add(view.origin, view.project(position)));
  const spineAt = toCorner(view.project(spine));
  const isLying = liesAcross(spine, view);
  const lyingTurns = spineAt[0] > 0 ? 1 : 3;
  const standingTurns = spineAt[1] > 0 ? 2 : 0;
  const neck = { position: add(position, spine), at: add(hipAt, spineAt), orient: chest };
  const crane: Vector =
    isLying || isSmall(build) ? ZERO : [spineAt[0] * CRANE, Math.abs(spineAt[0]) * CRANE * 0.5, 0];
  return {
    hip: { position, at: hipAt, orient: orientBy(pose.twist * HIP_TWIST) },
    neck,
    head: {
      position: add(neck.position, head),
      at: add(neck.at, toCorner(add(crane, view.project(head)))),
      orient: chest,
    },
    layer: hipAt[2] + spineAt[2] / 2,
    turns: isLying ? lyingTurns : standingTurns,
  };
}

/** Judged before the spine is projected and rounded, so that a head turns alike on every build and under every camera. */
function liesAcross(spine: Vector, view: View): boolean {
  const [across, down, near] = view.orient(spine);
  const level = Math.sqrt(across * across + near * near);
  return level > LYING_SLOPE * Math.abs(down) && Math.abs(across) > level * LEAST_ACROSS;
}

/** How low the hip can go before a thigh sinks into the ground. */
function seatHeight({ skeleton, build }: Puppet): number {
  const legs = skeleton.limbs.filter(({ stands }) => stands).map(({ kind }) => build.limbs[kind]);
  return Math.max(
    0,
    ...legs.map(({ root, widths, root_depth = widths[0] }) => Math.floor(root_depth / 2) - root[1]),
  );
}
