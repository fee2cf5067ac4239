// Figures in the manner of artists who never were, with exact labels, for the labeller to learn from.

import type { Random } from "../../../src/base/random.ts";
import { figureBounds, findHeadShapes } from "../../../src/import/head/head-shapes.ts";
import { Light, measureStature, placeFigure } from "../../../src/import/labels/figure.ts";
import { clamp, padded } from "../../../src/pixels/geometry.ts";
import { FACINGS, type Facing } from "../../../src/template/facing.ts";
import { Tone } from "../../../src/template/tone.ts";
import type { ReferencePose } from "../poses.ts";
import { exaggerated, randomPhysique } from "./physique.ts";
import { type Posture, randomPosture, standing } from "./posture.ts";
import { Relief } from "./relief.ts";
import { type Inked, inked, loosened, randomStyle } from "./style.ts";

/** The least and the most that artists turn a figure. Many a profile is nearer to a diagonal. */
const YAWS: readonly (readonly [Facing, number, number])[] = [
  ["down", 0, 0],
  ["down", 0, 0],
  ["down_side", 20, 55],
  ["side", 45, 75],
  ["side", 60, 90],
  ["side", 50, 90],
  ["up_side", 120, 160],
  ["up", 180, 180],
  ["up", 180, 180],
];

/** One artist's figure in several poses and facings. */
export function sketchedPoses(random: Random, count: number): ReferencePose[] {
  const physique = randomPhysique(random);
  const style = randomStyle(random, physique);
  const sight = {
    tilt: random.between(0, 0.4),
    middle: random.below(2) / 2,
    shoulders: random.between(-0.4, 0.8),
    splay: random.between(0, 45),
    looming: random.chance(0.4) ? random.between(0, 1) : 0,
  };
  // The smaller a figure, the more its moves must be overdrawn to be seen.
  const looseness = physique.length < 20 ? 0.55 : 0.15;
  const draw = (posture: Posture, yaw: number): Inked & { relief: Relief } => {
    const isLoose = !posture.isPlain && random.chance(looseness);
    const relief = new Relief(isLoose ? exaggerated(physique, random) : physique, posture, { ...sight, yaw });
    return { relief, ...inked(relief, physique, isLoose ? loosened(style, random) : style, yaw, random) };
  };

  // Measured as an import would measure it, slips and all.
  const front = draw(standing(random), 0);
  const { width, height } = front.relief;
  const tones = { width, height, values: front.light.map(toneOf) };
  const found = findHeadShapes(new Map([["down", tones]])).get("down")?.height ?? 0;
  const headHeight = clamp(
    found,
    Math.round(physique.head.height * 0.8),
    Math.round(physique.head.height + 4),
  );
  const stature = measureStature(tones, figureBounds(tones).y + headHeight);

  return Array.from({ length: count }, () => {
    const [facing, least, most] = YAWS[random.below(YAWS.length)];
    const posture = randomPosture(random);
    // In a blow, the whole figure may swing away from the facing that it is filed under.
    const swing = posture.twist / 4 + (!posture.isPlain && random.chance(0.28) ? random.between(-90, 90) : 0);
    const { relief, light, label } = draw(posture, random.between(least, most) + swing);
    const turn = posture.isPlain || random.chance(0.35) ? 0 : Math.round(swing / 45);
    const head = {
      ...padded(relief.head, style.outline.light === Light.none ? 0 : 1),
      height: headHeight,
      facing: FACINGS[(FACINGS.indexOf(facing) + turn + FACINGS.length) % FACINGS.length],
    };
    const { figure, indexOf } = placeFigure({ width, height, values: light }, head, facing, stature);
    const placed = new Uint8Array(figure.light.length);
    for (let index = 0; index < label.length; index++)
      if (label[index]) placed[indexOf(index)] = label[index];
    return { figure, label: placed, isPlain: posture.isPlain };
  });
}

function toneOf(light: number): number {
  if (light === Light.none) return Tone.none;
  if (light < Light.darkestFill) return Tone.ink;
  return light < 190 ? Tone.shade : light < 230 ? Tone.light : Tone.base;
}
