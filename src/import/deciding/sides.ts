import { mean } from "../../base/statistics.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { Light, type UprightFigure } from "../labels/figure.ts";
import type { LabellingState } from "../labels/state.ts";
import { neighborsInOrder } from "../planes.ts";
import { partPair } from "./pairs.ts";

/** A pixel's own belief weighs this much over the body's length squared, so a side spreads as far at any size. */
const OWN_WEIGHT = 40;
/** A difference in light that halves the bond between two pixels. */
const SHADE_STEP = 30;
/** How much darker than its fellows a pixel must be to count as surely far. */
const FAR_SHADE = 100;

/**
 * Chooses left or right for the limb pixels of a labelled figure. A side spreads along a limb, as far as a
 * line or a change of shade, so a hand takes the side of its arm.
 */
export function settleSides(state: LabellingState, label: Uint8Array): void {
  const { parts } = state;
  for (const limbs of parts.limbs.values()) {
    const pixels = [...state.figure.pixels].filter((index) => hasLabel(limbs, label[index]));
    const rightness = spreadRightness(state, label, pixels, limbs);
    partPair(state, label, limbs, rightness);
    for (const index of pixels) {
      const twin = parts.twins[label[index]];
      const isWrong = rightness[index] >= 0 !== hasLabel(parts.rightSide, label[index]);
      if (isWrong && hasLabel(state.allowed[state.positions[index]], twin)) label[index] = twin;
    }
  }
}

/** From −1 for surely left to 1 for surely right. */
function spreadRightness(
  state: LabellingState,
  label: Uint8Array,
  pixels: readonly number[],
  limbs: LabelSet,
): Float32Array {
  const { figure, beliefs, positions, allowed, parts } = state;
  const rightness = new Float32Array(label.length);
  const own = OWN_WEIGHT / figure.stature.length ** 2;
  const nearnessAt = nearnessByShade(figure, pixels);
  const nodes = pixels.map((index) => {
    let lead = 0;
    let total = 0;
    for (let part = 1; part <= parts.count; part++) {
      const belief = hasLabel(limbs, part) ? beliefs[positions[index] * parts.count + part - 1] : 0;
      lead += hasLabel(parts.rightSide, part) ? belief : -belief;
      total += belief;
    }
    rightness[index] = lead / (total || 1);
    const isFixed = !hasLabel(allowed[positions[index]], parts.twins[label[index]]);
    if (!isFixed && figure.facing === "side") rightness[index] += nearnessAt(index);
    const neighbours = isFixed
      ? []
      : neighborsInOrder(figure, index).filter((next) => hasLabel(limbs, label[next]));
    const bonds = neighbours.map((next) => bondOf(figure.light[index], figure.light[next]));
    return { index, start: rightness[index], neighbours, bonds };
  });

  for (let round = 0; round < figure.stature.length; round++) {
    for (const { index, start, neighbours, bonds } of nodes) {
      let sum = own * start;
      let weight = own;
      for (let at = 0; at < neighbours.length; at++) {
        sum += bonds[at] * rightness[neighbours[at]];
        weight += bonds[at];
      }
      rightness[index] = sum / weight;
    }
    nodes.reverse();
  }
  return rightness;
}

/** In profile the far limb is the darker of the two. Looking right, that is the left one. */
function nearnessByShade(figure: UprightFigure, pixels: readonly number[]): (index: number) => number {
  const { light } = figure;
  const isFill = (index: number): boolean => light[index] >= Light.darkestFill;
  const usual = mean(pixels.filter(isFill).map((index) => light[index]));
  return (index) => (isFill(index) ? (light[index] - usual) / FAR_SHADE : 0);
}

/** How strongly a pixel follows its neighbour. An outline follows its fill, but fill takes no notice of a line. */
function bondOf(light: number, neighbourLight: number): number {
  const isNeighbourInk = neighbourLight < Light.darkestFill;
  if (light < Light.darkestFill) return isNeighbourInk ? 0.1 : 0.2;
  return isNeighbourInk ? 0 : 1 / (1 + ((light - neighbourLight) / SHADE_STEP) ** 2);
}
