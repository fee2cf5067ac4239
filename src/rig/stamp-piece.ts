import type { Box, Point, Size } from "../pixels/geometry.ts";
import { BLANK } from "../pixels/grid.ts";
import type { Vector } from "../template/model.ts";
import { Tone } from "../template/tone.ts";
import type { Canvas, Piece } from "./canvas.ts";
import { FEATURE_OF_LETTER, type Stamp, TONE_OF_LETTER } from "./stamps.ts";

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
    draw: (canvas) => drawStamp(canvas, placed),
  };
}

/** The stamp is given the surface of a ball that fills its drawn part. */
function drawStamp(canvas: Canvas, placed: PlacedStamp): void {
  const { stamp, overlay, turns, box, axis, isFar } = placed;
  const drawn = drawnBox(stamp, turns);
  const radius = Math.min(drawn.width, drawn.height) / 2;
  const isLying = turns % 2 === 1;

  for (let row = 0; row < stamp.height; row++) {
    for (let column = 0; column < stamp.width; column++) {
      const own = stamp.cells[row * stamp.width + column];
      if (own === BLANK) continue;
      const over = overlay && column < overlay.width ? overlay.cells[row * overlay.width + column] : BLANK;
      const letter = over === undefined || over === BLANK ? own : over;
      const { x, y } = turnedCell(stamp, column, row, turns);
      const ballX = (2 * (x - drawn.x) + 1) / drawn.width - 1;
      const ballY = (2 * (y - drawn.y) + 1) / drawn.height - 1;
      const spread = ballX * ballX + ballY * ballY;
      const bulge = Math.sqrt(Math.max(0, 1 - spread));
      const tone = isFar && TONE_OF_LETTER[letter] !== Tone.ink ? Tone.shade : TONE_OF_LETTER[letter];
      const along = (1 + ballX * axis[0] + ballY * axis[1] + bulge * axis[2]) / 2;
      const index = canvas.put(box.x + x, box.y + y, tone, along, placed.depth + bulge * radius);
      canvas.feature[index] = FEATURE_OF_LETTER[letter] ?? 0;

      // Drawn faces spread evenly across the head, where a true ball would crowd them toward its edge.
      const angle = ((isLying ? ballY : ballX) * Math.PI) / 2;
      canvas.setAround(index, isLying ? 0 : Math.sin(angle), isLying ? Math.sin(angle) : 0, Math.cos(angle));
      const shrink = 1 / Math.sqrt(Math.max(1, spread));
      canvas.setNormal(index, ballX * shrink, ballY * shrink);
    }
  }
}

/** The columns that hold anything, since blank ones only shift a stamp off its joint. */
function drawnBox(stamp: Stamp, turns: number): Box {
  let first = stamp.width;
  let last = 0;
  for (let index = 0; index < stamp.cells.length; index++) {
    if (stamp.cells[index] === BLANK) continue;
    first = Math.min(first, index % stamp.width);
    last = Math.max(last, index % stamp.width);
  }
  const a = turnedCell(stamp, first, 0, turns);
  const b = turnedCell(stamp, last, stamp.height - 1, turns);
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}
