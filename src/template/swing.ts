import { distance, type Point, sidesOf } from "../pixels/geometry.ts";
import { UP, unit, type Vector } from "../pixels/vector.ts";
import type { Anchor } from "./model.ts";
import { Tone } from "./tone.ts";

/** A swing, as the anchors `trail` and `swing` give it. */
export interface Swing {
  readonly start: Anchor;
  readonly middle: Anchor;
}

export interface ArcPixel extends Point {
  readonly tone: number;
  /** From 0 where the swing began to 1 at its end. */
  readonly along: number;
  /** How much toward the viewer the swing was there, from −1 to 1. */
  readonly near: number;
}

const SIDES = sidesOf(0, 0);
const DABS = 96;
/** In pixels: the radius of the thinnest line that leaves no gaps. */
export const THINNEST = 0.72;
/** How far along an arc its faint tail ends. */
const TAIL = 0.35;
/** A swing opens out as the arm straightens: it starts at this share of its reach, and never passes the next. */
const FIRST_RADIUS = 0.9;
const FARTHEST = 1.08;

/**
 * The crescent that a tip has swept. It is thin where it began, and ends square on the line from the centre to the tip.
 * @param near how much the swing ends toward the viewer, from −1 to 1.
 */
export function sweptArc({ start, middle }: Swing, tip: Point, near: number, width: number): ArcPixel[] {
  const flat = Math.sqrt(Math.max(0.1, 1 - near * near));
  const [endX, endY] = unit([tip.x - start.x, tip.y - start.y, 0], UP);
  const path = [start.aim ?? UP, middle.aim ?? UP, [endX * flat, endY * flat, near] as Vector];
  // A short blade's arc lies further out than its tip, or a large head would hide it.
  const reach = Math.max(distance(start, tip) + 0.5, distance(start, middle));
  const rimAt = (along: number, inset: number): Point => {
    const [x, y] = directionAt(path, along);
    const seen = Math.max(1e-3, Math.sqrt(x * x + y * y));
    // Things are not drawn foreshortened, so neither is their arc in full.
    const share = Math.min(FARTHEST, Math.sqrt(seen / flat)) * (FIRST_RADIUS + (1 - FIRST_RADIUS) * along);
    const radius = Math.max(0, reach * share - inset);
    return { x: start.x + (x / seen) * radius, y: start.y + (y / seen) * radius };
  };

  const before = rimAt(0.9, 0);
  const sense = Math.sign((before.x - start.x) * endY - (before.y - start.y) * endX);
  const pixels = new Map<number, Omit<ArcPixel, "tone">>();
  for (let dab = 0; dab <= DABS; dab++) {
    const along = dab / DABS;
    const radius = Math.max(THINNEST, (width / 2) * along * Math.sqrt(along));
    const centre = rimAt(along, radius);
    const [, , toward] = directionAt(path, along);
    for (let y = Math.floor(centre.y - radius); y < centre.y + radius; y++) {
      for (let x = Math.floor(centre.x - radius); x < centre.x + radius; x++) {
        if ((x + 0.5 - centre.x) ** 2 + (y + 0.5 - centre.y) ** 2 >= radius * radius) continue;
        const isAhead = sense * ((x + 0.5 - start.x) * endY - (y + 0.5 - start.y) * endX) < 0;
        if (!(isAhead && along > 0.75)) pixels.set(placeOf(x, y), { x, y, along, near: toward });
      }
    }
  }
  return shaded(pixels, start);
}

/** On the parabola through three directions. */
function directionAt(path: readonly Vector[], along: number): Vector {
  const start = (1 - along) * (1 - 2 * along);
  const middle = 4 * along * (1 - along);
  const end = along * (2 * along - 1);
  const mixed = (axis: number): number =>
    path[0][axis] * start + path[1][axis] * middle + path[2][axis] * end;
  return unit([mixed(0), mixed(1), mixed(2)], path[1]);
}

/** A number for each pixel. */
function placeOf(x: number, y: number): number {
  return y * 65_536 + x;
}

/** A shaded inner edge keeps a pale arc visible on a pale ground. */
function shaded(pixels: ReadonlyMap<number, Omit<ArcPixel, "tone">>, centre: Point): ArcPixel[] {
  const { x: centreX, y: centreY } = centre;
  const away = (x: number, y: number): number =>
    Math.sqrt((centreX - (x + 0.5)) ** 2 + (centreY - (y + 0.5)) ** 2);
  return [...pixels.values()].map(({ x, y, along, near }) => {
    const own = away(x, y);
    let isOpenInside = false;
    let goesOnOutside = false;
    for (const side of SIDES) {
      const other = away(x + side.x, y + side.y);
      if (pixels.has(placeOf(x + side.x, y + side.y))) goesOnOutside ||= other > own + 0.5;
      else isOpenInside ||= other < own - 0.5;
    }
    const lit = along < TAIL ? Tone.base : Tone.highlight;
    return { x, y, along, near, tone: isOpenInside && goesOnOutside ? Tone.shade : lit };
  });
}
