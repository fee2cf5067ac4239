import { labelOf } from "../template/body-plan.ts";
import type { Vector } from "../template/model.ts";
import { bonePiece, type Joint } from "./bone-piece.ts";
import { isSmall } from "./build.ts";
import type { Piece } from "./canvas.ts";
import type { Reach } from "./pose-file.ts";
import { ankleHeightOf, carried, type SolvedLimb, solveLimb } from "./solve-limb.ts";
import { stampPiece } from "./stamp-piece.ts";
import { growStamp, type Stamp, stampOf } from "./stamps.ts";
import { anchorAt, FORWARD, type Girdle, type Placement, type Puppet, RIGHT, type Stance } from "./stance.ts";
import { add, roundEvenly, scale, snap, subtract, unit } from "./vector.ts";
import { OBLIQUE, SIDE_ON, type View } from "./view.ts";

/** Where a limb has no far side, a bone this far behind the trunk is shaded as a far limb is. */
const FAR_BONE = 2.2;

/** Snaps a posed limb to the pixel grid, and puts a stamp on its end. */
export function placeLimb(
  puppet: Puppet,
  stance: Stance,
  name: string,
  reach: Reach,
  group: number,
): Placement {
  const { skeleton, build, stamps } = puppet;
  const { view } = stance;
  const limb = skeleton.limbs[name];
  const kind = skeleton.kinds[limb.kind];
  const { widths, root_depth = widths[0], stamp_growth, stamp_inset } = build.limbs[limb.kind];
  const ankle = ankleHeightOf(build);
  const girdle = stance[kind.root];
  const solved = solveLimb(puppet, stance, limb, reach);
  const nearness = view.orient(RIGHT)[2] * (limb.side === "left" ? -1 : 1);

  const isSideOn = Math.abs(nearness) > SIDE_ON;

  const jointAt = (position: Vector, width: number, along: number): Joint => {
    const offset = view.project(subtract(position, girdle.position));
    return { at: snappedFrom(girdle, offset, width, width), width, along };
  };
  const root = jointAt(solved.root, isSideOn ? root_depth : widths[0], 0);
  const middle = jointAt(solved.middle, widths[1], 0.5);
  const end = kind.stands
    ? ankleAt(view.project(solved.end), widths[2], ankle)
    : jointAt(solved.end, widths[2], 1);

  // The bias that brings an arm before the trunk is not for the far one, which belongs behind the legs too.
  const bias = nearness < -OBLIQUE ? -Math.abs(kind.layer) : kind.layer;
  const raised = reach.layer ?? 0;
  // On a diagonal, a far leg that was all in shade would be a slab.
  const hasFarSide = kind.stands ? isSideOn : Math.abs(nearness) > OBLIQUE;
  const isFarAt = (depth: number): boolean =>
    hasFarSide
      ? nearness < 0
      : nearness < OBLIQUE && depth - stance.layer < -FAR_BONE * build.scale + Math.min(0, nearness);
  // An arm that hangs beside the trunk is parted from it by the outline, and needs no light of its own.
  const crossesTrunk = Math.abs(end.at[0] - girdle.at[0]) < Math.abs(root.at[0] - girdle.at[0]);
  const isLit = !kind.stands && nearness > OBLIQUE && (isSideOn || crossesTrunk);
  const bone = (from: Joint, to: Joint, axis: Vector, highest: number): Piece => {
    const depth = (from.at[2] + to.at[2]) / 2;
    return bonePiece({
      label: labelOf(skeleton.plan, limb.part),
      group,
      layer: Math.min(depth + bias, highest) + raised,
      front: view.orient(carried(FORWARD, axis)),
      right: view.orient(carried(RIGHT, axis)),
      isFar: isFarAt(depth),
      isLit,
      stands: kind.stands,
      isSideOn,
      from,
      to,
    });
  };
  // Thighs stay under the hem, the nearer over the farther.
  const underTrunk = stance.layer - 0.1 + nearness * 0.01;
  const upper = bone(root, middle, solved.upperAxis, kind.stands ? underTrunk : Infinity);
  const lower = bone(middle, end, solved.lowerAxis, Infinity);

  const stamp = growStamp(stampOf(stamps, kind.stamps, reach.stamp, view.facing), stamp_growth);
  const [x, y, depth] = kind.stands
    ? footMiddle(end, stamp, ankle)
    : handMiddle(view, girdle, solved, end, stamp, stamp_inset);
  // On a small figure a thigh would hide the whole of a lifted foot.
  const footLayer = isSmall(build) ? Math.max(lower.layer, upper.layer) : lower.layer;
  const endPiece = stampPiece({
    label: labelOf(skeleton.plan, name),
    group,
    layer: kind.stands ? footLayer : Math.max(lower.layer, depth + bias + raised),
    front: view.orient(kind.stands ? FORWARD : carried(FORWARD, solved.lowerAxis)),
    right: view.orient(kind.stands ? RIGHT : carried(RIGHT, solved.lowerAxis)),
    isEnd: true,
    isFar: kind.stands ? lower.isFar : nearness < -OBLIQUE && depth < stance.layer,
    box: { x: x - stamp.width / 2, y: y - stamp.height / 2, width: stamp.width, height: stamp.height },
    stamp,
    turns: 0,
    depth,
    axis: view.orient(kind.stands ? FORWARD : solved.lowerAxis),
  });

  const aim = solved.aim && unit(view.project(solved.aim), FORWARD);
  return {
    pieces: [upper, lower, endPiece],
    anchors: {
      [limb.joints[0]]: anchorAt(root.at),
      [limb.joints[1]]: anchorAt(middle.at),
      [name]: anchorAt(kind.stands ? [end.at[0], y + stamp.height / 2, depth] : [x, y, depth], aim),
    },
  };
}

function snappedFrom(girdle: Girdle, [x, y, depth]: Vector, width: number, height: number): Vector {
  return add(girdle.at, [snap(x, width), snap(y, height), depth]);
}

/** A foot is snapped to the ground and not to the hip, so that it stays where it was planted. */
function ankleAt([x, y, depth]: Vector, width: number, ankle: number): Joint {
  return { at: [snap(x, width), roundEvenly(y + ankle) - ankleRise(width, ankle), depth], width, along: 1 };
}

/** A thick leg ends higher, or its round end would show under the sole. */
function ankleRise(width: number, ankle: number): number {
  return Math.max(ankle + (width % 2) / 2, width / 2);
}

function footMiddle({ at, width }: Joint, stamp: Stamp, ankle: number): Vector {
  return [snap(at[0], stamp.width), at[1] + ankleRise(width, ankle) - stamp.height / 2, at[2]];
}

function handMiddle(
  view: View,
  girdle: Girdle,
  solved: SolvedLimb,
  wrist: Joint,
  stamp: Stamp,
  inset: number,
): Vector {
  const hanging = Math.max(0, -solved.lowerAxis[1]);
  const past = scale(view.orient(solved.lowerAxis), stamp.height / 2 - inset * hanging);
  return snappedFrom(girdle, subtract(add(wrist.at, past), girdle.at), stamp.width, stamp.height);
}
