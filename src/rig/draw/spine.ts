import { turnedCell } from "../../pixels/geometry.ts";
import { add, FORWARD, RIGHT, rotate, scale, type Vector, ZERO } from "../../pixels/vector.ts";
import { labelOf } from "../../template/body-plan.ts";
import { View } from "../../template/camera.ts";
import { facingAtYaw, yawOf } from "../../template/facing.ts";
import { tipOfRow } from "../../template/head-tip.ts";
import type { Anchor, Head } from "../../template/model.ts";
import { isSmall } from "../measurements.ts";
import type { Section, Spine } from "../model.ts";
import type { SolvedSpine } from "../solve/spine.ts";
import { ANCHOR_OF_LETTER, drawnCells, MARKS, stampOf, tipStamp } from "../stamps.ts";
import type { Piece } from "./canvas.ts";
import { anchorAt, groupOf, type PlacedPieces, type Posing } from "./piece.ts";
import { stampPieces } from "./stamp.ts";
import { trunkPiece } from "./trunk.ts";

/** By quarter turns: the direction on screen from the neck to the crown. */
const CROWNWARD: readonly Vector[] = [
  [0, -1, 0],
  [1, 0, 0],
  [0, 1, 0],
  [-1, 0, 0],
];
/** The head is drawn over the trunk, and under an arm only when that is this far in front, or twice as far on a small build. */
export const HEAD_LAYER = 2.5;

export function placeTrunk(
  { puppet, pose, view }: Posing,
  { parts }: Spine,
  solved: SolvedSpine,
): PlacedPieces {
  const { skeleton, build } = puppet;
  const { hip, neck, head, layer, turns } = solved;
  const group = groupOf(parts.trunk, "trunk");
  const isFar = pose.far.includes(parts.trunk);
  const [front, right] = [view.orient(neck.orient(FORWARD)), view.orient(neck.orient(RIGHT))];
  const piece = (
    part: string,
    top: Vector,
    bottom: Vector,
    sections: readonly Section[],
    isNeck: boolean,
  ): Piece => {
    const [label, own] = [labelOf(skeleton.plan, part), isNeck ? layer + 0.01 : layer];
    return trunkPiece({
      group,
      isFar,
      front,
      right,
      label,
      layer: own,
      top,
      bottom,
      sections,
      sag: isNeck ? 0 : (build.sag ?? 0),
      isInShade: isNeck,
    });
  };
  const nape = add(head.at, scale(CROWNWARD[turns], 2));
  const collar = add(neck.at, scale(CROWNWARD[turns], isSmall(build) ? 0 : -1));
  const pieces = [
    piece(parts.trunk, neck.at, hip.at, build.trunk, false),
    piece(parts.neck, nape, collar, [[build.neck, build.neck, 0]], true),
  ];
  const hipFront = view.orient(hip.orient(FORWARD));
  return { pieces, anchors: { neck: anchorAt(neck.at, front), hip: anchorAt(hip.at, hipFront) } };
}

export function placeHead(
  { puppet, pose, view }: Posing,
  { parts, head }: Spine,
  solved: SolvedSpine,
): PlacedPieces {
  const { skeleton, stamps, build } = puppet;
  const { turns } = solved;
  const facing = facingAtYaw(yawOf(view.facing) + pose.look);
  const headView = new View(skeleton.camera.views, facing);
  const stamp = stampOf(stamps, head.stamps, head.stamp, facing);
  const [width, height] = turns % 2 === 0 ? [stamp.width, stamp.height] : [stamp.height, stamp.width];
  const [middleX, middleY, depth] = add(solved.head.at, scale(CROWNWARD[turns], stamp.height / 2));
  const canTip = turns === 0 && !pose.spin && !isSmall(build);
  const [across] = canTip ? headView.orient([pose.cock, 0, pose.nod]) : ZERO;
  const tip = Math.abs(across) > 0.5 ? (Math.sign(across) as Head["tip"]) : undefined;
  // A nod along the view cannot lean, so the chin sinks instead.
  const sink = canTip && pose.nod > 0 && !tip ? 1 : 0;
  const box = {
    x: Math.floor(middleX - width / 2),
    y: Math.floor(middleY - height / 2) + sink,
    width,
    height,
  };
  const turned = (direction: Vector): Vector => rotate(headView.orient(direction), 0, 1, turns * 90);
  const [front, right, along] = [turned(FORWARD), turned(RIGHT), scale(CROWNWARD[turns], -1)];
  const pieces = stampPieces({
    group: groupOf(parts.head, "head"),
    layer: solved.layer + HEAD_LAYER * (isSmall(build) ? 2 : 1),
    isFar: pose.far.includes(parts.head),
    stamp: tip ? tipStamp(stamp, tip) : stamp,
    corner: [box.x - (tip ? 1 : 0), box.y, depth],
    turns,
    part: parts.head,
    axesOf: (part) => ({ label: labelOf(skeleton.plan, part), front, right, along }),
  });

  const anchors: Record<string, Anchor> = {};
  const marks = stamps[head.faces][MARKS]?.[facing];
  for (const cell of marks ? drawnCells(marks) : []) {
    const { x, y } = turnedCell(stamp, cell, turns);
    const bulge = Math.sqrt(Math.max(0, (stamp.width / 2) ** 2 - (cell.x + 0.5 - stamp.width / 2) ** 2));
    anchors[ANCHOR_OF_LETTER[cell.letter]] ??= anchorAt([
      box.x + x + tipOfRow(y, height, tip) + 0.5,
      box.y + y + 0.5,
      depth + bulge,
    ]);
  }
  const expression = pose.hide.includes(parts.head) ? undefined : pose.face;
  return {
    pieces,
    anchors,
    head: {
      x: box.x,
      y: box.y,
      width,
      height,
      facing,
      expression,
      ...(tip && { tip }),
      ...(turns > 0 && { turns: turns as Head["turns"] }),
    },
  };
}
