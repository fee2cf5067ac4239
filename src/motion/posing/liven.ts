import { add } from "../../pixels/vector.ts";
import { gap, SIDES } from "../space.ts";
import type { FigurePose } from "./figure.ts";

/** In pixels: a loop in which nothing moves this far would round to one frame, and one that moves less is still. */
const SHOWS = 1.5;
const STILL = 0.03;

/** A breath that is smaller than a pixel becomes a bob of one, at the clip's own pace. */
export function enlivened(poses: readonly FigurePose[], loops: boolean): readonly FigurePose[] {
  const [first] = poses;
  const moved = poses.map(({ hip, hands, feet, lean }) =>
    Math.max(
      gap(hip, first.hip) + Math.abs(lean - first.lean) / 10,
      ...SIDES.flatMap((side) => [
        gap(hands[side].to, first.hands[side].to),
        gap(feet[side].at, first.feet[side].at),
      ]),
    ),
  );
  const most = Math.max(...moved);
  if (!loops || most >= SHOWS || most < STILL) return poses;
  const furthest = poses[moved.indexOf(most)];
  const way = furthest.hip[1] > first.hip[1] + STILL ? 1 : -1;
  const isSeated = first.hip[1] < -3.5;
  const hip = [first.hip[0], Math.round(first.hip[1]), first.hip[2]] as const;
  return poses.map((_, at) => {
    const share = Number(moved[at] > most / 2);
    return isSeated ? { ...first, squash: share } : { ...first, hip: add(hip, [0, way * share, 0]) };
  });
}
