import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { DrawnFrame } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { PartTable } from "../labels/part-table.ts";

export type LabelledFrame = Pick<DrawnFrame, "width" | "height" | "tone" | "label" | "head">;

/**
 * How a right limb differs from its twin: where it joins the body, where it lies, how much of it shows, how dark
 * it is, and how much of its edge is against the body. Swapping the two negates every sign. One that cannot be
 * told, since a limb is hidden, is `NaN`.
 */
export type SideSigns = readonly number[];

const DARKNESS = new Map<number, number>([
  [Tone.light, 0.3],
  [Tone.shade, 0.7],
  [Tone.ink, 1],
]);
/** The share of a limb, nearest to the body's end that it grows from, that counts as its root. */
const ROOT_SHARE = 0.2;

/** Undefined if neither limb shows. */
export function sideSignsOf(frame: LabelledFrame, limbs: LabelSet, parts: PartTable): SideSigns | undefined {
  const { width, label, tone, head } = frame;
  const sides: number[][] = [[], []];
  let area = 0;
  for (let index = 0; index < label.length; index++) {
    if (label[index] === 0 || label[index] === parts.effect) continue;
    area++;
    if (hasLabel(limbs, label[index])) sides[hasLabel(parts.rightSide, label[index]) ? 0 : 1].push(index);
  }
  if (sides.every(({ length }) => length === 0)) return undefined;

  const unit = Math.sqrt(area);
  const [chinX, chinY] = [head.x + (head.width - 1) / 2, head.y + head.height];
  const across = (index: number): number => ((index % width) - chinX) / unit;
  const down = (index: number): number => (Math.floor(index / width) - chinY) / unit;
  const steps = [-width, -1, 1, width];
  const isBody = (index: number): boolean => label[index] > 0 && !hasLabel(limbs, label[index]);
  const [right, left] = sides.map((pixels) => {
    const meanOf = (among: readonly number[], measure: (index: number) => number): number =>
      among.reduce((sum, index) => sum + measure(index), 0) / among.length;
    // The end of a limb may be anywhere, but it is a part of its own.
    const first = Math.min(...pixels.map((index) => label[index]));
    const root = pixels
      .filter((index) => label[index] === first)
      .sort((a, b) => down(a) ** 2 + across(a) ** 2 / 4 - down(b) ** 2 - across(b) ** 2 / 4)
      .slice(0, Math.ceil(pixels.length * ROOT_SHARE));
    const inner = pixels.filter((index) => steps.every((step) => label[index + step]));
    return [
      meanOf(root, across),
      meanOf(pixels, across),
      meanOf(pixels, down),
      pixels.length / (sides[0].length + sides[1].length) / 2,
      meanOf(inner, (index) => DARKNESS.get(tone[index]) ?? 0) / 2,
      pixels.filter((index) => steps.some((step) => isBody(index + step))).length / unit / 3,
    ];
  });
  return right.map((value, sign) => value - left[sign]);
}
