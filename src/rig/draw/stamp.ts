import { groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { type Box, boxAround, type Point, turnedCell } from "../../pixels/geometry.ts";
import { cosine, dot, FORWARD, rotate, sine, unit, type Vector } from "../../pixels/vector.ts";
import { Feature } from "../../template/tone.ts";
import { drawnCells, FEATURE_OF_LETTER, type RigStamp, type StampCell, TONE_OF_LETTER } from "../stamps.ts";
import type { Piece, PieceStyle } from "./canvas.ts";
import { type PartAxes, pieceOf } from "./piece.ts";

export interface PlacedStamp extends PieceStyle {
  readonly stamp: RigStamp;
  /** Its top left pixel, and the depth of its middle. */
  readonly corner: Vector;
  /** Clockwise quarter turns. */
  readonly turns?: number;
  /** For the cells that name none. */
  readonly part: string;
  /** With the direction on screen in which `along` grows. */
  axesOf(part: string): PartAxes & { readonly along: Vector };
}

/** The cells of one part in a stamp, which have the surface of a ball that fills them. */
interface Ball {
  readonly part: string;
  readonly box: Box;
  readonly pixels: readonly BallPixel[];
}

export interface BallPixel extends Point {
  readonly tone: number;
  readonly feature: number;
  /** From −1 to 1 across the ball, down it, and toward the viewer. */
  readonly onBall: Vector;
  /** In pixels, toward the viewer. */
  readonly rise: number;
  readonly normal: Vector;
  /** The direction that gives `around`. */
  readonly outward: Vector;
}

const balls = new WeakMap<RigStamp, Map<string, Ball[]>>();

/** A piece for each part that a stamp draws. */
export function stampPieces(placed: PlacedStamp): Piece[] {
  const [left, top, depth] = placed.corner;
  return ballsIn(placed.stamp, placed.part, placed.turns).map(({ part, box, pixels }) =>
    pieceOf(placed, { x: box.x + left, y: box.y + top, width: box.width, height: box.height }, (canvas) => {
      const { label, along, right, front } = placed.axesOf(part);
      canvas.setAxes(right, front);
      for (let position = 0; position < pixels.length; position++) {
        const { x, y, tone, feature, onBall, rise, normal, outward } = pixels[position];
        const index = canvas.put(left + x, top + y, label, tone, (1 + dot(onBall, along)) / 2, depth + rise);
        if (index < 0) continue;
        canvas.feature[index] = feature;
        canvas.setAround(index, outward[0], outward[1], outward[2]);
        canvas.setNormal(index, normal[0], normal[1]);
      }
    }),
  );
}

/** Pieces that change only the tones of what their group has drawn already. */
export function overlayPieces(placed: Omit<PlacedStamp, "axesOf">): Piece[] {
  const [left, top] = placed.corner;
  return ballsIn(placed.stamp, placed.part, placed.turns).map(({ box, pixels }) =>
    pieceOf(placed, { x: box.x + left, y: box.y + top, width: box.width, height: box.height }, (canvas) => {
      for (const { x, y, tone, feature } of pixels) {
        const index = canvas.indexOf(left + x, top + y);
        if (canvas.pieceAt(index)?.group !== placed.group) continue;
        canvas.tone[index] = tone;
        canvas.feature[index] = feature;
      }
    }),
  );
}

export function ballsIn(stamp: RigStamp, usualPart: string, turns = 0): Ball[] {
  const known = remembered(balls, stamp, () => new Map());
  return remembered(known, usualPart + turns, () => {
    const byPart = groupBy(drawnCells(stamp), ({ part }) => part || usualPart);
    return [...byPart].map(([part, cells]) => {
      const drawn = boxAround(cells);
      const pixels = cells.map((cell) => ballPixel(stamp, cell, drawn, turns));
      return { part, box: boxAround(pixels), pixels };
    });
  });
}

function ballPixel(stamp: RigStamp, cell: StampCell, drawn: Box, turns: number): BallPixel {
  const across = (2 * (cell.x - drawn.x) + 1) / drawn.width - 1;
  const down = (2 * (cell.y - drawn.y) + 1) / drawn.height - 1;
  const height = Math.sqrt(Math.max(0, 1 - across * across - down * down));
  const turned = (direction: Vector): Vector => rotate(direction, 0, 1, turns * 90);
  const onBall = turned([across, down, height]);
  const { x, y } = turnedCell(stamp, cell, turns);
  // Without a spread, all pixels have one shape, and the loop over them is several times as fast.
  return {
    x,
    y,
    tone: TONE_OF_LETTER[cell.letter],
    feature: FEATURE_OF_LETTER[cell.letter] ?? Feature.none,
    onBall,
    rise: (height * Math.min(drawn.width, drawn.height)) / 2,
    normal: unit(onBall, FORWARD),
    // Drawn faces spread evenly across the head, where a true ball would crowd them toward its edge.
    outward: turned([sine(across * 90), down, cosine(across * 90)]),
  };
}
