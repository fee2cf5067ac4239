import type { Random } from "../../src/base/random.ts";
import {
  isSymmetricView,
  Light,
  type TrainingExample,
  type UprightFigure,
} from "../../src/import/labels/figure.ts";
import { HUMAN, LIMB_ENDS, LIMBS } from "../../src/import/labels/humanoid-parts.ts";
import { twinSetOf } from "../../src/import/labels/part-table.ts";
import { distort, mirrorExample } from "../../src/import/learning/distort.ts";
import { hasLabel } from "../../src/template/body-plan.ts";
import type { Facing } from "../../src/template/facing.ts";
import { SHADE_LIGHT, SOFT_SHADE_LIGHT } from "./poses.ts";

const LEFT_SIDE = twinSetOf(HUMAN, HUMAN.rightSide);
const CHANCE = {
  looserFacing: 0.3,
  asDrawn: 0.4,
  mirrored: 0.4,
  largeEnds: 0.5,
  inkedArms: 0.2,
  mottled: 0.2,
  shadedLegs: 0.2,
  headSlip: 0.3,
} as const;
/** Of the body's length. */
const TORSO_SHARE = { least: 0.42, most: 0.62 } as const;

/** Many artists turn a figure toward the viewer, so that what they call a profile is the rig's diagonal. */
const LOOSER_FACINGS: Partial<Record<Facing, readonly Facing[]>> = {
  down_side: ["side", "side", "down"],
  up_side: ["up"],
  side: ["down_side"],
};

/** A reference pose as some other artist might have drawn it. */
export function restyled(reference: TrainingExample, random: Random): TrainingExample {
  const turned = random.chance(CHANCE.looserFacing) ? withLooserFacing(reference, random) : reference;
  const shaded = reshade(turned, random);
  const example =
    isSymmetricView(shaded.figure) && random.chance(CHANCE.mirrored) ? mirrorExample(shaded, HUMAN) : shaded;

  if (random.chance(CHANCE.asDrawn)) return withMeasurementNoise(example, random);
  const size = random.between(0.8, 1.25);
  const torsoShare = random.between(TORSO_SHARE.least, TORSO_SHARE.most);
  const distorted = distort(example, {
    width: size * random.between(0.82, 1.2),
    head: random.between(0.85, 1.4),
    torso: size * torsoShare * 2,
    legs: size * (1 - torsoShare) * 2,
    lean: random.between(-0.1, 0.1),
  });
  if (random.chance(CHANCE.largeEnds)) enlargeEnds(distorted);
  outline(distorted.figure);
  if (random.chance(CHANCE.inkedArms)) inkBorders(distorted);
  return withMeasurementNoise(distorted, random);
}

function withLooserFacing(example: TrainingExample, random: Random): TrainingExample {
  const { figure } = example;
  const choices = LOOSER_FACINGS[figure.facing];
  if (!choices || figure.headFacing !== figure.facing) return example;
  const facing = choices[random.below(choices.length)];
  return { ...example, figure: { ...figure, facing, headFacing: facing } };
}

/** Hands and feet take a pixel more of their limbs. */
function enlargeEnds({ figure: { width, pixels }, label }: TrainingExample): void {
  const before = label.slice();
  for (const index of pixels) {
    const end = LIMB_ENDS.get(before[index]);
    if (end && [-width, -1, 1, width].some((step) => before[index + step] === end)) label[index] = end;
  }
}

/** Artists differ in how dark their shades are, where they put them, and how they set far limbs back. */
function reshade({ figure, label }: TrainingExample, random: Random): TrainingExample {
  const shade = random.between(135, 195);
  const softShade = random.between(shade + 15, 225);
  const farLimbs = isSymmetricView(figure)
    ? Light.base
    : [Light.ink, shade, Light.base, Light.base][random.below(4)];
  const legs = random.chance(CHANCE.shadedLegs) ? shade : Light.base;
  const mottling = random.chance(CHANCE.mottled) ? random.between(20, 90) : 0;

  const light = figure.light.slice();
  for (const index of figure.pixels) {
    let value = light[index];
    if (value === SHADE_LIGHT) value = shade;
    else if (value === SOFT_SHADE_LIGHT) value = softShade;
    if (hasLabel(LEFT_SIDE, label[index])) value = Math.min(value, farLimbs);
    if (hasLabel(LIMBS.legs, label[index])) value = Math.min(value, legs);
    if (value > Light.darkestFill) value = Math.max(Light.darkestFill + 1, value - mottling * random.next());
    light[index] = value;
  }
  return { figure: { ...figure, light }, label };
}

/** Redraws the outline where resizing has dropped it. */
function outline({ width, light, pixels }: UprightFigure): void {
  for (const index of pixels) {
    const isEnclosed = light[index - 1] && light[index + 1] && light[index - width] && light[index + width];
    if (!isEnclosed) light[index] = Light.ink;
  }
}

/** Some artists draw a line all around an arm that lies over the body. */
function inkBorders({ figure: { width, light, pixels }, label }: TrainingExample): void {
  const isArmFill = (index: number): boolean =>
    hasLabel(LIMBS.arms, label[index]) && light[index] > Light.darkestFill;
  for (const index of pixels) {
    if (hasLabel(LIMBS.arms, label[index])) continue;
    if (isArmFill(index - 1) || isArmFill(index + 1) || isArmFill(index - width)) light[index] = Light.ink;
  }
}

/** An imported figure's head and stature are only estimates. */
function withMeasurementNoise({ figure, label }: TrainingExample, random: Random): TrainingExample {
  const { head, stature } = figure;
  const slip = (): number => (random.chance(CHANCE.headSlip) ? random.below(3) - 1 : 0);
  const noisy: UprightFigure = {
    ...figure,
    head: { ...head, x: head.x + slip(), height: head.height + slip() },
    stature: {
      length: stature.length * random.between(0.92, 1.08),
      width: stature.width * random.between(0.88, 1.15),
    },
  };
  return { figure: noisy, label };
}
