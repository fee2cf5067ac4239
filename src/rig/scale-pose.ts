import type { Vector } from "../template/model.ts";
import type { Pose } from "./pose.ts";
import type { Reach } from "./pose-file.ts";
import type { Skeleton } from "./skeleton.ts";
import { roundEvenly, scale } from "./vector.ts";

/** Scales the distances in a pose that no limb's length accounts for. */
export function scalePose({ body, limbs }: Pose, { limbs: named, kinds }: Skeleton, factor: number): Pose {
  const { head, squash, smear, flash } = body;
  const scaled = (offset: Vector): Vector => scale(offset, factor);
  const reaches = Object.entries(limbs).map(([name, reach]): [string, Reach] => {
    const [outward, up, forward] = reach.at;
    const at: Vector = kinds[named[name].kind].stands ? [outward * factor, up, forward] : reach.at;
    return [name, { ...reach, at, nudge: reach.nudge && scaled(reach.nudge) }];
  });
  return {
    body: {
      ...body,
      head: scaled(head),
      squash: roundEvenly(squash * factor),
      smear: smear && {
        at: smear.at,
        through: [scaled(smear.through[0]), scaled(smear.through[1]), scaled(smear.through[2])],
        width: smear.width * factor,
      },
      flash: flash && { ...flash, offset: scaled(flash.offset) },
    },
    limbs: Object.fromEntries(reaches),
  };
}
