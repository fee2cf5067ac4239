import { cheapest } from "../../base/lists.ts";
import { distance, type Point } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { labelOf, partOf, rootOf } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import { yawOf } from "../../template/facing.ts";
import type { Anchor, Anchors, DrawnFrame } from "../../template/model.ts";
import { centreOf, partRegionsOf } from "../../template/regions.ts";
import { ancestorsOf, bonesOf, type EstimatedBone } from "./bones.ts";
import type { Cylinder } from "./cylinder.ts";

/** How far along a level trunk the hips are. */
const HIP_ALONG = 0.8;
/** Seen end on, the near end of a level trunk hides much of the rest. */
const TRUNK_SHOWN: Partial<Record<Facing, Cylinder["shows"]>> = { down: [0, 0.45], up: [0.4, 1] };

/**
 * For any body plan: `neck` and `hip`, and an anchor named for each other part that shows. A foot's is its
 * middle, and any other's is its root.
 */
export function creatureAnchors(frame: DrawnFrame, plan: BodyPlan): Anchors {
  const bones = bonesOf(frame, plan);
  const regions = partRegionsOf(frame, plan);
  const trunkName = rootOf(plan).name;
  const trunk = bones.get(trunkName) as EstimatedBone;
  const yaw = (yawOf(frame.facing) * Math.PI) / 180;
  const aim: Vector = [Math.sin(yaw), 0, Math.cos(yaw)];
  const ofParts = [...bones]
    .filter(([name]) => name !== trunkName && name !== plan.headParts[0])
    .map(([name, bone]) => [name, between(bone, plan.feet.includes(name) ? 0.5 : 0)]);
  return {
    ...Object.fromEntries(ofParts),
    neck: { ...trunk.root, ...centreOf(regions("neck")), aim },
    hip: { ...between(trunk, plan.spine === "level" ? HIP_ALONG : 1), aim },
  };
}

/** Returns a function from a part that shows to its shape. */
export function creatureCylinders(
  frame: DrawnFrame,
  plan: BodyPlan,
): (name: string, points: readonly Point[]) => Cylinder {
  const bones = bonesOf(frame, plan);
  const yaw = yawOf(frame.facing);
  const [face] = plan.headParts;
  return (name, points) => {
    const middle = { ...(centreOf(points) as Point), depth: 0 };
    const bone = bones.get(name) ?? { root: middle, tip: middle };
    const { parent, twin } = partOf(plan, labelOf(plan, name)) ?? {};
    if (name === face) return { ...bone, yaw: yawOf(frame.head.facing), roundness: 0.9 };
    if (twin !== undefined || !bones.has(name)) return { ...bone, yaw, bends: true, roundness: 0.2 };
    if (parent === undefined && plan.spine === "upright") return { ...bone, yaw, roundness: 0.5 };

    const isOnTheFace = ancestorsOf(plan, name).includes(face);
    const isEndOn = frame.facing === "down" || frame.facing === "up";
    const isLoose = parent !== undefined && !plan.headParts.includes(name);
    return {
      ...bone,
      yaw,
      bends: !isEndOn || isLoose,
      roundness: isEndOn && !isLoose ? 0.9 : 0.2,
      underside: isOnTheFace || (isEndOn && parent === undefined) ? [0, -1] : undersideOf(bone, yaw),
      shows: parent === undefined ? TRUNK_SHOWN[frame.facing] : undefined,
      along: isLoose ? walkedFrom(bone.root, points) : undefined,
    };
  };
}

function between({ root, tip }: EstimatedBone, share: number): Anchor {
  const at = (axis: keyof Point | "depth"): number => root[axis] + (tip[axis] - root[axis]) * share;
  return { x: at("x"), y: at("y"), depth: at("depth") };
}

/** It is below a bone that runs backward, in front of one that hangs, and behind one that rises. */
function undersideOf({ root, tip }: EstimatedBone, yaw: number): Cylinder["underside"] {
  const sideways = Math.sin((yaw * Math.PI) / 180);
  const forward = Math.abs(sideways) > 0.5 ? (tip.x - root.x) / sideways : -1;
  return [tip.y - root.y, forward];
}

/** From 0 to 1 for each pixel: how far it is from the root by way of the others, which follows a curled tail. */
function walkedFrom(root: Point, points: readonly Point[]): number[] {
  // A step across a gap, where something hides the part, counts this many times over.
  const gapCost = 3;
  const costOf = (length: number): number => (length < 1.5 ? length : length * gapCost);
  const walked = points.map((point) => costOf(distance(point, root)));
  const open = new Set(points.keys());
  while (open.size > 0) {
    const nearest = cheapest([...open], (other) => walked[other]);
    open.delete(nearest);
    for (const other of open)
      walked[other] = Math.min(
        walked[other],
        walked[nearest] + costOf(distance(points[nearest], points[other])),
      );
  }
  const longest = walked.reduce((most, length) => Math.max(most, length));
  return walked.map((length) => (length + 0.5) / (longest + 1));
}
