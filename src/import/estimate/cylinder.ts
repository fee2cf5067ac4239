import { angleBetween, clamp, distance, type Point } from "../../pixels/geometry.ts";
import type { Anchor, Surface } from "../../template/model.ts";
import { DEPTH_STEPS } from "../../template/model.ts";

/** A part seen as a cylinder from `root` to `tip`. */
export interface Cylinder {
  readonly root: Anchor;
  readonly tip: Anchor;
  readonly yaw: number;
  /** A limb bends, so its middle is found afresh at each step along it. */
  readonly bends?: boolean;
  /** Pixels in the row past the tip count as its end, so that a few stray ones do not stretch the part. */
  readonly endsAtTip?: boolean;
  /** How far its ends curve away, from 0 for a tube to 1 for a ball. */
  readonly roundness: number;
  /** The most that it bulges toward the viewer, if that is less than it is wide. */
  readonly thickest?: number;
  /** For a part that does not stand upright: where `around` is 0, in the figure's own terms. */
  readonly underside?: readonly [forward: number, up: number];
  /** The stretch of it that shows, when that is not 0 to 1. */
  readonly shows?: readonly [from: number, to: number];
  /** For a part that curls: each pixel's place along it, from 0 to 1. */
  readonly along?: readonly number[];
}

/** How far above the level a sprite is taken to be seen from, in radians. */
const PITCH = 0.4;
/** In pixels. On a shorter part, even a narrow last row is much of its shape. */
const SHORTEST_TRIMMED = 6;

/** Writes one part's pixels into the planes. */
export function wrap(points: readonly Point[], cylinder: Cylinder, width: number, surface: Surface): void {
  const { root, tip, yaw, roundness, shows: [from, to] = [0, 1] } = cylinder;
  const length = distance(root, tip);
  const axis = length < 0.5 ? { x: 0, y: 1 } : { x: (tip.x - root.x) / length, y: (tip.y - root.y) / length };
  const lengthwise = points.map(({ x, y }) => (x - root.x) * axis.x + (y - root.y) * axis.y);
  const crosswise = points.map(({ x, y }) => (x - root.x) * axis.y - (y - root.y) * axis.x);
  const [start, furthest] = rangeOf(lengthwise);
  const isTrimmed = cylinder.endsAtTip && furthest - start >= SHORTEST_TRIMMED;
  const end = isTrimmed ? clamp(length, furthest - 1, furthest) : furthest;
  const whole = rangeOf(crosswise);
  const wholeRadius = Math.max(-whole[0], whole[1]);

  for (const [position, { x, y }] of points.entries()) {
    const isLevel = (_: number, other: number): boolean =>
      Math.abs(lengthwise[other] - lengthwise[position]) < 0.75;
    const [near, far] = cylinder.bends ? rangeOf(crosswise.filter(isLevel)) : [-wholeRadius, wholeRadius];
    const radius = (far - near) / 2;
    const across = (crosswise[position] - (near + far) / 2) / radius;
    const along = cylinder.along?.[position] ?? Math.min(1, (lengthwise[position] - start) / (end - start));
    const endward = (along * 2 - 1) * roundness * Math.sqrt(1 - across ** 2);
    const bulge =
      Math.min(radius, cylinder.thickest ?? radius) * Math.sqrt(Math.max(0, 1 - across ** 2 - endward ** 2));
    const normalX = clamp(across * axis.y + endward * axis.x, -1, 1);
    const normalY = clamp(across * axis.x - endward * axis.y, -1, 1);
    const degrees = cylinder.underside
      ? degreesFromUnderside(normalX, normalY, yaw, cylinder.underside)
      : yaw - (Math.asin(across) * 180) / Math.PI;

    const index = Math.floor(y) * width + Math.floor(x);
    surface.along[index] = Math.round((from + (to - from) * along) * 255);
    surface.around[index] = angleBetween(Math.round(degrees), 0);
    surface.depth[index] = Math.round((root.depth + (tip.depth - root.depth) * along + bulge) * DEPTH_STEPS);
    surface.normalX[index] = Math.round(normalX * 127);
    surface.normalY[index] = Math.round(normalY * 127);
  }
}

function degreesFromUnderside(
  normalX: number,
  normalY: number,
  yaw: number,
  underside: readonly number[],
): number {
  const normalZ = Math.sqrt(Math.max(0, 1 - normalX ** 2 - normalY ** 2));
  const up = normalY * Math.cos(PITCH) + normalZ * Math.sin(PITCH);
  const near = normalZ * Math.cos(PITCH) - normalY * Math.sin(PITCH);
  const [sin, cos] = [Math.sin((yaw * Math.PI) / 180), Math.cos((yaw * Math.PI) / 180)];
  const [forward, right] = [normalX * sin + near * cos, near * sin - normalX * cos];
  const under = (forward * underside[0] + up * underside[1]) / (Math.hypot(...underside) || 1);
  return (Math.atan2(right, under) * 180) / Math.PI;
}

/** From the near edge of the lowest pixel to the far edge of the highest. */
export function rangeOf(centres: readonly number[]): [number, number] {
  const lowest = centres.reduce((least, value) => Math.min(least, value));
  const highest = centres.reduce((most, value) => Math.max(most, value));
  return [lowest - 0.5, highest + 0.5];
}
