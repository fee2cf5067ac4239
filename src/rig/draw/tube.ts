import { SIDES } from "../../pixels/craft/drawing.ts";
import { type Box, indexIn, type Point, unionOf } from "../../pixels/geometry.ts";
import {
  add,
  cross,
  dot,
  FORWARD,
  firstPixel,
  rotate,
  scale,
  subtract,
  unit,
  type Vector,
} from "../../pixels/vector.ts";
import type { View } from "../../template/camera.ts";
import { Tone } from "../../template/tone.ts";
import type { SolvedJoint } from "../solve/joints.ts";
import type { Piece, PieceStyle, RigCanvas } from "./canvas.ts";
import { pieceOf } from "./piece.ts";

export interface Tube extends PieceStyle {
  readonly label: number;
  readonly joints: readonly SolvedJoint[];
  readonly widths: readonly number[];
  readonly rounded: boolean;
  readonly coils: boolean;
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
  /** Round its pixels. A nib fills it, and a disc is whatever `isInDisc` says. */
  readonly box: Box;
  readonly isNib: boolean;
}

interface TubePixel extends Point {
  readonly ball: Ball;
  readonly normal: Vector;
  readonly depth: number;
}

/** Up to this width a tube is drawn as a pen would, since discs so small make a lumpy line. */
const PEN_WIDTH = 2;
const BALLS_A_PIXEL = 3;
/** A disc is trimmed by this much, which rounds the corners of small ones. */
const TRIM = 0.05;
/** Pixels that touch are on different turns of a coil if they are this many radii apart along it. */
const TURN_APART = 4;

/** A trunk, neck, leg or tail. */
export function tubePiece(tube: Tube, view: View): Piece {
  const balls = ballsOf(tube, view);
  const box = balls
    .map((ball) => ball.box)
    .filter(({ width }) => width > 0)
    .reduce(unionOf);
  return pieceOf(tube, box, (canvas) => drawTube(canvas, tube, balls, box));
}

/** Each pixel has the surface of the nearest ball that covers it. Dozens do, so only that one's is worked out. */
function surfaceOf(balls: readonly Ball[], whole: Box): (TubePixel | undefined)[] {
  const depths = new Float64Array(whole.width * whole.height).fill(Number.NEGATIVE_INFINITY);
  const nearest = new Array<Ball | undefined>(depths.length).fill(undefined);
  for (const ball of balls) {
    const { at, radius, box, isNib } = ball;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) {
        const index = (y - whole.y) * whole.width + x - whole.x;
        if (at[2] + radius < depths[index] || !(isNib || isInDisc(at, radius, x, y))) continue;
        const depth = at[2] + normalAt(ball, x, y)[2] * radius;
        if (depth <= depths[index]) continue;
        depths[index] = depth;
        nearest[index] = ball;
      }
    }
  }
  return nearest.map((ball, index) => {
    const [x, y] = [whole.x + (index % whole.width), whole.y + Math.floor(index / whole.width)];
    return ball && { x, y, ball, normal: normalAt(ball, x, y), depth: depths[index] };
  });
}

function normalAt({ at, radius }: Ball, x: number, y: number): Vector {
  const across = (x + 0.5 - at[0]) / radius;
  const down = (y + 0.5 - at[1]) / radius;
  return unit([across, down, Math.sqrt(Math.max(0, 1 - across * across - down * down))], FORWARD);
}

function drawTube(
  canvas: RigCanvas,
  { label, rounded, coils }: Tube,
  balls: readonly Ball[],
  box: Box,
): void {
  const nearest = surfaceOf(balls, box);
  const pixelAt = (x: number, y: number): TubePixel | undefined => nearest[indexIn(box, x, y)];
  const toneOf = (pixel: TubePixel): number => {
    const { x, y, ball, depth } = pixel;
    const isApart = (other: TubePixel): boolean =>
      coils &&
      Math.abs(other.ball.distance - ball.distance) > TURN_APART * Math.max(ball.radius, other.ball.radius);
    const isOver = (other?: TubePixel): boolean =>
      other !== undefined && isApart(other) && (other.ball.at[2] - ball.at[2] || other.depth - depth) > 0;
    if (coils && SIDES.some(([dx, dy]) => isOver(pixelAt(x + dx, y + dy)))) return Tone.ink;
    if (!rounded) return Tone.base;
    const has = (atX: number, atY: number): boolean => {
      const other = pixelAt(atX, atY);
      return other !== undefined && !isApart(other);
    };
    if (!has(x, y + 1)) return Tone.shade;
    return !has(x, y - 1) && has(x - 1, y + 1) && has(x + 1, y + 1) ? Tone.highlight : Tone.base;
  };
  const [first, last] = [balls[0], balls[balls.length - 1]];
  const length = first.radius + last.distance + last.radius;
  for (const pixel of nearest) {
    if (!pixel) continue;
    const { x, y, ball, normal, depth } = pixel;
    const along = (first.radius + ball.distance + dot(normal, ball.axis) * ball.radius) / length;
    const index = canvas.put(x, y, label, toneOf(pixel), along, depth);
    if (index < 0) continue;
    canvas.setAxes(ball.right, ball.front);
    canvas.setAround(index, ...normal);
    canvas.setNormal(index, normal[0], normal[1]);
  }
}

function ballsOf({ joints, widths, roll, coils }: Tube, view: View): Ball[] {
  const centres = joints.map(({ at: [x, y, near] }, index): Vector => {
    const width = widths[index];
    return [firstPixel(x, width) + width / 2, firstPixel(y, width) + width / 2, near];
  });
  const balls: Ball[] = [];
  let travelled = 0;
  for (let index = 1; index < joints.length; index++) {
    const [fromWidth, toWidth] = [widths[index - 1], widths[index]];
    const run = subtract(centres[index], centres[index - 1]);
    const bone = subtract(joints[index].position, joints[index - 1].position);
    const length = Math.sqrt(dot(bone, bone));
    const [axis, front, right] = axesOf(bone, roll, coils).map((own) =>
      rotate(view.orient(own), 2, 1, view.settings.pitch),
    );
    const isPen = fromWidth === toWidth && toWidth <= PEN_WIDTH;
    const span = Math.max(Math.abs(run[0]), Math.abs(run[1]), 1);
    const steps = Math.ceil(isPen ? span : Math.max(span, length) * BALLS_A_PIXEL);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      const at = add(centres[index - 1], scale(run, share));
      const radius = (fromWidth + (toWidth - fromWidth) * share) / 2;
      const isNib = isPen && step > 0 && step < steps;
      const box = isNib ? nibAt(at, toWidth, run) : discAt(at, radius);
      balls.push({ at, radius, distance: travelled + length * share, axis, front, right, box, isNib });
    }
    travelled += length;
  }
  return balls;
}

/**
 * A bone's axis, front and right. The front is down on one that runs backward, and forward on one that hangs.
 * A coil keeps it down whichever way it winds.
 */
function axesOf(bone: Vector, roll: number, coils: boolean): Vector[] {
  const axis = unit(rotate(bone, 0, 1, -roll), [0, 0, -1]);
  const roughly: Vector = [0, (coils ? -Math.abs(axis[2]) : axis[2]) - Math.abs(axis[0]), -axis[1]];
  const front = unit(subtract(roughly, scale(axis, dot(roughly, axis))), [0, -1, 0]);
  return [axis, front, cross(front, axis)].map((direction) => rotate(direction, 0, 1, roll));
}

function isInDisc(centre: Vector, radius: number, x: number, y: number): boolean {
  const across = x + 0.5 - centre[0];
  const down = y + 0.5 - centre[1];
  return across * across + down * down < (radius - TRIM) * (radius - TRIM);
}

/** A disc is widest and tallest through the pixel that its centre lies in. */
function discAt(centre: Vector, radius: number): Box {
  const [column, row] = [Math.floor(centre[0]), Math.floor(centre[1])];
  const reach = (across: number, down: number): number => {
    let steps = 0;
    while (isInDisc(centre, radius, column + across * steps, row + down * steps)) steps++;
    return steps - 1;
  };
  const [left, top] = [reach(-1, 0), reach(0, -1)];
  return { x: column - left, y: row - top, width: left + reach(1, 0) + 1, height: top + reach(0, 1) + 1 };
}

/** One row of a steep line, or one column of a shallow one. */
function nibAt([x, y]: Vector, thickness: number, run: Vector): Box {
  const [width, height] = Math.abs(run[1]) >= Math.abs(run[0]) ? [thickness, 1] : [1, thickness];
  return { x: firstPixel(x, width), y: firstPixel(y, height), width, height };
}
