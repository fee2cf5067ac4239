import { remembered } from "../base/remembered.ts";
import { movedBy, ORIGIN, type Point } from "../pixels/geometry.ts";
import { partOfAnchor } from "./anchor-parts.ts";
import { type BodyPlan, hasLabel, type LabelSet, labelOf, labelsIn, NO_LABEL } from "./body-plan.ts";
import type { Frame } from "./model.ts";

const made = new WeakMap<Frame, Map<string, Frame>>();

/**
 * A frame whose head and anchors have gone along with some parts that were moved. Its planes are still the
 * template's, since a dressed pixel reads them at the place that it came from.
 */
export function shiftedFrame(frame: Frame, plan: BodyPlan, parts: LabelSet, by: Point): Frame {
  const ofFrame = remembered(made, frame, () => new Map());
  return remembered(ofFrame, `${parts} ${by.x} ${by.y}`, (): Frame => {
    const carried = <T extends Point>(anchor: string, point: T): T =>
      hasLabel(parts, labelOf(plan, partOfAnchor(anchor, plan))) ? movedBy(point, by) : point;
    const anchors = Object.entries(frame.anchors).map(([name, at]) => [name, carried(name, at)]);
    const shifts = new Map(frame.shifts);
    for (const label of labelsIn(parts)) shifts.set(label, movedBy(shifts.get(label) ?? ORIGIN, by));
    return {
      ...frame,
      head: carried("head", frame.head),
      anchors: Object.fromEntries(anchors),
      shifts,
      unshifted: frame.unshifted ?? frame,
    };
  });
}

/** The label that a frame has at a place in its cell, once its shifted parts have moved. */
export function labelAtPlace({ label, width, shifts }: Frame, x: number, y: number): number {
  const before = (by: Point): number =>
    (x - by.x >= 0 && x - by.x < width && label[(y - by.y) * width + x - by.x]) || NO_LABEL;
  for (const [part, by] of shifts ?? []) if (before(by) === part) return part;
  return shifts?.has(before(ORIGIN)) ? NO_LABEL : before(ORIGIN);
}
