import { mean } from "../base/statistics.ts";
import type { Point } from "../pixels/geometry.ts";
import { type BodyPlan, labelOf, NO_LABEL } from "./body-plan.ts";
import type { DrawnFrame } from "./model.ts";

/** The centres of a frame's pixels, by part. */
export type Regions = (partName: string) => readonly Point[];

export function partRegionsOf({ label, width }: DrawnFrame, plan: BodyPlan): Regions {
  const byLabel = new Map<number, Point[]>();
  for (let index = 0; index < label.length; index++) {
    if (label[index] === NO_LABEL) continue;
    const points = byLabel.get(label[index]) ?? [];
    points.push({ x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 });
    byLabel.set(label[index], points);
  }
  return (partName) => byLabel.get(labelOf(plan, partName)) ?? [];
}

export function centreOf(points: readonly Point[]): Point | undefined {
  if (points.length === 0) return undefined;
  return { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
}

/** The centre of the points that score within `slack` of the lowest. */
export function centreOfLowest(
  points: readonly Point[],
  score: (point: Point) => number,
  slack: number,
): Point | undefined {
  const lowest = points.reduce((least, point) => Math.min(least, score(point)), Number.POSITIVE_INFINITY);
  return centreOf(points.filter((point) => score(point) <= lowest + slack));
}
