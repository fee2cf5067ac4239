import { distance, keyOf, type Point, sidesOf, stepBetween } from "../../pixels/geometry.ts";
import { bearing } from "../../pixels/vector.ts";
import type { Anchor } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";

/** A held thing as it is drawn in one pose, by the middles of its pixels. */
export interface Blade {
  readonly grip: Point;
  readonly tip: Point;
}

export interface ArcPixel extends Point {
  readonly tone: number;
  /** From 0 where the swing began to 1 at the blade. */
  readonly along: number;
}

/** In pixels: the thinnest line that leaves no gaps. */
const THINNEST = 1.1;
/** The share of a blade that sweeps an arc, and the most that a pole does, in pixels at the mannequin's size. */
const SWEEPING = 0.62;
const WIDEST = 8;
/** How far along an arc its faint tail ends. */
const TAIL = 0.35;
/** In degrees: a blade that is not in line with the arm lies partly past its own tip's bearing. */
const OVERRUN = 45;
const LEAST_SWEEP = 75;
/** A swing opens out as the arm straightens: it starts at this share of its reach. */
const FIRST_RADIUS = 0.9;

/** The crescent that a blade's tip has swept about the shoulder since `start`. It ends on the blade. */
export function arcBehind({ grip, tip }: Blade, shoulder: Point, start: Anchor, scale: number): ArcPixel[] {
  const [aimX = 0, aimY = 0] = start.aim ?? [];
  const sense = turnBetween(stepBetween(shoulder, start), { x: aimX, y: aimY }) < 0 ? -1 : 1;
  const bearingOf = ({ x, y }: Point): number => sense * bearing(x - shoulder.x, shoulder.y - y);
  const sweep = Math.max(LEAST_SWEEP, (bearingOf(tip) - bearingOf(start) + 720) % 360);
  const turnedTo = (point: Point): number => (bearingOf(point) - bearingOf(tip) + sweep + 720) % 360;
  // A short blade's arc starts further out than its tip, or a large head would hide it.
  const last = distance(shoulder, tip) + 0.5;
  const first = Math.max(last, distance(shoulder, start)) * FIRST_RADIUS;
  const radius = Math.max(first, last);
  const width = Math.min(distance(grip, tip) * SWEEPING, WIDEST * scale);

  const pixels: (Point & { along: number; inward: number })[] = [];
  for (let y = Math.floor(shoulder.y - radius); y < shoulder.y + radius; y++) {
    for (let x = Math.floor(shoulder.x - radius); x < shoulder.x + radius; x++) {
      const middle = { x: x + 0.5, y: y + 0.5 };
      const turned = turnedTo(middle);
      const along = Math.min(1, turned / sweep);
      const inward = first + (last - first) * along - distance(shoulder, middle);
      if (inward < 0 || inward >= THINNEST + (width - THINNEST) * along * Math.sqrt(along)) continue;
      const isAhead = sense * turnBetween(stepBetween(grip, tip), stepBetween(grip, middle)) > 0;
      if (turned > sweep + OVERRUN || (isAhead && turned > sweep - OVERRUN)) continue;
      pixels.push({ x, y, along, inward });
    }
  }

  // A shaded inner edge keeps a pale arc visible on a pale ground.
  const taken = new Set(pixels.map(keyOf));
  return pixels.map((pixel) => {
    if (pixel.inward > THINNEST + 0.5 && sidesOf(pixel.x, pixel.y).some((side) => !taken.has(keyOf(side))))
      return { ...pixel, tone: Tone.shade };
    return { ...pixel, tone: pixel.along < TAIL ? Tone.base : Tone.highlight };
  });
}

/** Positive if the second direction is clockwise of the first on screen. */
function turnBetween(from: Point, to: Point): number {
  return from.x * to.y - from.y * to.x;
}
