import { type Box, boxAround, padded } from "../../pixels/geometry.ts";
import { labelOf } from "../../template/body-plan.ts";
import { type Facing, facingAtYaw, twinOf, yawOf } from "../../template/facing.ts";
import type { Anchor, Anchors, Head } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { MARKS } from "../stamps.ts";
import { placeJoints, type Spot, toScreen } from "./camera.ts";
import type { Dot } from "./dots.ts";
import { type Drawing, mirrorDrawing } from "./drawings.ts";
import {
  type CreatureSkeleton,
  type Edge,
  NO_STAMP,
  type PieceSpec,
  type Pose,
  type PosedFacing,
  sidesOf,
} from "./model.ts";
import { placedCells, stampDots } from "./stamp-dots.ts";
import { tubeDots } from "./tube.ts";

/** A piece and those drawn with it, which get no lines between them. */
export interface Limb {
  readonly dots: readonly Dot[];
  /** They change only tones. */
  readonly overlay: readonly Dot[];
  readonly edge: Edge;
  readonly tubeLabel?: number;
  readonly rounded: boolean;
  readonly blends: boolean;
}

/** Everything in one frame, measured from the ground under the pivot, from back to front. */
export interface Figure {
  readonly limbs: readonly Limb[];
  readonly anchors: Anchors;
  readonly head: Head;
  readonly box: Box;
}

/** @param willBeMirrored takes the twin facing's stamps, backward, so that they come out as drawn. */
export function placeFigure(
  skeleton: CreatureSkeleton,
  pose: Pose,
  facing: PosedFacing,
  willBeMirrored: boolean,
): Figure {
  const { plan, pieces, stamps } = skeleton;
  const camera = skeleton.views[facing];
  const spots = placeJoints(skeleton, pose, camera);
  const spotsOf = ({ joints }: PieceSpec): Spot[] => joints.map((name) => spots.get(name) as Spot);
  const headFacing = facingAtYaw(yawOf(facing) + (pose.look ?? 0));

  const drawingOf = ({ stamps: file = "" }: PieceSpec, name: string, seen: Facing): Drawing | undefined => {
    const drawing = stamps.get(file)?.get(name)?.[willBeMirrored ? twinOf(seen) : seen];
    return drawing && willBeMirrored ? mirrorDrawing(drawing) : drawing;
  };
  const dotsOf = ([name, piece]: [string, PieceSpec]): Dot[] => {
    const { part, rounded, host = name } = piece;
    if (piece.stamps === undefined) {
      const shape = { spots: spotsOf(piece), widths: pose.widths[name], rounded, roll: pose.roll ?? 0 };
      return tubeDots({ ...shape, label: labelOf(plan, part) }, camera);
    }
    const seen = host === skeleton.head ? headFacing : facing;
    const drawing = drawingOf(piece, pose.stamp[name], seen);
    const at = spotsOf(piece)[0].screen;
    return drawing ? stampDots({ drawing, at, part, yaw: drawnYaw(skeleton, seen) }, skeleton) : [];
  };

  const limbs = layersOf(skeleton, pose, facing).map((name): Limb => {
    const members = [...pieces].filter(([own, { host = own }]) => host === name);
    const dots = members.filter(([, { overlay }]) => !overlay).flatMap(dotsOf);
    const [[, { part, stamps: file, rounded, blends }]] = members;
    return {
      dots: pose.far?.includes(name) ? dots.map(inShade) : dots,
      overlay: members.filter(([, { overlay }]) => overlay).flatMap(dotsOf),
      edge: pose.edge[name] ?? "none",
      tubeLabel: file === undefined ? labelOf(plan, part) : undefined,
      rounded,
      blends,
    };
  });

  const headPiece = pieces.get(skeleton.head) as PieceSpec;
  const skull = dotsOf([skeleton.head, headPiece]).filter(
    ({ label, tone }) => label === labelOf(plan, headPiece.part) && tone !== Tone.ink,
  );
  const anchors: Record<string, Anchor> = {};
  for (const name of skeleton.anchors.flatMap((anchor) => sidesOf(anchor, spots))) {
    const [x, y, depth] = (spots.get(name) as Spot).screen;
    anchors[name] = { x, y, depth, aim: toScreen(camera, [0, 0, 1]) };
  }
  for (const [name, piece] of pieces) {
    const isOnTheHead = piece.host === skeleton.head && pose.stamp[name] !== NO_STAMP;
    const marks = isOnTheHead ? drawingOf(piece, MARKS, headFacing) : undefined;
    const at = spotsOf(piece)[0].screen;
    for (const { x, y, part = "" } of marks ? placedCells(marks, at) : []) {
      const depth = skull.find((dot) => dot.x === x && dot.y === y)?.depth ?? at[2];
      anchors[part] = { x: x + 0.5, y: y + 0.5, depth };
    }
  }
  const boxOf = (dots: readonly Dot[]): Box => boxAround(dots.length > 0 ? dots : [{ x: 0, y: 0 }]);
  const head = { ...padded(boxOf(skull), 1), facing: headFacing };
  return { limbs, anchors, head, box: boxOf(limbs.flatMap(({ dots, overlay }) => [...dots, ...overlay])) };
}

function layersOf({ views, pieces }: CreatureSkeleton, pose: Pose, facing: PosedFacing): string[] {
  const { back = [], front = [], hide = [] } = pose;
  const usual = views[facing].layers.flatMap((name) => sidesOf(name, pieces));
  const middle = usual.filter((name) => !front.includes(name));
  return [...new Set([...back, ...middle, ...front])].filter((name) => !hide.includes(name));
}

function drawnYaw({ views }: CreatureSkeleton, facing: Facing): number {
  return facing in views ? views[facing as PosedFacing].yaw : -views[twinOf(facing) as PosedFacing].yaw;
}

function inShade(dot: Dot): Dot {
  return dot.tone === Tone.ink ? dot : { ...dot, tone: Tone.shade };
}
