import { boxAround, type Point } from "../../pixels/geometry.ts";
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

/** A trunk, neck, leg or tail. */
export function tubePiece(tube: Tube, view: View): Piece {
  const balls = ballsOf(tube, view);
  const box = boxAround(balls.flatMap(({ pixels }) => pixels));
  return pieceOf(tube, box, (canvas) => drawTube(canvas, tube, balls));
}

/** Each pixel has the surface of the nearest ball that covers it. */
function drawTube(canvas: RigCanvas, { label, rounded }: Tube, balls: readonly Ball[]): void {
  const nearest = new Map<number, Point & { ball: Ball; normal: Vector; depth: number }>();
  for (const ball of balls) {
    const { at, radius } = ball;
    for (const { x, y } of ball.pixels) {
      const [across, down] = [(x + 0.5 - at[0]) / radius, (y + 0.5 - at[1]) / radius];
      const normal = unit([across, down, Math.sqrt(Math.max(0, 1 - across ** 2 - down ** 2))], FORWARD);
      const depth = at[2] + normal[2] * radius;
      const index = canvas.indexOf(x, y);
      if (depth > (nearest.get(index)?.depth ?? Number.NEGATIVE_INFINITY))
        nearest.set(index, { x, y, ball, normal, depth });
    }
  }

  const has = (x: number, y: number): boolean => nearest.has(canvas.indexOf(x, y));
  const toneAt = (x: number, y: number): number => {
    if (!has(x, y + 1)) return Tone.shade;
    return !has(x, y - 1) && has(x - 1, y + 1) && has(x + 1, y + 1) ? Tone.highlight : Tone.base;
  };
  const [first, last] = [balls[0], balls[balls.length - 1]];
  const length = first.radius + last.distance + last.radius;
  for (const { x, y, ball, normal, depth } of nearest.values()) {
    const along = (first.radius + ball.distance + dot(normal, ball.axis) * ball.radius) / length;
    const index = canvas.put(x, y, label, rounded ? toneAt(x, y) : Tone.base, along, depth);
    if (index < 0) continue;
    canvas.setAxes(ball.right, ball.front);
    canvas.setAround(index, ...normal);
    canvas.setNormal(index, normal[0], normal[1]);
  }
}

function ballsOf({ joints, widths, roll }: Tube, view: View): Ball[] {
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
    const [axis, front, right] = axesOf(bone, roll).map((own) =>
      rotate(view.orient(own), 2, 1, view.settings.pitch),
    );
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
