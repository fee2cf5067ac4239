import { remembered } from "../base/remembered.ts";
import type { Box, Point } from "../pixels/geometry.ts";
import { hasLabel, KEPT_LABEL, type LabelSet, NO_LABEL } from "./body-plan.ts";
import type { Frame } from "./model.ts";

/** One label's pixels in a frame: how many, their columns and rows summed, and their edges. */
interface Extent {
  count: number;
  columns: number;
  rows: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const surveyed = new WeakMap<Frame, (Extent | undefined)[]>();

/** The mean column and row of some parts' pixels, if the frame shows any. */
export function centroidOf(frame: Frame, labels: LabelSet): Point | undefined {
  const all = extentOf(frame, labels);
  return all && { x: all.columns / all.count, y: all.rows / all.count };
}

/** The smallest box around some parts' pixels, if the frame shows any. */
export function boxOfLabels(frame: Frame, labels: LabelSet): Box | undefined {
  const all = extentOf(frame, labels);
  return (
    all && { x: all.left, y: all.top, width: all.right - all.left + 1, height: all.bottom - all.top + 1 }
  );
}

function extentOf(frame: Frame, labels: LabelSet): Extent | undefined {
  const byLabel = remembered(surveyed, frame, () => survey(frame));
  let all: Extent | undefined;
  for (let label = 0; label < byLabel.length; label++) {
    const extent = byLabel[label];
    if (!extent || !hasLabel(labels, label)) continue;
    if (all) include(all, extent);
    else all = { ...extent };
  }
  return all;
}

function include(all: Extent, more: Extent): void {
  all.count += more.count;
  all.columns += more.columns;
  all.rows += more.rows;
  all.left = Math.min(all.left, more.left);
  all.top = Math.min(all.top, more.top);
  all.right = Math.max(all.right, more.right);
  all.bottom = Math.max(all.bottom, more.bottom);
}

function survey({ label, width, height, shifts }: Frame): (Extent | undefined)[] {
  const byLabel = Array<Extent | undefined>(KEPT_LABEL + 1).fill(undefined);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (label[index] === NO_LABEL) continue;
      byLabel[label[index]] ??= { count: 0, columns: 0, rows: 0, left: x, top: y, right: x, bottom: y };
      const extent = byLabel[label[index]] as Extent;
      extent.count++;
      extent.columns += x;
      extent.rows += y;
      extent.bottom = y;
      if (x < extent.left) extent.left = x;
      if (x > extent.right) extent.right = x;
    }
  }
  for (const [part, { x, y }] of shifts ?? []) {
    const extent = byLabel[part];
    if (!extent) continue;
    const { count, columns, rows, left, top, right, bottom } = extent;
    byLabel[part] = {
      count,
      columns: columns + count * x,
      rows: rows + count * y,
      left: left + x,
      top: top + y,
      right: right + x,
      bottom: bottom + y,
    };
  }
  return byLabel;
}
