import { type Box, unionOf } from "../pixels/geometry.ts";
import { DEPTH_STEPS, type Vector } from "../template/model.ts";
import { Tone } from "../template/tone.ts";
import { boxAround, type Canvas } from "./canvas.ts";
import { add, cosine, scale, sine, subtract } from "./vector.ts";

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

const DAB_COUNT = 64;
const HALF_ARC = 75;
const THINNEST = 0.72;
/** How far along the trail it is widest, and where its faint tail ends. */
const WIDEST_AT = 0.62;
const TAIL = 0.3;

/** A trail along an arc of an ellipse through three points on screen. */
export function trailThrough([start, middle, end]: readonly Vector[], width: number, label: number): Trail {
  const centre = scale(add(start, end), 0.5);
  const halfChord = subtract(end, centre);
  const bow = subtract(middle, centre);
  const dabs = Array.from({ length: DAB_COUNT + 1 }, (_, step): Dab => {
    const along = step / DAB_COUNT;
    const angle = (2 * along - 1) * HALF_ARC;
    const across = scale(halfChord, sine(angle) / sine(HALF_ARC));
    const outward = scale(bow, (cosine(angle) - cosine(HALF_ARC)) / (1 - cosine(HALF_ARC)));
    const swell = along < WIDEST_AT ? along / WIDEST_AT : (1 - along) / (1 - WIDEST_AT);
    const radius = Math.max(THINNEST, (swell * width) / 2);
    return { at: add(centre, add(across, outward)), radius, along };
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
      if (isUnderside && canvas.label[index - canvas.width] === label) canvas.tone[index] = Tone.shade;
    }
  }
}
