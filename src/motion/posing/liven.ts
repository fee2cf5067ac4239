import type { Action } from "../analysis/action.ts";
import { gap, SIDES } from "../space.ts";
import { FIGURE, type FigurePose } from "./figure.ts";

/** In pixels: a loop in which nothing moves this far would round to one frame, and one that moves less is still. */
const SHOWS = 1.5;
const STILL = 0.03;

/** A breath that is smaller than a pixel becomes a bob of one, at the clip's own pace. */
export function enlivened(
  { loops, take: { bodies } }: Action,
  poses: readonly FigurePose[],
): readonly FigurePose[] {
  const [first] = poses;
  // A figure that stands tall has lost the smallest dips of its hips already.
  const sunkAt = (at: number): number => (bodies[0].chest[1] - bodies[at].chest[1]) * FIGURE.leg;
  const moved = poses.map(({ hip, hands, feet, lean }, at) =>
    Math.max(
      Math.abs(sunkAt(at)),
      gap(hip, first.hip) + Math.abs(lean - first.lean) / 10,
      ...SIDES.flatMap((side) => [
        gap(hands[side].to, first.hands[side].to),
        gap(feet[side].at, first.feet[side].at),
      ]),
    ),
  );
  const most = Math.max(...moved);
  if (!loops || most >= SHOWS || most < STILL) return poses;
  const rises = sunkAt(moved.indexOf(most)) < -STILL;
  // Only a bob of one pixel stays one on a large build, so a figure that is lower than that breathes with its chest.
  const isLow = Math.abs(first.hip[1]) > 1.5;
  return poses.map((_, at) => {
    const dip = Number(moved[at] > most / 2 !== rises);
    return isLow ? { ...first, squash: dip } : { ...first, hip: [first.hip[0], -dip, first.hip[2]] };
  });
}
