// The people that the labeller learns from: mostly sketched, and some of the rig's builds.

import type { Random } from "../../src/base/random.ts";
import { HEAD } from "../../src/import/labels/humanoid-parts.ts";
import { valueAt } from "../../src/import/labels/measures.ts";
import { humanoidPoses, type Lesson, posesToLearn, REFERENCE_FIGURES, type ReferencePose } from "./poses.ts";
import { restyled } from "./restyle.ts";
import { sketchedPoses } from "./sketch/sketch.ts";

const BATCH = { artists: 4, posesEach: 3, rigged: 4 } as const;

/** Returns a function that makes a batch. */
export function peopleLessons(random: Random): () => Lesson[] {
  const rigged = REFERENCE_FIGURES.map(([build, proportions]) =>
    posesToLearn(build, { proportions, moves: ["combat", "platform"] }, humanoidPoses),
  );
  const riggedPose = (): ReferencePose => {
    const poses = rigged[random.below(rigged.length)];
    const pose = poses[random.below(poses.length)];
    return { ...restyled(pose, random), isPlain: pose.isPlain };
  };
  return () =>
    [
      ...Array.from({ length: BATCH.artists }, () => sketchedPoses(random, BATCH.posesEach)).flat(),
      ...Array.from({ length: BATCH.rigged }, riggedPose),
    ].map((pose) => ({ ...pose, open: openPixelsOf(pose, random) }));
}

/** An import leaves out as much of the head as matches the standing one, which may be none of it. */
function openPixelsOf({ figure, label }: ReferencePose, random: Random): Int32Array {
  const { width, head } = figure;
  const lastRow =
    head.y + head.height * (random.chance(0.2) ? random.between(-0.2, 0.6) : random.between(0.6, 1.1));
  const reach = 1 + random.below(2);
  return figure.pixels.filter((index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    for (let dy = -reach; dy <= reach && y < lastRow; dy += reach)
      for (let dx = -reach; dx <= reach; dx += reach)
        if (valueAt(figure, label, x + dx, y + dy) > HEAD) return true;
    return y >= lastRow;
  });
}
