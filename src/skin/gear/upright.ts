import { mapValues } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { MUZZLE } from "../../template/anchor-parts.ts";
import { type BodyPlan, type LabelSet, labelOf, NO_LABEL } from "../../template/body-plan.ts";
import { boxOfLabels } from "../../template/centroid.ts";
import { yawOf } from "../../template/facing.ts";
import { type Floor, floorOf } from "../../template/floor.ts";
import { trailIn } from "../../template/holding.ts";
import {
  type Anchor,
  type Anchors,
  DEPTH_STEPS,
  type Frame,
  type Head,
  type Surface,
} from "../../template/model.ts";
import { backOf } from "./back.ts";

/**
 * A frame as gear sees it. A figure that lies down is turned upright here, so that gear is only ever worked
 * out for an upright one; the pen turns it back.
 */
export interface UprightPose {
  /** Clockwise quarter turns from here to the screen. */
  readonly turns: number;
  readonly anchors: Anchors;
  readonly head: Head;
  /** The depth of the head's centre. */
  readonly headDepth: number;
  /** Which way the chest and the hips face, in degrees as `yawOf` gives them. */
  readonly chestYaw: number;
  readonly hipYaw: number;
  readonly surface: Surface;
  /** The middle of a level trunk's spine, unless it is belly up. */
  readonly back?: Anchor;
  /** The middle of the muzzle, if the plan has one and it shows. */
  readonly muzzle?: Anchor;
  /** The parts that a weapon may take away, and that gear therefore draws through. */
  readonly trail: LabelSet;
  /** On screen, and not turned. */
  readonly floor?: Floor;
}

const poses = new WeakMap<Frame, UprightPose>();

export function uprightPoseOf(frame: Frame, plan: BodyPlan): UprightPose {
  return poses.get(frame) ?? remembered(poses, frame, () => readPose(frame, plan));
}

function readPose(frame: Frame, plan: BodyPlan): UprightPose {
  const turns = frame.head.turns ?? 0;
  const { surface, anchors: onScreen } = frame;
  const anchors: Anchors = turns === 0 ? onScreen : mapValues(onScreen, (anchor) => unturn(anchor, turns));
  const yawAt = (anchor: Anchor | undefined): number =>
    anchor?.aim ? (Math.atan2(anchor.aim[0], anchor.aim[2]) * 180) / Math.PI : yawOf(frame.facing);

  // The head's rim is as deep as its centre.
  const rim = leastDepth(frame.label, surface.depth, labelOf(plan, plan.headParts[0]));
  const headDepth = Number.isFinite(rim) ? rim / DEPTH_STEPS : 0;
  const label = labelOf(plan, MUZZLE);
  const box = label === NO_LABEL ? undefined : boxOfLabels(frame, 1 << label);
  const back = plan.spine === "level" ? backOf(frame, plan) : undefined;
  return {
    turns,
    back: back && unturn(back, turns),
    muzzle: box && unturn({ x: box.x + box.width / 2, y: box.y + box.height / 2, depth: headDepth }, turns),
    anchors,
    head: uprightHead(frame.head, turns),
    headDepth,
    chestYaw: yawAt(anchors.neck),
    hipYaw: yawAt(anchors.hip),
    surface,
    trail: trailIn(frame, plan),
    floor: floorOf(frame),
  };
}

function leastDepth(labels: Uint8Array, depths: Int16Array, label: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (let index = labels.indexOf(label), last = labels.lastIndexOf(label); index <= last; index++) {
    if (labels[index] === label && depths[index] < least) least = depths[index];
  }
  return least;
}

function unturn(anchor: Anchor, turns: number): Anchor {
  if (turns === 0) return anchor;
  const { x, y, depth, aim } = anchor;
  return unturn({ x: y, y: -x, depth, aim: aim && [aim[1], -aim[0], aim[2]] }, turns - 1);
}

function uprightHead({ x, y, width, height, facing, tip }: Head, turns: number): Head {
  if (turns === 0) return { x, y, width, height, facing, tip };
  return uprightHead({ x: y, y: -x - width, width: height, height: width, facing }, turns - 1);
}
