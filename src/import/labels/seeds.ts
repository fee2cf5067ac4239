import type { Point } from "../../pixels/geometry.ts";
import { looksLeft } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { bestOf, meanOf } from "../tally.ts";
import { labelFor, otherSide, type Pixel, type Pose, type Side } from "./pose.ts";

/** The pixels whose part is clear from where they stand, by index. Outlines are left to follow their fill. */
export type Seeds = Map<number, number>;

const BRIGHTNESS = new Map<number, number>([
  [Tone.highlight, 1],
  [Tone.base, 1],
  [Tone.light, 0.7],
  [Tone.shade, 0.4],
]);

export function seedBody(pose: Pose): Seeds {
  const seeds: Seeds = new Map();
  const { pixels, neckY, hipY, soleY, halfWidth, axisAt } = pose;
  const fill = pixels.filter(({ tone }) => tone !== Tone.ink);
  const offsetOf = ({ x, y }: Pixel): number => Math.abs(x - axisAt(y));
  const kneeY = (hipY + soleY) / 2;

  const upper = fill.filter(({ y }) => y < hipY);
  const torso = upper.filter((pixel) => pixel.y >= neckY && offsetOf(pixel) < halfWidth);
  const arms = upper.filter((pixel) => pixel.y < neckY || offsetOf(pixel) >= halfWidth);
  const legs = fill.filter((pixel) => pixel.y >= hipY && (pixel.y >= kneeY || offsetOf(pixel) < halfWidth));
  for (const { index } of torso) seeds.set(index, labelFor("torso"));

  if (pose.facing.startsWith("side")) {
    seedProfileLegs(seeds, pose, legs);
    seedProfileArms(seeds, pose, torso, arms);
  } else {
    const leftOfScreen: Side = pose.facing.startsWith("down") ? "r" : "l";
    const sideAt = (x: number, middle: number): Side => (x < middle ? leftOfScreen : otherSide(leftOfScreen));
    for (const { index, x, y } of arms) seeds.set(index, labelFor("arm", sideAt(x, axisAt(y))));
    for (const { index, x } of legs) seeds.set(index, labelFor("leg", sideAt(x, axisAt(hipY))));
  }
  return seeds;
}

/** A figure that looks screen-right shows its right side. */
function nearSideOf({ facing }: Pose): Side {
  return looksLeft(facing) ? "l" : "r";
}

/** Artists shade the far limb, so of the two on either side of the body, the brighter is the near one. */
function nearAndFar(
  pixels: readonly Pixel[],
  middleAt: (y: number) => number,
  weigh: (half: Pixel[]) => number,
): Pixel[][] {
  const halves = [
    pixels.filter(({ x, y }) => x < middleAt(y)),
    pixels.filter(({ x, y }) => x >= middleAt(y)),
  ];
  return weigh(halves[0]) >= weigh(halves[1]) ? halves : halves.toReversed();
}

function brightnessOf(pixels: readonly Pixel[]): number {
  return meanOf(pixels.map(({ tone }) => BRIGHTNESS.get(tone) ?? 0));
}

function seedProfileLegs(seeds: Seeds, pose: Pose, legs: readonly Pixel[]): void {
  const below = pose.pixels.filter(({ y }) => y >= pose.hipY);
  const middle = meanOf(below.map(({ x }) => x));
  const [near] = nearAndFar(below, () => middle, brightnessOf);
  const nearPixels = new Set(near);
  const nearSide = nearSideOf(pose);
  // A far leg may be drawn wholly in ink, so the lowest rows are seeded whatever their tone.
  const shins = below.filter(
    ({ x, y }) => y > (pose.hipY + pose.soleY) / 2 && Math.abs(x - middle) > pose.halfWidth,
  );
  for (const pixel of [...legs, ...shins]) {
    seeds.set(pixel.index, labelFor("leg", nearPixels.has(pixel) ? nearSide : otherSide(nearSide)));
  }
}

/** The near arm crosses the torso, from the shoulder to wherever it sticks out, or else straight down. */
function seedProfileArms(seeds: Seeds, pose: Pose, torso: readonly Pixel[], arms: readonly Pixel[]): void {
  const { neckY, hipY, halfWidth, axisAt } = pose;
  const nearSide = nearSideOf(pose);
  const [near, far] = nearAndFar(arms, axisAt, (half) => brightnessOf(half) * Math.sqrt(half.length));
  for (const { index } of far) seeds.set(index, labelFor("arm", otherSide(nearSide)));

  const backward = looksLeft(pose.facing) ? 1 : -1;
  const shoulder = { x: axisAt(neckY) + backward * halfWidth * 0.35, y: neckY + (hipY - neckY) * 0.25 };
  const hanging = { x: axisAt(hipY) + backward * halfWidth * 0.45, y: hipY - 1 };
  const hand =
    near.length > 1 ? bestOf(near, ({ x, y }) => Math.hypot(x - shoulder.x, y - shoulder.y)) : hanging;
  const radius = Math.max(0.75, halfWidth * 0.3);
  const crossing = torso.filter((pixel) => distanceToSegment(pixel, shoulder, hand) <= radius);
  for (const { index } of [...near, ...crossing]) seeds.set(index, labelFor("arm", nearSide));
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(point.x - from.x - share * dx, point.y - from.y - share * dy);
}
