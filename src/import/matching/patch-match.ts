import type { Random } from "../../base/random.ts";
import { boxOf, padded } from "../../pixels/geometry.ts";
import { cropValues } from "../../pixels/image.ts";
import { chinOf, isSymmetricView, Light, positionsInPixels, type UprightFigure } from "../labels/figure.ts";
import { blurred } from "../labels/measures.ts";

/** For each pixel asked about, the most alike pixel of another figure. */
export interface Matches {
  /** Positions in the other figure's `pixels`. */
  readonly partners: Int32Array;
  /** The mean difference in light around the two, with a penalty for the distance between them. */
  readonly costs: Float32Array;
}

/** A figure with a short description of each pixel's surroundings. */
export interface PatchDescriptors {
  readonly figure: UprightFigure;
  readonly patches: Uint8Array;
  /** For each index of the figure, its position in `pixels`, or −1. */
  readonly positions: Int32Array;
}

type Offset = readonly [x: number, y: number];

const gridOf = (steps: readonly number[]): Offset[] => steps.flatMap((y) => steps.map((x): Offset => [x, y]));
/** A patch is the pixels close by as they are, and a wider, blurred view that tells a hand from a foot. */
const SHARP = gridOf([-2, -1, 0, 1, 2]);
const WIDE = SHARP.filter(([x, y]) => x !== 0 || y !== 0);
const PATCH = SHARP.length + WIDE.length;
/** A comparison can be given up after each run of this many values. It divides `PATCH`. */
const RUN = 7;
/** The step between the wide view's samples, in body lengths. */
const WIDE_STRIDE = 0.15;
/** What a match costs for each body length that it lies from the same place under the chin. */
const DISTANCE_PENALTY = 20;
/** How far a random jump may go, in body lengths. */
const REACH = 0.4;
/** In body widths. */
const MIDDLE_SLACK = 0.1;

export function describePatches(figure: UprightFigure): PatchDescriptors {
  const { width, light, pixels, stature } = figure;
  const stride = Math.max(2, Math.round(stature.length * WIDE_STRIDE));
  const margin = 2 * stride;
  const room = padded(boxOf(figure), margin);
  const sharp = cropValues(light, figure, room);
  const soft = blurred(room, sharp, stride >> 1);
  const sharpSteps = Int32Array.from(SHARP, ([x, y]) => y * room.width + x);
  const wideSteps = Int32Array.from(WIDE, ([x, y]) => (y * room.width + x) * stride);

  const patches = new Uint8Array(pixels.length * PATCH);
  let at = 0;
  for (let position = 0; position < pixels.length; position++) {
    const middle =
      (Math.floor(pixels[position] / width) + margin) * room.width + (pixels[position] % width) + margin;
    for (let step = 0; step < sharpSteps.length; step++) patches[at++] = sharp[middle + sharpSteps[step]];
    for (let step = 0; step < wideSteps.length; step++) patches[at++] = soft[middle + wideSteps[step]];
  }
  return { figure, patches, positions: positionsInPixels(figure) };
}

/**
 * PatchMatch (Barnes and others, 2009): a pixel tries the shifts that suited its neighbours, and some at
 * random. Parts that an artist has copied and moved are found whole.
 * @param asked positions in the first figure's `pixels`, in rising order.
 */
export function matchPatches(
  from: PatchDescriptors,
  to: PatchDescriptors,
  asked: Int32Array,
  random: Random,
): Matches {
  const search = new PatchSearch(from, to);
  const { pixels, width, stature } = from.figure;
  const reach = Math.ceil(stature.length * REACH);
  for (let slot = 0; slot < asked.length; slot++) {
    const index = pixels[asked[slot]];
    search.visit(index);
    search.tryShift(0, 0);
    search.tryShiftOf(index - 1);
    search.tryShiftOf(index - width);
    search.tryJump(reach, random);
    search.tryJump(2, random);
  }
  const matches = { partners: new Int32Array(asked.length), costs: new Float32Array(asked.length) };
  for (let slot = asked.length - 1; slot >= 0; slot--) {
    const index = pixels[asked[slot]];
    search.visit(index);
    search.tryShiftOf(index + 1);
    search.tryShiftOf(index + width);
    search.tryJump(slot % 2 === 0 ? reach >> 1 : 1, random);
    matches.partners[slot] = Math.max(0, search.partners[index]);
    matches.costs[slot] = search.costs[index] / PATCH;
  }
  return matches;
}

/** The best shift so far for each index of one figure, counted from the shift that lines up the chins. */
class PatchSearch {
  readonly partners: Int32Array;
  readonly costs: Int32Array;
  private readonly shiftsX: Int16Array;
  private readonly shiftsY: Int16Array;
  private readonly from: PatchDescriptors;
  private readonly to: PatchDescriptors;
  private readonly restX: number;
  private readonly restY: number;
  private readonly middle: number;
  private readonly penalty: number;
  private readonly mostCrossing: number;
  private index = 0;
  private x = 0;
  private y = 0;

  constructor(from: PatchDescriptors, to: PatchDescriptors) {
    const { length } = from.positions;
    const { stature } = from.figure;
    const [fromChin, toChin] = [chinOf(from.figure), chinOf(to.figure)];
    this.from = from;
    this.to = to;
    this.partners = new Int32Array(length).fill(-1);
    this.costs = new Int32Array(length).fill(Light.base * PATCH);
    this.shiftsX = new Int16Array(length);
    this.shiftsY = new Int16Array(length);
    this.restX = Math.round(toChin.x - fromChin.x);
    this.restY = toChin.y - fromChin.y;
    this.middle = toChin.x;
    this.penalty = Math.round((DISTANCE_PENALTY * PATCH) / stature.length);
    // From the front or the back, one arm looks just like the other, so a match may not cross the middle.
    this.mostCrossing = isSymmetricView(from.figure) ? (stature.width * MIDDLE_SLACK) ** 2 : Infinity;
  }

  visit(index: number): void {
    const { width } = this.from.figure;
    this.index = index;
    this.x = (index % width) + this.restX;
    this.y = Math.floor(index / width) + this.restY;
  }

  tryShiftOf(other: number): void {
    if (other >= 0 && other < this.shiftsX.length) this.tryShift(this.shiftsX[other], this.shiftsY[other]);
  }

  tryJump(radius: number, random: Random): void {
    const shiftX = this.shiftsX[this.index] + random.below(2 * radius + 1) - radius;
    this.tryShift(shiftX, this.shiftsY[this.index] + random.below(2 * radius + 1) - radius);
  }

  tryShift(shiftX: number, shiftY: number): void {
    const { index, from, to, middle } = this;
    const x = this.x + shiftX;
    const y = this.y + shiftY;
    if (x < 0 || y < 0 || x >= to.figure.width || y >= to.figure.height) return;
    const partner = to.positions[y * to.figure.width + x];
    if (
      partner < 0 ||
      partner === this.partners[index] ||
      (middle - this.x) * (x - middle) > this.mostCrossing
    )
      return;

    const limit = this.costs[index];
    const own = from.patches;
    const other = to.patches;
    let at = from.positions[index] * PATCH;
    const gap = partner * PATCH - at;
    let cost = this.penalty * (Math.abs(shiftX) + Math.abs(shiftY));
    for (const end = at + PATCH; at < end && cost < limit; at += RUN) {
      for (let step = at; step < at + RUN; step++) {
        // An absolute value with no branch, which would be mispredicted half of the time.
        const difference = own[step] - other[step + gap];
        cost += (difference ^ (difference >> 31)) - (difference >> 31);
      }
    }
    if (cost >= limit) return;
    this.costs[index] = cost;
    this.partners[index] = partner;
    this.shiftsX[index] = shiftX;
    this.shiftsY[index] = shiftY;
  }
}
