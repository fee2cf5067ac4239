import { type Box, unionOf } from "../pixels/geometry.ts";
import { labelOf } from "../template/body-plan.ts";
import { type Facing, facingAtYaw, yawOf } from "../template/facing.ts";
import type { Anchor, Anchors, Head, Vector } from "../template/model.ts";
import { isSmall } from "./build.ts";
import { FIRST_LIMB_GROUP, HEAD_GROUP, type Piece, TRUNK_GROUP } from "./canvas.ts";
import { type Effect, placeEffects } from "./effects.ts";
import { placeLimb } from "./place-limb.ts";
import type { Pose } from "./pose.ts";
import { stampPiece, turnedCell } from "./stamp-piece.ts";
import { ANCHOR_OF_LETTER, MARKS, stampOf } from "./stamps.ts";
import { anchorAt, FORWARD, type Placement, type Puppet, RIGHT, type Stance, stanceOf } from "./stance.ts";
import { trunkPiece } from "./trunk-piece.ts";
import { add, rotate, scale } from "./vector.ts";
import { View } from "./view.ts";

/** Everything in one frame, measured from the pivot, with its pieces in drawing order. */
export interface Figure extends Placement {
  readonly facing: Facing;
  readonly head: Head;
  readonly effects: readonly Effect[];
  /** Around all of the fill. */
  readonly box: Box;
}

/** By quarter turns: the direction on screen from the neck to the crown. */
const CROWNWARD: readonly Vector[] = [
  [0, -1, 0],
  [1, 0, 0],
  [0, 1, 0],
  [-1, 0, 0],
];
/** The head is drawn over the trunk, and under an arm only when that is clearly in front: twice so, if it is small. */
const HEAD_LAYER = 2.5;

export function placeFigure(puppet: Puppet, pose: Pose, facing: Facing): Figure {
  const stance = stanceOf(puppet, pose, facing);
  const head = placeHead(puppet, stance, pose);
  const limbs = Object.entries(pose.limbs).map(([name, reach], index) =>
    placeLimb(puppet, stance, name, reach, FIRST_LIMB_GROUP + index),
  );
  const placements = [placeTrunk(puppet, stance), head, ...limbs];
  const pieces = placements.flatMap((placement) => placement.pieces).sort((a, b) => a.layer - b.layer);
  const anchors: Anchors = Object.assign({}, ...placements.map((placement) => placement.anchors));
  return {
    facing,
    pieces,
    anchors,
    head: head.box,
    effects: placeEffects(puppet, pose, anchors, facing),
    box: pieces.map(({ box }) => box).reduce(unionOf),
  };
}

function placeTrunk({ skeleton, build }: Puppet, { view, hip, neck, chin, layer, turns }: Stance): Placement {
  const front = view.orient(neck.orient(FORWARD));
  const right = view.orient(neck.orient(RIGHT));
  const pieces: Piece[] = [
    trunkPiece({
      group: TRUNK_GROUP,
      front,
      right,
      label: labelOf(skeleton.plan, skeleton.parts.trunk),
      layer,
      top: neck.at,
      bottom: hip.at,
      sections: build.trunk,
      isInShade: false,
    }),
    trunkPiece({
      group: TRUNK_GROUP,
      front,
      right,
      label: labelOf(skeleton.plan, skeleton.parts.neck),
      layer: layer + 0.01,
      top: add(chin, scale(CROWNWARD[turns], 2)),
      bottom: add(neck.at, scale(CROWNWARD[turns], isSmall(build) ? 0 : -1)),
      sections: [[build.neck, build.neck, 0]],
      isInShade: true,
    }),
  ];
  return {
    pieces,
    anchors: { neck: anchorAt(neck.at, front), hip: anchorAt(hip.at, view.orient(hip.orient(FORWARD))) },
  };
}

function placeHead(puppet: Puppet, stance: Stance, { body }: Pose): Placement & { box: Head } {
  const { skeleton, stamps } = puppet;
  const { turns } = stance;
  const facing = facingAtYaw(yawOf(stance.view.facing) + body.look);
  const view = new View(skeleton.views, facing);
  const stamp = stampOf(stamps, skeleton.head.stamps, skeleton.head.stamp, facing);
  const [width, height] = turns % 2 === 0 ? [stamp.width, stamp.height] : [stamp.height, stamp.width];
  const middle = add(stance.chin, scale(CROWNWARD[turns], stamp.height / 2));
  const box = { x: Math.floor(middle[0] - width / 2), y: Math.floor(middle[1] - height / 2), width, height };
  const turned = (direction: Vector): Vector => rotate(view.orient(direction), 0, 1, turns * 90);

  const piece = stampPiece({
    label: labelOf(skeleton.plan, skeleton.parts.head),
    group: HEAD_GROUP,
    layer: stance.layer + HEAD_LAYER * (isSmall(puppet.build) ? 2 : 1),
    front: turned(FORWARD),
    right: turned(RIGHT),
    box,
    stamp,
    overlay: stampOf(stamps, skeleton.head.faces, body.face, facing),
    turns,
    depth: middle[2],
    axis: scale(CROWNWARD[turns], -1),
  });

  const anchors: Record<string, Anchor> = {};
  const marks = stamps.get(skeleton.head.faces)?.get(MARKS)?.[facing];
  for (const [letter, name] of Object.entries(ANCHOR_OF_LETTER)) {
    const index = marks?.cells.indexOf(letter) ?? -1;
    if (!marks || index < 0) continue;
    const column = index % marks.width;
    const { x, y } = turnedCell(stamp, column, Math.floor(index / marks.width), turns);
    const bulge = Math.sqrt(Math.max(0, (stamp.width / 2) ** 2 - (column + 0.5 - stamp.width / 2) ** 2));
    anchors[name] = anchorAt([box.x + x + 0.5, box.y + y + 0.5, middle[2] + bulge]);
  }
  const head = turns === 0 ? { ...box, facing } : { ...box, facing, turns: turns as Head["turns"] };
  return { pieces: [piece], anchors, box: head };
}
