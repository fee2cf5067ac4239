// The four-legged animals that the labeller learns from: the rigs' own, pulled out of shape and given coats.

import type { Random } from "../../src/base/random.ts";
import { distortElastically } from "../../src/import/creature/elastic-distortion.ts";
import { standInChinOf } from "../../src/import/creature/measure.ts";
import { isSymmetricView, Light, type TrainingExample } from "../../src/import/labels/figure.ts";
import { valueAt } from "../../src/import/labels/measures.ts";
import { partTableOf } from "../../src/import/labels/part-table.ts";
import { distort, mirrorExample } from "../../src/import/learning/distort.ts";
import { sidesOf } from "../../src/pixels/geometry.ts";
import { QUADRUPED } from "../../src/template/plans.ts";
import { creaturePoses, type Lesson, posesToLearn, REFERENCE_ANIMALS, SHADE_LIGHT } from "./poses.ts";

const BATCH = 10;
const PARTS = partTableOf(QUADRUPED);
/** The body lengths that animals are redrawn at, in pixels. */
const LENGTHS = { least: 12, most: 36 } as const;

/** Returns a function that makes a batch. */
export function animalLessons(random: Random): () => Lesson[] {
  const rigged = REFERENCE_ANIMALS.map(([build, proportions]) =>
    posesToLearn(build, { proportions }, creaturePoses),
  );
  return () =>
    Array.from({ length: BATCH }, () => {
      const poses = rigged[random.below(rigged.length)];
      const pose = poses[random.below(poses.length)];
      const { figure, label } = reshaped(pose, random);
      const light = recoated({ figure, label }, random);
      const { head } = standInChinOf({ ...figure, values: light }, figure.facing, figure.stature);
      const drawn = { ...figure, light, head, headFacing: figure.facing };
      return { figure: drawn, label, isPlain: pose.isPlain, open: figure.pixels };
    });
}

function reshaped(pose: TrainingExample, random: Random): TrainingExample {
  const example = isSymmetricView(pose.figure) && random.chance(0.5) ? mirrorExample(pose, PARTS) : pose;
  const own = example.figure.stature.length;
  const length = random.between(Math.max(LENGTHS.least, own * 0.55), Math.min(LENGTHS.most, own * 1.25));
  if (random.chance(0.5)) return distortElastically(example, length, random);
  const factor = (): number => (length / own) * random.between(0.75, 1.3);
  const stretched = distort(example, {
    width: factor(),
    head: factor(),
    torso: factor(),
    legs: factor(),
    lean: 0,
  });
  const stature = { length, width: (example.figure.stature.width * length) / own };
  return { ...stretched, figure: { ...stretched.figure, stature } };
}

/** Other shades, perhaps patches, fewer inner lines, and the outline that resizing has dropped. */
function recoated({ figure }: TrainingExample, random: Random): Uint8Array {
  const { width, height, stature } = figure;
  const shade = random.between(120, 215);
  const innerLine = random.chance(0.3) ? shade : Light.ink;
  const patches = Array.from({ length: random.chance(0.4) ? random.below(8) : 0 }, () => ({
    x: random.between(0, width),
    y: random.between(0, height),
    radius: random.between(0.05, 0.3) * stature.length,
  }));
  const patchShare = random.between(0.45, 0.9);
  return figure.light.map((light, index) => {
    if (light === Light.none) return light;
    const [x, y] = [index % width, Math.floor(index / width)];
    if (sidesOf(x, y).some((side) => valueAt(figure, figure.light, side.x, side.y) === Light.none))
      return Light.ink;
    if (light === Light.ink) return innerLine;
    const isPatched = patches.some((patch) => Math.hypot(x - patch.x, y - patch.y) < patch.radius);
    return Math.max(
      Light.darkestFill + 1,
      (light === SHADE_LIGHT ? shade : light) * (isPatched ? patchShare : 1),
    );
  });
}
