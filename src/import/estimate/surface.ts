import type { Point } from "../../pixels/geometry.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import { yawOf } from "../../template/facing.ts";
import type { Anchors, DrawnFrame, Surface } from "../../template/model.ts";
import { centreOf, partRegionsOf } from "../../template/regions.ts";
import { type EstimatedBone, headCentre } from "./bones.ts";
import { creatureCylinders } from "./creature.ts";
import { type Cylinder, wrap } from "./cylinder.ts";

export function estimateSurface(frame: DrawnFrame, anchors: Anchors, plan: BodyPlan): Surface {
  const size = frame.width * frame.height;
  const surface: Surface = {
    along: new Uint8Array(size),
    around: new Int16Array(size),
    depth: new Int16Array(size),
    normalX: new Int8Array(size),
    normalY: new Int8Array(size),
  };
  const regions = partRegionsOf(frame, plan);
  const cylinderOf = isHumanoid(plan)
    ? (name: string, points: readonly Point[]): Cylinder => humanCylinder(name, points, frame, anchors)
    : creatureCylinders(frame, plan);
  for (const { name } of plan.parts) {
    const points = regions(name);
    if (points.length > 0) wrap(points, cylinderOf(name, points), frame.width, surface);
  }
  return surface;
}

function humanCylinder(
  partName: string,
  points: readonly Point[],
  frame: DrawnFrame,
  anchors: Anchors,
): Cylinder {
  const [kind, side] = partName.split("_");
  const yaw = yawOf(frame.facing);
  const { neck, hip } = anchors;
  const upright = (depth: number, x = centreOf(points)?.x ?? 0): EstimatedBone => ({
    root: { x, y: 0, depth },
    tip: { x, y: 1, depth },
  });

  switch (kind) {
    case "head":
      return {
        ...upright(0, headCentre(frame).x),
        yaw: yawOf(frame.head.facing),
        roundness: 0.9,
      };
    case "torso":
      return {
        root: neck,
        tip: hip,
        yaw,
        roundness: 0.3,
        thickest: frame.head.width * 0.25,
        endsAtTip: true,
      };
    case "arm":
      return {
        root: anchors[`shoulder_${side}`],
        tip: anchors[`hand_${side}`],
        yaw,
        bends: true,
        roundness: 0.2,
      };
    case "leg": {
      const knee = anchors[`knee_${side}`];
      const root = { x: (hip.x + knee.x) / 2, y: Math.min(hip.y, knee.y), depth: knee.depth };
      return { root, tip: anchors[`foot_${side}`], yaw, bends: true, roundness: 0 };
    }
    default:
      return { ...upright(anchors[partName]?.depth ?? 0), yaw, roundness: 0.6 };
  }
}
