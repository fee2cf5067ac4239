import { twinName } from "../../template/body-plan.ts";
import type { CreatureAnimation, CreatureSkeleton, Layer, Pose, PosedFacing } from "./model.ts";

const NO_POSE: Pose = { at: {}, nudge: {}, stamp: {}, widths: {}, edge: {} };

/** A frame's pose. One with a `view` takes all but its `look` from that facing. */
export function poseOf(
  skeleton: CreatureSkeleton,
  animation: CreatureAnimation,
  position: number,
  facing: PosedFacing,
): Pose {
  const pose = layeredPose(skeleton, animation, position, facing);
  const { view, look } = pose;
  return view ? { ...layeredPose(skeleton, animation, position, view), view, look } : pose;
}

/** The rest pose, then `base` or an earlier frame, then the frame's own keys. */
function layeredPose(
  skeleton: CreatureSkeleton,
  animation: CreatureAnimation,
  position: number,
  facing: PosedFacing,
): Pose {
  const withLayer = (pose: Pose, { use, keys, facings }: Layer): Pose => {
    const shaped = use.map((name) => skeleton.shapes.get(name) as Layer).reduce(withLayer, pose);
    const cheats = facings.filter(([names]) => names.includes(facing)).map(([, more]) => more);
    return [keys, ...cheats].reduce(merged, shaped);
  };
  const frame = animation.frames[position];
  const start =
    frame.from === undefined
      ? [skeleton.rest, animation.base].reduce(withLayer, NO_POSE)
      : layeredPose(skeleton, animation, frame.from, facing);
  return withLayer(frame.swap ? swapped(start) : start, frame);
}

function merged(under: Pose, over: Pose): Pose {
  return {
    ...under,
    ...over,
    at: { ...under.at, ...over.at },
    nudge: { ...under.nudge, ...over.nudge },
    stamp: { ...under.stamp, ...over.stamp },
    widths: { ...under.widths, ...over.widths },
    edge: { ...under.edge, ...over.edge },
  };
}

/** The two sides trade places and stamps. Nudges and edges belong to the view, and stay. */
function swapped(pose: Pose): Pose {
  const traded = <T>(table: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(Object.entries(table).map(([name, value]) => [twinName(name), value]));
  return { ...pose, at: traded(pose.at), stamp: traded(pose.stamp), widths: traded(pose.widths) };
}
