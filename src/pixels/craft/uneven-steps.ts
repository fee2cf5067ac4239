import type { Box, Point } from "../geometry.ts";

/** A straight stretch of a contour. */
export interface Run {
  readonly start: Point;
  /** How far in from its side of the picture it lies. */
  readonly inset: number;
  readonly form: number;
  length: number;
}

/** A run that breaks the rhythm of its slope. */
export interface UnevenStep {
  readonly before: Run;
  readonly run: Run;
  readonly after: Run;
  /** It is too short, and not too long. */
  readonly isDip: boolean;
  /** One pixel along the contour, and one out from it. */
  readonly onward: Point;
  readonly outward: Point;
}

/** Which form a pixel belongs to, or −1 if it is outside the silhouette. */
export type FormAt = (x: number, y: number) => number;

/** How much shorter a dip is than both of its neighbours, and how much longer a spike. */
const DIP = 2;
const SPIKE = 4;
/** Runs this long are flats, and a short one between two of them is a rounded corner. */
const FLAT = 7;

const OUTWARD: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** Uneven steps in the slopes of a silhouette, such as runs of 3, 1 and 3 pixels. */
export function unevenSteps(box: Box, formAt: FormAt): UnevenStep[] {
  return OUTWARD.flatMap((outward) => {
    const onward = { x: Math.abs(outward.y), y: Math.abs(outward.x) };
    const runs = contourOf(box, formAt, outward, onward);
    const steps: UnevenStep[] = [];
    for (let position = 1; position < runs.length - 1; position++) {
      const before = runs[position - 1];
      const run = runs[position];
      const after = runs[position + 1];
      const shorter = Math.min(before.length, after.length);
      const isDip = run.length <= shorter - DIP && shorter < FLAT;
      const isLong = run.length >= Math.max(before.length, after.length) + SPIKE;
      if (!(isDip || isLong) || !isSlope([before, run, after])) continue;
      // The end runs of a slope are cut short by wherever it turns, so only its inner steps count.
      const slope = runs.slice(Math.max(0, position - 2), position + 3);
      if (isDip || (slope.length === 5 && isSlope(slope)))
        steps.push({ before, run, after, isDip, onward, outward });
    }
    return steps;
  });
}

/** Whether the runs are of one form, and each lies one pixel further the same way. */
function isSlope(runs: readonly Run[]): boolean {
  const step = runs[1].inset - runs[0].inset;
  if (runs.some(({ form }) => form !== runs[0].form)) return false;
  return (
    Math.abs(step) === 1 && runs.slice(1).every((run, position) => run.inset - runs[position].inset === step)
  );
}

/** The silhouette as seen from one side. */
function contourOf(box: Box, formAt: FormAt, outward: Point, onward: Point): Run[] {
  const [lines, depth] = onward.x ? [box.width, box.height] : [box.height, box.width];
  const left = box.x + (outward.x > 0 ? box.width - 1 : 0);
  const top = box.y + (outward.y > 0 ? box.height - 1 : 0);
  const { x: outX, y: outY } = outward;
  const runs: Run[] = [];
  for (let line = 0; line < lines; line++) {
    let x = (left + line * onward.x) | 0;
    let y = (top + line * onward.y) | 0;
    let inset = 0;
    let form = -1;
    for (; inset < depth; inset++, x -= outX, y -= outY) {
      form = formAt(x, y);
      if (form >= 0) break;
    }
    const last = runs.at(-1);
    if (last?.inset === inset && last.form === form) last.length++;
    else runs.push({ start: { x, y }, inset, form, length: 1 });
  }
  return runs.filter(({ form }) => form >= 0);
}
