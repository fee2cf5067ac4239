import { clamp, type Point } from "../../pixels/geometry.ts";
import type { BodyPlan } from "../body-plan.ts";
import { yawOf } from "../facing.ts";
import { type Anchor, type Anchors, DEPTH_STEPS, type Frame, type Surface } from "../model.ts";
import { anchorsOf } from "./anchors.ts";
import { centreOf, distance, regionsOf } from "./regions.ts";

/** A part seen as a cylinder from `root` to `tip`. */
interface Cylinder {
  readonly root: Anchor;
  readonly tip: Anchor;
  readonly yaw: number;
  /** A limb bends, so its middle is found afresh at each step along it. */
  readonly bends?: boolean;
  /** How far its ends curve away, from 0 for a tube to 1 for a ball. */
  readonly roundness: number;
  /** The most that it bulges toward the viewer, if that is less than it is wide. */
  readonly thickest?: number;
}

const estimated = new WeakMap<Frame, Surface>();

/** A frame's surface planes: its own if they are known, and otherwise worked out once from labels and facing. */
export function surfaceOf(frame: Frame, plan: BodyPlan): Surface {
  if (frame.surface) return frame.surface;
  const surface = estimated.get(frame) ?? estimateSurface(frame, plan);
  estimated.set(frame, surface);
  return surface;
}

function estimateSurface(frame: Frame, plan: BodyPlan): Surface {
  const size = frame.width * frame.height;
  const surface: Surface = {
    along: new Uint8Array(size),
    around: new Int16Array(size),
    depth: new Int16Array(size),
    normalX: new Int8Array(size),
    normalY: new Int8Array(size),
  };
  const regions = regionsOf(frame, plan);
  const anchors = anchorsOf(frame, plan);
  for (const { name } of plan.parts) {
    const points = regions(name);
    if (points.length > 0) wrap(points, cylinderOf(name, points, frame, anchors), frame.width, surface);
  }
  return surface;
}

function cylinderOf(partName: string, points: readonly Point[], frame: Frame, anchors: Anchors): Cylinder {
  const [kind, side] = partName.split("_");
  const yaw = yawOf(frame.facing);
  const { neck, hip } = anchors;
  const upright = (depth: number, x = centreOf(points)?.x ?? 0): Pick<Cylinder, "root" | "tip"> => ({
    root: { x, y: 0, depth },
    tip: { x, y: 1, depth },
  });

  switch (kind) {
    case "head":
      return {
        ...upright(0, frame.head.x + frame.head.width / 2),
        yaw: yawOf(frame.head.facing),
        roundness: 0.9,
      };
    case "torso":
      return { root: neck, tip: hip, yaw, roundness: 0.3, thickest: frame.head.width * 0.25 };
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

/** Writes one part's pixels into the planes. */
function wrap(points: readonly Point[], cylinder: Cylinder, width: number, surface: Surface): void {
  const { root, tip, yaw, roundness } = cylinder;
  const length = distance(root, tip);
  const axis = length < 0.5 ? { x: 0, y: 1 } : { x: (tip.x - root.x) / length, y: (tip.y - root.y) / length };
  const lengthwise = points.map(({ x, y }) => (x - root.x) * axis.x + (y - root.y) * axis.y);
  const crosswise = points.map(({ x, y }) => (x - root.x) * axis.y - (y - root.y) * axis.x);
  const [start, end] = rangeOf(lengthwise);
  const whole = rangeOf(crosswise);
  const wholeRadius = Math.max(-whole[0], whole[1]);

  for (const [position, { x, y }] of points.entries()) {
    const isLevel = (_: number, other: number): boolean =>
      Math.abs(lengthwise[other] - lengthwise[position]) < 0.75;
    const [near, far] = cylinder.bends ? rangeOf(crosswise.filter(isLevel)) : [-wholeRadius, wholeRadius];
    const radius = (far - near) / 2;
    const across = (crosswise[position] - (near + far) / 2) / radius;
    const along = (lengthwise[position] - start) / (end - start);
    const endward = (along * 2 - 1) * roundness * Math.sqrt(1 - across ** 2);
    const bulge =
      Math.min(radius, cylinder.thickest ?? radius) * Math.sqrt(Math.max(0, 1 - across ** 2 - endward ** 2));

    const index = Math.floor(y) * width + Math.floor(x);
    surface.along[index] = Math.round(along * 255);
    surface.around[index] = ((Math.round(yaw - (Math.asin(across) * 180) / Math.PI) + 540) % 360) - 180;
    surface.depth[index] = Math.round((root.depth + (tip.depth - root.depth) * along + bulge) * DEPTH_STEPS);
    surface.normalX[index] = Math.round(clamp(across * axis.y + endward * axis.x, -1, 1) * 127);
    surface.normalY[index] = Math.round(clamp(across * axis.x - endward * axis.y, -1, 1) * 127);
  }
}

/** From the near edge of the lowest pixel to the far edge of the highest. */
function rangeOf(centres: readonly number[]): [number, number] {
  const lowest = centres.reduce((least, value) => Math.min(least, value));
  const highest = centres.reduce((most, value) => Math.max(most, value));
  return [lowest - 0.5, highest + 0.5];
}
