import type { Box } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { View } from "../../template/camera.ts";
import type { Anchor, Anchors, Head } from "../../template/model.ts";
import type { RigView } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import type { Puppet, SolvedJoints } from "../solve/joints.ts";
import type { Piece, PieceGroup, PieceStyle } from "./canvas.ts";

/** A part, with its own front and right on screen. */
export interface PartAxes {
  readonly label: number;
  readonly front: Vector;
  readonly right: Vector;
}

/** A figure that is being laid out in one frame. */
export interface Posing {
  readonly puppet: Puppet;
  readonly pose: RigPose;
  readonly view: View<RigView>;
  readonly joints: SolvedJoints;
  /** The depth from which the layers of limbs are counted. */
  readonly trunkLayer: number;
  /** On a spine, once it is placed. */
  readonly head?: Box;
}

/** Pieces to draw and the anchors among them, measured from the pivot. */
export interface PlacedPieces {
  readonly pieces: readonly Piece[];
  readonly anchors: Anchors;
  readonly head?: Head;
}

/** How nearly the figure's right must point along the view for it to be in profile. */
export const SIDE_ON = 0.9;

export function groupOf(name: string, role: PieceGroup["role"]): PieceGroup {
  return { name, role, edge: undefined, tubeLabel: undefined, rounded: false, blends: false, covers: false };
}

/** Every piece gets the same fields, which keeps the loops over their pixels fast. */
export function pieceOf(style: PieceStyle, box: Box, draw: Piece["draw"]): Piece {
  const { group, layer, isEnd = false, isFar = false, stands = false, isSideOn = false } = style;
  return { group, layer, isEnd, isFar, stands, isSideOn, box, draw };
}

export function anchorAt([x, y, depth]: Vector, aim?: Vector): Anchor {
  return aim ? { x, y, depth, aim } : { x, y, depth };
}

/** The whole pixels that hold two discs. */
export function boxOfDiscs(from: Vector, to: Vector, radius: number): Box {
  const x = Math.floor(Math.min(from[0], to[0]) - radius);
  const y = Math.floor(Math.min(from[1], to[1]) - radius);
  const width = Math.ceil(Math.max(from[0], to[0]) + radius) - x;
  return { x, y, width, height: Math.ceil(Math.max(from[1], to[1]) + radius) - y };
}
