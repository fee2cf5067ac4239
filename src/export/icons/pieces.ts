import { pointIn } from "../../pixels/geometry.ts";
import { regionsOf } from "../../pixels/regions.ts";
import { type DrawnCell, stampOfCells } from "../../pixels/stamp.ts";
import type { Drawing } from "./drawing.ts";

/** A piece with this share of the largest one's pixels is its twin. */
const TWIN = 0.6;
/** Columns between twins, of which their outlines take two. */
const GAP = 3;

/** The largest piece of a drawing, and any twin of it, which is moved up close. */
export function inOnePiece(drawing: Drawing): Drawing {
  const [first, second] = piecesOf(drawing).sort((a, b) => b.length - a.length);
  if (!second || second.length < first.length * TWIN) return stampOfCells(first);
  const [left, right] = [first, second].sort((a, b) => stampOfCells(a).x - stampOfCells(b).x);
  const [leftBox, rightBox] = [left, right].map(stampOfCells);
  const spare = Math.max(0, rightBox.x - leftBox.x - leftBox.width - GAP);
  return stampOfCells([...left, ...right.map((one) => ({ ...one, x: one.x - spare }))]);
}

/** Cells that an outline will join count as one piece. */
function piecesOf(drawing: Drawing): DrawnCell[][] {
  const { cells, width } = drawing;
  const spread = Uint8Array.from(cells, (cell, at) =>
    Math.sign(cell || cells[at - width] || (at % width && cells[at - 1])),
  );
  return regionsOf(spread, drawing, true).map(({ indices }) =>
    [...indices].filter((at) => cells[at]).map((at) => ({ ...pointIn(drawing, at), cell: cells[at] })),
  );
}
