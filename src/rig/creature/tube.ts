import type { Point } from "../../pixels/geometry.ts";
import type { Vector } from "../../template/model.ts";
import { Feature, Tone } from "../../template/tone.ts";
import { add, dot, rotate, scale, subtract, unit } from "../vector.ts";
import { firstPixel, type Spot, toScreen } from "./camera.ts";
import { aroundOf, cross, type Dot } from "./dots.ts";
import type { CameraSpec } from "./model.ts";

export interface Tube {
  readonly label: number;
  readonly spots: readonly Spot[];
  readonly widths: readonly number[];
  readonly rounded: boolean;
  /** Degrees that the body has rolled about its length. */
  readonly roll: number;
}

/** One of the balls that a tube is swept from. Its directions are on screen. */
interface Ball {
  readonly at: Vector;
  readonly radius: number;
  /** Pixels from the first joint, along the body. */
  readonly distance: number;
  readonly axis: Vector;
  readonly front: Vector;
  readonly right: Vector;
  readonly pixels: readonly Point[];
}

/** Up to this width a tube is drawn as a pen would, since discs so small make a lumpy line. */
const PEN_WIDTH = 2;
const BALLS_A_PIXEL = 3;
/** A disc is trimmed by this much, which rounds the corners of small ones. */
const TRIM = 0.05;

/** No joint can lie so far across that two pixels share a key. */
const keyOf = (x: number, y: number): number => y * 2 ** 20 + x;

/** A trunk, neck, leg or tail. Each pixel has the surface of the nearest ball that covers it. */
export function tubeDots(tube: Tube, camera: CameraSpec): Dot[] {
  const balls = ballsOf(tube, camera);
  const [first, last] = [balls[0], balls[balls.length - 1]];
  const length = first.radius + last.distance + last.radius;
  const nearest = new Map<number, Dot>();
  for (const { at, radius, distance, axis, front, right, pixels } of balls) {
    for (const { x, y } of pixels) {
      const [across, down] = [(x + 0.5 - at[0]) / radius, (y + 0.5 - at[1]) / radius];
      const normal = unit([across, down, Math.sqrt(Math.max(0, 1 - across ** 2 - down ** 2))], [0, 0, 1]);
      const depth = at[2] + normal[2] * radius;
      if (depth <= (nearest.get(keyOf(x, y))?.depth ?? Number.NEGATIVE_INFINITY)) continue;
      nearest.set(keyOf(x, y), {
        x,
        y,
        label: tube.label,
        tone: Tone.base,
        feature: Feature.none,
        along: (first.radius + distance + dot(normal, axis) * radius) / length,
        around: aroundOf(normal, front, right),
        depth,
        normal,
      });
    }
  }
  const dots = [...nearest.values()];
  if (!tube.rounded) return dots;
  const has = (x: number, y: number): boolean => nearest.has(keyOf(x, y));
  const toneAt = ({ x, y }: Point): number => {
    if (!has(x, y + 1)) return Tone.shade;
    return !has(x, y - 1) && has(x - 1, y + 1) && has(x + 1, y + 1) ? Tone.highlight : Tone.base;
  };
  return dots.map((pixel) => ({ ...pixel, tone: toneAt(pixel) }));
}

function ballsOf({ spots, widths, roll }: Tube, camera: CameraSpec): Ball[] {
  const centres = spots.map(({ screen: [x, y, near] }, index): Vector => {
    const width = widths[index];
    return [firstPixel(x, width) + width / 2, firstPixel(y, width) + width / 2, near];
  });
  const balls: Ball[] = [];
  let travelled = 0;
  for (let index = 1; index < spots.length; index++) {
    const [fromWidth, toWidth] = [widths[index - 1], widths[index]];
    const run = subtract(centres[index], centres[index - 1]);
    const bone = subtract(spots[index].own, spots[index - 1].own);
    const length = Math.sqrt(dot(bone, bone));
    const [axis, front, right] = axesOf(bone, roll).map((own) => toScreen(camera, own, camera.pitch));
    const isPen = fromWidth === toWidth && toWidth <= PEN_WIDTH;
    const span = Math.max(Math.abs(run[0]), Math.abs(run[1]), 1);
    const steps = Math.ceil(isPen ? span : Math.max(span, length) * BALLS_A_PIXEL);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const at = add(centres[index - 1], scale(run, share));
      const radius = (fromWidth + (toWidth - fromWidth) * share) / 2;
      const isEnd = step === 0 || step === steps;
      const pixels = isPen && !isEnd ? nibAt(at, toWidth, run) : discAt(at, radius);
      balls.push({ at, radius, distance: travelled + length * share, axis, front, right, pixels });
    }
    travelled += length;
  }
  return balls;
}

/** A bone's axis, front and right. The front is down on one that runs backward, and forward on one that hangs. */
function axesOf(bone: Vector, roll: number): Vector[] {
  const axis = unit(rotate(bone, 0, 1, -roll), [0, 0, -1]);
  const roughly: Vector = [0, axis[2] - Math.abs(axis[0]), -axis[1]];
  const front = unit(subtract(roughly, scale(axis, dot(roughly, axis))), [0, -1, 0]);
  return [axis, front, cross(front, axis)].map((direction) => rotate(direction, 0, 1, roll));
}

function discAt([centreX, centreY]: Vector, radius: number): Point[] {
  const pixels: Point[] = [];
  for (let y = Math.floor(centreY - radius); y < centreY + radius; y++) {
    for (let x = Math.floor(centreX - radius); x < centreX + radius; x++) {
      if ((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2 < (radius - TRIM) ** 2) pixels.push({ x, y });
    }
  }
  return pixels;
}

/** One row of a steep line, or one column of a shallow one. */
function nibAt([x, y]: Vector, width: number, run: Vector): Point[] {
  const isSteep = Math.abs(run[1]) >= Math.abs(run[0]);
  return Array.from({ length: width }, (_, offset) =>
    isSteep
      ? { x: firstPixel(x, width) + offset, y: firstPixel(y, 1) }
      : { x: firstPixel(x, 1), y: firstPixel(y, width) + offset },
  );
}
