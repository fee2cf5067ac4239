import type { Box, Point } from "../geometry.ts";

/** A straight stretch of a contour. */
interface Run {
  readonly start: Point;
  /** How far in from its side of the picture it lies. */
  readonly inset: number;
  readonly form: number;
  readonly length: number;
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

const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
].map((outward) => ({ outward, onward: { x: Math.abs(outward.y), y: Math.abs(outward.x) } }));

/** The runs of the contour that was traced last. Nearly all are even, so they are not made into objects. */
const columns: number[] = [];
const rows: number[] = [];
const insets: number[] = [];
const forms: number[] = [];
const lengths: number[] = [];

/** Uneven steps in the slopes of a silhouette, such as runs of 3, 1 and 3 pixels. */
export function unevenSteps(box: Box, formAt: FormAt): UnevenStep[] {
  const steps: UnevenStep[] = [];
  for (const { outward, onward } of SIDES) {
    const count = traceContour(box, formAt, outward, onward);
    for (let position = 1; position < count - 1; position++) {
      const shorter = Math.min(lengths[position - 1], lengths[position + 1]);
      const isDip = lengths[position] <= shorter - DIP && shorter < FLAT;
      const isLong = lengths[position] >= Math.max(lengths[position - 1], lengths[position + 1]) + SPIKE;
      if (!(isDip || isLong) || !isSlope(position - 1, position + 1)) continue;
      // The end runs of a slope are cut short by wherever it turns, so only its inner steps count.
      const goesOn = position >= 2 && position + 2 < count && isSlope(position - 2, position + 2);
      if (!isDip && !goesOn) continue;
      const outer = goesOn ? [runAt(position - 2), runAt(position + 2)] : [];
      const [before, run, after] = [runAt(position - 1), runAt(position), runAt(position + 1)];
      steps.push({ before, run, after, outer, isDip, onward, outward });
    }
  }
  return steps;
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

function runAt(at: number): Run {
  return { start: { x: columns[at], y: rows[at] }, inset: insets[at], form: forms[at], length: lengths[at] };
}

/** Whether some runs are of one form, and each lies one pixel further the same way. */
function isSlope(first: number, last: number): boolean {
  const step = insets[first + 1] - insets[first];
  for (let at = first + 1; at <= last; at++)
    if (forms[at] !== forms[first] || insets[at] - insets[at - 1] !== step) return false;
  return Math.abs(step) === 1;
}

/** Finds the runs of the silhouette as seen from one side, and returns how many there are. */
function traceContour(box: Box, formAt: FormAt, outward: Point, onward: Point): number {
  const lines = onward.x ? box.width : box.height;
  const depth = onward.x ? box.height : box.width;
  // Points elsewhere hold fractions, and `| 0` keeps these loops in whole numbers.
  const outX = outward.x | 0;
  const outY = outward.y | 0;
  const left = (box.x + (outX > 0 ? box.width - 1 : 0)) | 0;
  const top = (box.y + (outY > 0 ? box.height - 1 : 0)) | 0;
  let count = 0;
  let isRunning = false;
  for (let line = 0; line < lines; line++) {
    let x = outX === 0 ? left + line : left;
    let y = outY === 0 ? top + line : top;
    let inset = 0;
    let form = -1;
    for (; inset < depth; inset++, x -= outX, y -= outY) {
      form = formAt(x, y);
      if (form >= 0) break;
    }
    if (isRunning && insets[count - 1] === inset && forms[count - 1] === form) lengths[count - 1]++;
    else if (form >= 0) {
      columns[count] = x;
      rows[count] = y;
      insets[count] = inset;
      forms[count] = form;
      lengths[count++] = 1;
    }
    isRunning = form >= 0;
  }
  return count;
}
