// The proportions of a made-up artist's figure, from a chibi of a few pixels to a realistic adult.

import type { Random } from "../../../src/base/random.ts";
import { clamp } from "../../../src/pixels/geometry.ts";

/** In pixels, without the outline. Widths and depths are halves, and heights are measured down from the chin. */
export interface Physique {
  readonly length: number;
  readonly head: { readonly width: number; readonly height: number; readonly squareness: number };
  /** Whether the head has ears or a nose, how its jaw narrows, and how large its eyes are. */
  readonly face: { readonly ears: boolean; readonly taper: number; readonly eye: number };
  /** Below zero, the chin hangs over the chest. */
  readonly neck: number;
  /** At the collar, the chest, the waist and the hips. */
  readonly widths: readonly number[];
  /** Of the trunk, as a share of its width. */
  readonly depth: number;
  readonly waist: number;
  readonly crotch: number;
  readonly arm: LimbShape & { readonly shoulder: number };
  readonly hand: { readonly radius: number; readonly length: number };
  readonly leg: LimbShape;
  readonly foot: { readonly radius: number; readonly length: number; readonly height: number };
}

interface LimbShape {
  readonly length: number;
  /** At the root, above the joint, at the joint, below it, and at the end. */
  readonly radii: readonly number[];
}

const LENGTHS = { least: 3, most: 43 } as const;
/** Figures shorter than this are stouter for their height, and longer ones are slimmer. */
const MIDDLING = 15;
const THINNEST = 0.72;

export function randomPhysique(random: Random): Physique {
  const between = (lowest: number, highest: number): number => random.between(lowest, highest);
  const share = random.chance(0.2) ? between(0, 0.4) : between(0.15, 0.5) + between(0.15, 0.5);
  const length = LENGTHS.least * (LENGTHS.most / LENGTHS.least) ** share;
  const stoutness = random.next();
  const unit = length * (MIDDLING / length) ** 0.3 + Math.max(0, 8 - length) * between(0, 1.2);
  const headHeight = Math.max(between(5, 8), length * (13 / length) ** 0.66 * between(0.55, 1.3));
  const chest = unit * (0.15 + 0.14 * stoutness) * between(0.88, 1.12);
  const hips = chest * between(0.68, 1.12);
  const neck = length * between(-0.13, 0.06);
  const waist = length * between(0.4, 0.56);
  const crotch = waist + length * between(0.09, 0.2);
  const isMuscled = length > 14 && random.chance(0.6);
  const radii = (root: number, end: number): number[] =>
    [1, 0.8, 0.5, 0.3, 0].map((at, place) => {
      const swelling = isMuscled ? between(0.92, 1.12) * [1.12, 1, 0.86, 1.08, 0.88][place] : 1;
      return Math.max(THINNEST, (end + (root - end) * at) * swelling);
    });
  const arm = unit * (0.05 + 0.04 * stoutness) * between(0.8, 1.25);
  const hand = Math.max(THINNEST, arm * between(0.85, length < 8 ? 1 : 1.55));
  const shoulder = neck + arm * between(0.9, 1.6) + length * between(0, 0.05);
  const thigh = hips * between(0.36, 0.56);
  const ankle = thigh * between(0.5, 1);
  const footHeight = clamp(length * between(0.09, 0.22), 1, (length - crotch) * 0.6);
  return {
    length,
    head: { width: headHeight * between(0.38, 0.62), height: headHeight, squareness: between(2, 3.4) },
    face: { ears: random.chance(0.5), taper: between(0, 0.4), eye: between(0.08, 0.32) },
    neck,
    widths: [chest * between(0.45, 0.9), chest, Math.min(chest, hips) * between(0.72, 1.08), hips],
    depth: between(0.62, 1),
    waist,
    crotch,
    arm: {
      shoulder,
      length: Math.max(1.5, length * between(0.52, 0.78) - shoulder - 1.6 * hand),
      radii: radii(arm, arm * between(0.65, 1.05)),
    },
    hand: { radius: hand, length: hand * between(0.5, 1.3) },
    leg: { length: length - (waist + crotch) / 2, radii: radii(thigh, ankle) },
    foot: {
      radius: Math.max(THINNEST, Math.min(footHeight * 0.7, ankle * between(0.85, 1.5))),
      length: random.chance(0.2) ? 0 : length * between(0.03, 0.17),
      height: footHeight,
    },
  };
}

/** The figure in one frame of a quick move: squashed or stretched, with arms that swell and reach. */
export function exaggerated(physique: Physique, random: Random): Physique {
  const { waist, crotch, widths, arm, hand, leg } = physique;
  const [stretch, girth] = [random.between(0.75, 1.2), random.between(0.75, 1.1)];
  const swelling = random.between(1, 1.55);
  return {
    ...physique,
    waist: waist * stretch,
    crotch: crotch * stretch,
    widths: widths.map((width) => width * girth),
    arm: {
      ...arm,
      length: arm.length * random.between(0.9, 1.45),
      radii: arm.radii.map((radius) => radius * swelling),
    },
    hand: { ...hand, radius: hand.radius * random.between(1, swelling) },
    leg: { ...leg, length: leg.length * stretch },
  };
}
