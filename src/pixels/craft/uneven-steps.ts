import type { Box, Point } from "../geometry.ts";

/** A straight stretch of a contour. */
interface Run {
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
  /** The runs beyond those two, where the slope goes on. */
  readonly outer: readonly Run[];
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
      const outer = slope.length === 5 && isSlope(slope) ? [slope[0], slope[4]] : [];
      if (isDip || outer.length > 0) steps.push({ before, run, after, outer, isDip, onward, outward });
    }
    return steps;
  });
}

/**
 * A slope that has one pitch on both sides of the step. Between two pitches the step is a bend, as at a shoulder or
 * where hair falls straight and then flares, and a flat is an edge of its own, such as a blade's.
 */
export function breaksARhythm({ before, run, after, outer, isDip }: UnevenStep): boolean {
  const lengths = [before, after, ...(isDip ? [] : outer)].map(({ length }) => length);
  const spread = Math.max(...lengths) - Math.min(...lengths);
  return Math.max(run.length, ...lengths) < FLAT && spread <= (isDip ? 1 : 0);
}

/** The pixel of the contour that, once moved out by one, lengthens a dip or shortens a spike. */
export function gapOf({ before, run, after, isDip, onward }: UnevenStep): Point {
  const runsInward = after.inset > before.inset;
  const { start, length } = isDip ? (runsInward ? after : before) : run;
  const along = runsInward ? 0 : length - 1;
  return { x: start.x + onward.x * along, y: start.y + onward.y * along };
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
