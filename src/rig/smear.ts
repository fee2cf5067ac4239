import { type Box, unionOf } from "../pixels/geometry.ts";
import { DEPTH_STEPS, type Vector } from "../template/model.ts";
import { Tone } from "../template/tone.ts";
import { boxAround, type Canvas } from "./canvas.ts";
import { add, scale } from "./vector.ts";

interface Dab {
  readonly at: Vector;
  readonly radius: number;
  readonly along: number;
}

/** The trail of a fast move: a crescent, thin where the move began. */
export interface Trail {
  readonly label: number;
  readonly box: Box;
  readonly dabs: readonly Dab[];
}

const DAB_COUNT = 48;
const THINNEST = 0.6;
/** How far along the trail it is widest, and where its faint tail ends. */
const WIDEST_AT = 0.72;
const TAIL = 0.3;

/** A trail along the parabola through three points on screen. */
export function trailThrough([start, middle, end]: readonly Vector[], width: number, label: number): Trail {
  const dabs = Array.from({ length: DAB_COUNT + 1 }, (_, step): Dab => {
    const along = step / DAB_COUNT;
    const ends = add(scale(start, (1 - along) * (1 - 2 * along)), scale(end, along * (2 * along - 1)));
    const swell = along < WIDEST_AT ? along / WIDEST_AT : 1 - ((along - WIDEST_AT) / (1 - WIDEST_AT)) ** 2;
    const radius = Math.max(THINNEST, (swell * width) / 2);
    return { at: add(ends, scale(middle, 4 * along * (1 - along))), radius, along };
  });
  return { label, dabs, box: dabs.map(({ at, radius }) => boxAround(at, at, radius)).reduce(unionOf) };
}

/** Drawn only where the figure is not, so that its silhouette stays whole. */
export function drawTrail(canvas: Canvas, { label, box, dabs }: Trail): void {
  for (const { at, radius, along } of dabs) {
    for (let y = Math.floor(at[1] - radius); y < at[1] + radius; y++) {
      for (let x = Math.floor(at[0] - radius); x < at[0] + radius; x++) {
        const index = canvas.indexOf(x, y);
        const isInside = (x + 0.5 - at[0]) ** 2 + (y + 0.5 - at[1]) ** 2 < radius * radius;
        if (!isInside || canvas.tone[index] !== Tone.none) continue;
        canvas.tone[index] = along < TAIL ? Tone.base : Tone.highlight;
        canvas.label[index] = label;
        canvas.along[index] = Math.round(along * 255);
        canvas.depth[index] = Math.round(at[2] * DEPTH_STEPS);
      }
    }
  }
  // A shaded underside keeps a pale trail visible on a pale ground.
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const index = canvas.indexOf(x, y);
      const isUnderside = canvas.label[index] === label && canvas.label[index + canvas.width] === 0;
      if (isUnderside) canvas.tone[index] = Tone.shade;
    }
  }
}
