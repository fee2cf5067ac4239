import { groupBy } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { boxAround, ORIGIN, padded, turnedCell } from "../../pixels/geometry.ts";
import { add, FORWARD, firstPixel, RIGHT, rotate, unit, type Vector } from "../../pixels/vector.ts";
import { labelOf } from "../../template/body-plan.ts";
import { View } from "../../template/camera.ts";
import { facingAtYaw, yawOf } from "../../template/facing.ts";
import type { Anchor, Head } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { type Axes, type JointPiece, NO_STAMP, type Skeleton } from "../model.ts";
import { pairNameOf } from "../names.ts";
import type { SolvedJoint } from "../solve/joints.ts";
import { ANCHOR_OF_LETTER, drawnCells, MARKS } from "../stamps.ts";
import type { Piece, PieceStyle } from "./canvas.ts";
import { anchorAt, type PlacedPieces, type Posing } from "./piece.ts";
import { ballsIn, overlayPieces, type PlacedStamp, stampPieces } from "./stamp.ts";
import { tubePiece } from "./tube.ts";

type CentredStamp = Pick<PlacedStamp, "stamp" | "corner"> & { readonly turns: number };

const UPRIGHT: Axes = { along: [0, -1, 0], front: FORWARD };

/** The tubes and stamps that lie on joints. */
export function placeJointPieces(posing: Posing): PlacedPieces {
  const { puppet, pose, view, joints } = posing;
  const { skeleton, stamps } = puppet;
  const { plan } = skeleton;
  const headFacing = facingAtYaw(yawOf(view.facing) + pose.look);
  const headTurns = (pose.head_spin ?? 0) / 90;
  const jointsOf = (piece: JointPiece): SolvedJoint[] =>
    piece.joints.map((name) => joints.get(name) as SolvedJoint);

  /** A stamp is centred on its joint. */
  const centred = (piece: JointPiece, name = NO_STAMP): CentredStamp | undefined => {
    const isHead = piece.group === skeleton.head;
    const stamp = stamps[piece.stamps as string][name]?.[isHead ? headFacing : view.facing];
    if (!stamp) return undefined;
    const turns = isHead ? headTurns : 0;
    const [width, height] = turns % 2 === 0 ? [stamp.width, stamp.height] : [stamp.height, stamp.width];
    const [x, y, depth] = jointsOf(piece)[0].at;
    return { stamp, turns, corner: [firstPixel(x, width), firstPixel(y, height), depth] };
  };
  const piecesOf = (piece: JointPiece, style: PieceStyle): Piece[] => {
    const { name, part, rounded, coils } = piece;
    if (puppet.build.hide?.includes(name)) return [];
    if (piece.stamps === undefined) {
      const shape = { joints: jointsOf(piece), widths: pose.widths[name], rounded, coils, roll: pose.roll };
      return [tubePiece({ ...style, ...shape, label: labelOf(plan, part) }, view)];
    }
    const placed = centred(piece, pose.stamp[name]);
    if (!placed) return [];
    if (piece.overlay) return overlayPieces({ ...style, ...placed, part });
    const isHead = piece.group === skeleton.head;
    const seen = isHead ? new View(skeleton.camera.views, headFacing) : view;
    // A head does not roll with the body.
    const roll = isHead ? 0 : pose.roll;
    return stampPieces({
      ...style,
      ...placed,
      part,
      axesOf: (own) => axesOf(own, skeleton, seen, roll, placed.turns),
    });
  };

  const groups = groupBy(skeleton.pieces, ({ group }) => group);
  const pieces = [...groups].flatMap(([name, members]) => {
    const [host] = members;
    const { part, rounded, blends } = host;
    const tubeLabel = host.stamps === undefined ? labelOf(plan, part) : undefined;
    const covers = pose.front.includes(name);
    const style: PieceStyle = {
      group: { name, role: "other", edge: pose.edge[name] ?? "none", tubeLabel, rounded, blends, covers },
      layer: mean(jointsOf(host).map(({ at }) => at[2])),
      isFar: pose.far.includes(name),
    };
    const overlaysLast = members.toSorted((a, b) => Number(a.overlay) - Number(b.overlay));
    return overlaysLast.flatMap((piece) => piecesOf(piece, style));
  });

  const [head, ...onTheHead] = groups.get(skeleton.head) ?? [];
  if (!head) return { pieces, anchors: {} };
  const skull = skullOf(centred(head, pose.stamp[head.name]), head.part);
  const anchors: Record<string, Anchor> = {};
  for (const piece of onTheHead.filter(
    ({ name, stamps: file }) => file && (pose.stamp[name] ?? NO_STAMP) !== NO_STAMP,
  )) {
    const marks = centred(piece, MARKS);
    if (!marks) continue;
    for (const cell of drawnCells(marks.stamp)) {
      const turned = turnedCell(marks.stamp, cell, marks.turns);
      const [x, y, depth] = add(marks.corner, [turned.x, turned.y, 0]);
      const under = skull.find((pixel) => pixel.x === x && pixel.y === y);
      anchors[ANCHOR_OF_LETTER[cell.letter]] = { x: x + 0.5, y: y + 0.5, depth: under?.depth ?? depth };
    }
  }
  return {
    pieces,
    anchors,
    head: {
      ...padded(boxAround(skull.length > 0 ? skull : [ORIGIN]), 1),
      facing: headFacing,
      ...(headTurns > 0 && { turns: headTurns as Head["turns"] }),
    },
  };
}

function axesOf(
  part: string,
  { plan, axes }: Skeleton,
  view: View,
  roll: number,
  turns: number,
): ReturnType<PlacedStamp["axesOf"]> {
  const { along, front } = axes[part] ?? axes[pairNameOf(part)] ?? UPRIGHT;
  const onScreen = (direction: Vector): Vector =>
    rotate(view.orient(rotate(direction, 0, 1, roll)), 0, 1, turns * 90);
  return {
    label: labelOf(plan, part),
    along: onScreen(unit(along, along)),
    front: onScreen(unit(front, front)),
    right: onScreen(RIGHT),
  };
}

/** The fill of a head's own part, without its ears or muzzle. */
function skullOf(head: CentredStamp | undefined, part: string): Anchor[] {
  if (!head) return [];
  const pixels = ballsIn(head.stamp, part, head.turns).find((ball) => ball.part === part)?.pixels ?? [];
  return pixels
    .filter(({ tone }) => tone !== Tone.ink)
    .map(({ x, y, rise }) => anchorAt(add(head.corner, [x, y, rise])));
}
