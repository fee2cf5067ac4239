import type { Point } from "../pixels/geometry.ts";
import { hasLabel, type LabelSet } from "./body-plan.ts";
import type { Frame } from "./model.ts";

/** The mean column and row of some parts' pixels, if the frame shows any. */
export function centroidOf({ label, width }: Frame, labels: LabelSet): Point | undefined {
  let count = 0;
  let columns = 0;
  let rows = 0;
  for (let index = 0; index < label.length; index++) {
    if (!hasLabel(labels, label[index])) continue;
    count++;
    columns += index % width;
    rows += Math.floor(index / width);
  }
  return count === 0 ? undefined : { x: columns / count, y: rows / count };
}
