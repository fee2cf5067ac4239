import { add, scale, type Vector, ZERO } from "../../pixels/vector.ts";
import type { View } from "../../template/camera.ts";
import type { Build, Skeleton } from "../model.ts";
import type { PoseFile, RigPose } from "../pose/model.ts";
import type { StampSets } from "../stamps.ts";

/** A build, ready to be posed. */
export interface Puppet {
  readonly skeleton: Skeleton;
  readonly stamps: StampSets;
  readonly build: Build;
  /** What forward distances over the ground are multiplied by. */
  readonly strideScale: number;
  /** Whether it moves over the ground, as in a walk. */
  readonly travels: boolean;
  /** Pixels toward the tip from the first hand to the second, on the figure that poses are written for. */
  readonly secondGrip: number;
  readonly stow: PoseFile["stow"];
  /** The hands that are on a mount's reins. */
  readonly reins?: readonly string[];
}

export interface SolvedJoint {
  /** In the figure's own [right, up, forward]. */
  readonly position: Vector;
  /** On screen, as [right, down, near] from the ground under the pivot. */
  readonly at: Vector;
  /** Turns an offset as the body has turned there. */
  orient(offset: Vector): Vector;
}

export type SolvedJoints = Map<string, SolvedJoint>;

export const unturned = (offset: Vector): Vector => offset;

/** Adds the joints that a pose places directly. A left one is measured outward, as its twin is. */
export function placeJoints({ joints }: Skeleton, pose: RigPose, view: View, solved: SolvedJoints): void {
  const ground: SolvedJoint = { position: ZERO, at: view.origin, orient: unturned };
  for (const { name, on, profile } of joints) {
    const parents = on.length > 0 ? on.map((parent) => solved.get(parent) as SolvedJoint) : [ground];
    const middleOf = (key: "position" | "at"): Vector =>
      scale(parents.map((parent) => parent[key]).reduce(add), 1 / parents.length);
    const [{ orient }] = parents;
    const [outward, up, forward] = pose.at[name] ?? ZERO;
    const offset = orient([name.endsWith("_l") ? -outward : outward, up, forward]);
    const [nudgeX, nudgeY] = pose.nudge[name] ?? [0, 0];
    const drawn = add(view.project(offset, profile), [nudgeX, nudgeY, 0]);
    solved.set(name, { position: add(middleOf("position"), offset), at: add(middleOf("at"), drawn), orient });
  }
}
