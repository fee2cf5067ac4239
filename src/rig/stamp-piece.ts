import { type Box, boundsOf, type Point, type Size } from "../pixels/geometry.ts";
import { BLANK } from "../pixels/grid.ts";
import type { Vector } from "../template/model.ts";
import { Feature, Tone } from "../template/tone.ts";
import type { Canvas, Piece } from "./canvas.ts";
import { FEATURE_OF_LETTER, type Stamp, TONE_OF_LETTER } from "./stamps.ts";
import { cosine, sine } from "./vector.ts";

export interface PlacedStamp extends Omit<Piece, "draw"> {
  readonly stamp: Stamp;
  /** Drawn over the stamp, from the same corner. */
  readonly overlay?: Stamp;
  /** Clockwise quarter turns. */
  readonly turns: number;
  /** The depth of its middle. */
  readonly depth: number;
  /** The direction on screen in which `along` grows. */
  readonly axis: Vector;
}

/** A drawn cell of a turned stamp, on the surface of a ball that fills the drawing. */
interface BallPixel extends Point {
  readonly column: number;
  readonly row: number;
  readonly tone: number;
  readonly feature: number;
  /** From −1 to 1 across the drawing, and toward the viewer. */
  readonly ballX: number;
  readonly ballY: number;
  readonly ballZ: number;
  readonly rise: number;
  readonly normalX: number;
  readonly normalY: number;
  /** The direction that gives `around`. */
  readonly outward: Vector;
}

/** By stamp, then by quarter turns. */
const balls = new WeakMap<Stamp, (readonly BallPixel[])[]>();

/** Where a cell of a stamp lands in its box, after some clockwise quarter turns. */
export function turnedCell({ width, height }: Size, column: number, row: number, turns: number): Point {
  if (turns === 1) return { x: height - 1 - row, y: column };
  if (turns === 2) return { x: width - 1 - column, y: height - 1 - row };
  return turns === 3 ? { x: row, y: width - 1 - column } : { x: column, y: row };
}

export function stampPiece(placed: PlacedStamp): Piece {
  const { label, group, layer, front, right, box, isEnd, isFar } = placed;
  return {
    label,
    group,
    layer,
    front,
    right,
    box,
    isEnd,
    isFar,
    stands: false,
    isSideOn: false,
    draw: (canvas) => drawStamp(canvas, placed),
  };
}

function drawStamp(canvas: Canvas, { stamp, overlay, turns, box, depth, axis, isFar }: PlacedStamp): void {
  const pixels = ballOf(stamp, turns);
  for (let position = 0; position < pixels.length; position++) {
    const pixel = pixels[position];
    const tone = isFar && pixel.tone !== Tone.ink ? Tone.shade : pixel.tone;
    const along = (1 + pixel.ballX * axis[0] + pixel.ballY * axis[1] + pixel.ballZ * axis[2]) / 2;
    const index = canvas.put(box.x + pixel.x, box.y + pixel.y, tone, along, depth + pixel.rise);
    canvas.feature[index] = pixel.feature;
    canvas.setAround(index, pixel.outward[0], pixel.outward[1], pixel.outward[2]);
    canvas.setNormal(index, pixel.normalX, pixel.normalY);
  }
  for (const { column, row, tone, feature } of overlay ? ballOf(overlay, 0) : []) {
    if (column >= stamp.width || (stamp.cells[row * stamp.width + column] ?? BLANK) === BLANK) continue;
    const { x, y } = turnedCell(stamp, column, row, turns);
    const index = canvas.indexOf(box.x + x, box.y + y);
    canvas.tone[index] = tone;
    canvas.feature[index] = feature;
  }
}

function ballOf(stamp: Stamp, turns: number): readonly BallPixel[] {
  const byTurns = balls.get(stamp) ?? [];
  if (!byTurns[turns]) {
    const drawn = boundsOf(stamp, (index) => stamp.cells[index] !== BLANK);
    byTurns[turns] = stamp.cells.flatMap((letter, index) =>
      drawn && letter !== BLANK ? ballPixel(stamp, index, drawn, turns) : [],
    );
    balls.set(stamp, byTurns);
  }
  return byTurns[turns];
}

function ballPixel(stamp: Stamp, index: number, drawn: Box, turns: number): BallPixel {
  const column = index % stamp.width;
  const row = Math.floor(index / stamp.width);
  const across = (2 * (column - drawn.x) + 1) / drawn.width - 1;
  const down = (2 * (row - drawn.y) + 1) / drawn.height - 1;
  const cos = cosine(turns * 90);
  const sin = sine(turns * 90);
  const ballX = across * cos - down * sin;
  const ballY = across * sin + down * cos;
  const spread = across * across + down * down;
  const ballZ = Math.sqrt(Math.max(0, 1 - spread));
  // Drawn faces spread evenly across the head, where a true ball would crowd them toward its edge.
  const sideways = sine(across * 90);
  const { x, y } = turnedCell(stamp, column, row, turns);
  return {
    x,
    y,
    column,
    row,
    tone: TONE_OF_LETTER[stamp.cells[index]],
    feature: FEATURE_OF_LETTER[stamp.cells[index]] ?? Feature.none,
    ballX,
    ballY,
    ballZ,
    rise: (ballZ * Math.min(drawn.width, drawn.height)) / 2,
    normalX: ballX / Math.sqrt(Math.max(1, spread)),
    normalY: ballY / Math.sqrt(Math.max(1, spread)),
    outward: [sideways * cos, sideways * sin, cosine(across * 90)],
  };
}
