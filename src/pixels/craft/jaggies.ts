import type { Point } from "../geometry.ts";
import { type Flaw, PixelRole, type RoleImage, roleAt } from "./drawing.ts";

/** A straight stretch of a contour. */
interface Run {
  readonly start: Point;
  /** How far in from its side of the picture it lies. */
  readonly inset: number;
  readonly form: number;
  length: number;
}

/** How much shorter a dip is than both of its neighbours, and how much longer a spike. */
const DIP = 2;
const SPIKE = 4;
/** Runs this long are flats, and a short one between two of them is a rounded corner. */
const FLAT = 7;

/** Uneven steps in a slope of the silhouette, such as runs of 3, 1 and 3 pixels. */
export function findJaggies(drawing: RoleImage): Flaw[] {
  const { width, height } = drawing;
  const contours = [
    contourOf(drawing, height, width, (line, inset) => ({ x: inset, y: line })),
    contourOf(drawing, height, width, (line, inset) => ({ x: width - 1 - inset, y: line })),
    contourOf(drawing, width, height, (line, inset) => ({ x: line, y: inset })),
    contourOf(drawing, width, height, (line, inset) => ({ x: line, y: height - 1 - inset })),
  ];
  return contours.flatMap((runs) =>
    runs.flatMap((run, position) => {
      // The end runs of a slope are cut short by wherever it turns, so only its inner steps count.
      const slope = runs.slice(Math.max(0, position - 2), position + 3);
      const [before, after] = [runs[position - 1], runs[position + 1]];
      if (!before || !after || !isSlope([before, run, after])) return [];
      const shorter = Math.min(before.length, after.length);
      const isDip = run.length <= shorter - DIP && shorter < FLAT;
      const isSpike =
        slope.length === 5 && isSlope(slope) && run.length >= Math.max(before.length, after.length) + SPIKE;
      const message = `the slope steps ${before.length}-${run.length}-${after.length}`;
      return isDip || isSpike ? [{ ...run.start, kind: "jaggy", message }] : [];
    }),
  );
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
function contourOf(
  drawing: RoleImage,
  lines: number,
  depth: number,
  pointAt: (line: number, inset: number) => Point,
): Run[] {
  const isFigure = ({ x, y }: Point): boolean => {
    const role = roleAt(drawing, x, y);
    return role !== PixelRole.empty && role !== PixelRole.effect;
  };
  const runs: Run[] = [];
  for (let line = 0; line < lines; line++) {
    let inset = 0;
    while (inset < depth && !isFigure(pointAt(line, inset))) inset++;
    const last = runs.at(-1);
    const start = pointAt(line, inset);
    const form = drawing.form[start.y * drawing.width + start.x];
    if (last?.inset === inset && last.form === form) last.length++;
    else runs.push({ start, inset, form, length: 1 });
  }
  return runs.filter(({ inset }) => inset < depth);
}
