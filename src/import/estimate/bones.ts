import { sum } from "../../base/statistics.ts";
import { distance, type Point } from "../../pixels/geometry.ts";
import type { BodyPlan, Part } from "../../template/body-plan.ts";
import { figurePartsOf, labelOf, partOf, rootOf } from "../../template/body-plan.ts";
import { looksLeft, yawOf } from "../../template/facing.ts";
import type { DrawnFrame } from "../../template/model.ts";
import type { Regions } from "../../template/regions.ts";
import { centreOf, centreOfLowest, partRegionsOf } from "../../template/regions.ts";
import type { Cylinder } from "./cylinder.ts";
import { rangeOf } from "./cylinder.ts";

/** The line through a part, from `along` 0 to `along` 1. */
export type EstimatedBone = Pick<Cylinder, "root" | "tip">;

type Line = readonly [root: Point, tip: Point];

/** In head widths: from the middle of a level body to its ends, and to its sides. */
const REACH = { forward: 0.6, sideways: 0.25 } as const;

/** Beside 1 for a trunk whose pixels lie in a line. */
const FACING_WEIGHT = 0.5;

/** The bones of the parts that show, and always the root's, worked out from which part grows from which. */
export function bonesOf(frame: DrawnFrame, plan: BodyPlan): ReadonlyMap<string, EstimatedBone> {
  const regions = partRegionsOf(frame, plan);
  const yaw = (yawOf(frame.facing) * Math.PI) / 180;
  const length = plan.spine === "level" ? frame.head.width * REACH.forward * Math.cos(yaw) : 0;
  const width = frame.head.width * REACH.sideways * Math.sin(yaw);

  const trunk = rootOf(plan);
  const [chest, rump] = trunkLine(frame, plan, regions(trunk.name));
  const bones = new Map([
    [trunk.name, { root: { ...chest, depth: length }, tip: { ...rump, depth: -length } }],
  ]);
  for (const part of figurePartsOf(plan)) {
    if (part === trunk || regions(part.name).length === 0) continue;
    const side = part.twin === undefined ? 0 : part.name.endsWith("_r") ? 1 : -1;
    const depth = (isAtTheFront(part, plan) ? length : -length) + side * width;
    const [root, tip] = lineOf(part, frame, plan, regions);
    bones.set(part.name, { root: { ...root, depth }, tip: { ...tip, depth } });
  }
  return bones;
}

/** A part's parent, that part's parent, and so on to the root. */
export function ancestorsOf(plan: BodyPlan, name: string): string[] {
  const parent = partOf(plan, labelOf(plan, name))?.parent;
  return parent === undefined ? [] : [parent, ...ancestorsOf(plan, parent)];
}

function isAtTheFront({ name }: Part, plan: BodyPlan): boolean {
  return [...plan.headParts, ...plan.strikers].some(
    (other) => other === name || ancestorsOf(plan, other).includes(name),
  );
}

export function headCentre({ head }: DrawnFrame): Point {
  return { x: head.x + head.width / 2, y: head.y + head.height / 2 };
}

function trunkLine(frame: DrawnFrame, { spine }: BodyPlan, points: readonly Point[]): Line {
  const head = headCentre(frame);
  const centre = centreOf(points);
  if (!centre) return [head, { x: head.x, y: head.y + 1 }];
  if (spine === "upright" || frame.facing === "up") return lineAlong(points, { x: 0, y: 1 });
  if (frame.facing === "down") return lineAlong(points, { x: 0, y: -1 });

  // The way in which the pixels spread most, away from the head. The rounder they lie, the more the facing says.
  const moment = (first: keyof Point, second: keyof Point): number =>
    sum(points.map((point) => (point[first] - centre[first]) * (point[second] - centre[second])));
  const [skew, flatness] = [2 * moment("x", "y"), moment("x", "x") - moment("y", "y")];
  const angle = Math.atan2(skew, flatness) / 2;
  const length = Math.hypot(skew, flatness) / (moment("x", "x") + moment("y", "y") || 1);
  const backward = looksLeft(frame.facing) ? 1 : -1;
  const agreement =
    Math.cos(angle) * (centre.x - head.x + backward * frame.head.width) +
    Math.sin(angle) * (centre.y - head.y);
  const spread = agreement < 0 ? -length : length;
  const axis = { x: Math.cos(angle) * spread + backward * FACING_WEIGHT, y: Math.sin(angle) * spread };
  const size = Math.hypot(axis.x, axis.y) || 1;
  return lineAlong(points, { x: axis.x / size, y: axis.y / size });
}

function lineOf({ name, twin }: Part, frame: DrawnFrame, plan: BodyPlan, regions: Regions): Line {
  const points = regions(name);
  const farthestFrom = (from: Point): Point =>
    centreOfLowest(points, (point) => -distance(point, from), 1) as Point;
  const [face] = plan.headParts;
  if (name === face || plan.feet.includes(name)) return lineAlong(points, { x: 0, y: 1 });

  const parent = ancestorsOf(plan, name)
    .map(regions)
    .find((pixels) => pixels.length > 0);
  if (!parent) return lineAlong(points, { x: 0, y: 1 });
  if (ancestorsOf(plan, face).includes(name)) return [headCentre(frame), centreOf(parent) as Point];

  // A thigh lies on the body and touches it all round, so a leg is known from its other end.
  const end = centreOf(plan.parts.flatMap((other) => (other.parent === name ? regions(other.name) : [])));
  if (twin !== undefined && end) return [farthestFrom(end), end];
  const middle = centreOf(parent) as Point;
  const gap = (point: Point): number =>
    parent.reduce((least, other) => Math.min(least, distance(point, other)), Number.POSITIVE_INFINITY);
  const root = centreOfLowest(points, (point) => gap(point) + distance(point, middle) / 2, 0.75) as Point;
  return [root, farthestFrom(root)];
}

/** Through the centre of some pixels, from one end of them to the other. */
function lineAlong(points: readonly Point[], axis: Point): Line {
  const centre = centreOf(points) as Point;
  const reaches = points.map(({ x, y }) => (x - centre.x) * axis.x + (y - centre.y) * axis.y);
  const at = (reach: number): Point => ({ x: centre.x + axis.x * reach, y: centre.y + axis.y * reach });
  const [first, last] = rangeOf(reaches);
  return [at(first), at(last)];
}
