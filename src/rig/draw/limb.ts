import {
  add,
  FORWARD,
  RIGHT,
  roundEvenly,
  scale,
  snap,
  subtract,
  toCorner,
  unit,
  type Vector,
  ZERO,
} from "../../pixels/vector.ts";
import { labelOf } from "../../template/body-plan.ts";
import { hasLevelGround, type View } from "../../template/camera.ts";
import type { Anchor } from "../../template/model.ts";
import { isSmall } from "../measurements.ts";
import type { Limb } from "../model.ts";
import { type SolvedJoint, unturned } from "../solve/joints.ts";
import { ankleHeightOf, carried, type SolvedLimb, solveLimb } from "../solve/reach.ts";
import { growStamp, type RigStamp, stampOf } from "../stamps.ts";
import { type BoneEnd, bonePiece } from "./bone.ts";
import type { Piece } from "./canvas.ts";
import { layerUnderHead, outOfHead } from "./head-room.ts";
import { type GripPlace, pointingOf } from "./holding.ts";
import { LimbSide } from "./limb-side.ts";
import { anchorAt, groupOf, type PlacedPieces, type Posing } from "./piece.ts";
import { stampPieces } from "./stamp.ts";

/** Solves a limb, snaps it to the pixel grid, and puts a stamp on its end. Its joints are added to the others. */
export function placeLimb(posing: Posing, limb: Limb, grip?: GripPlace): PlacedPieces {
  const { puppet, pose, view, joints, trunkLayer } = posing;
  const { skeleton, build, stamps } = puppet;
  const { name, stands } = limb;
  const reach = pose.limbs[name];
  const { widths: all, root_depth = all[0], stamp_growth, stamp_inset } = build.limbs[limb.kind];
  const [widths, swells] =
    all.length === 3
      ? [all, []]
      : [
          [all[0], all[2], all[4]],
          [all[1], all[3]],
        ];
  const ankle = ankleHeightOf(build);
  const girdle = joints.get(limb.root) as SolvedJoint;
  const stamp = growStamp(stampOf(stamps, limb.stamps, reach.stamp, view.facing), stamp_growth);
  const solved = solvedInTheClear(posing, limb, stamp, grip);
  const group = groupOf(name, "limb");
  const isShaded = pose.far.includes(name);
  const side = new LimbSide(posing, limb);
  const { bias, isSideOn } = side;

  const past = pastWrist(view, solved, stamp, stamp_inset);
  const offsetOf = (position: Vector): Vector => view.project(subtract(position, girdle.position));
  // A weapon is not foreshortened, so the arm that grips it is drawn out to where it is on screen.
  const [pullX, pullY] = grip
    ? subtract(subtract(grip.at, past), add(toCorner(girdle.at), offsetOf(solved.end)))
    : ZERO;
  const jointAt = (position: Vector, width: number, along: number): BoneEnd => {
    const offset = add(offsetOf(position), [pullX * along, pullY * along, 0]);
    return { at: snappedFrom(girdle, offset, width, width), width, along };
  };
  const root = jointAt(solved.root, isSideOn ? root_depth : widths[0], 0);
  const middle = jointAt(solved.middle, widths[1], 0.5);
  const end = stands
    ? ankleAt(add(view.origin, view.project(solved.end)), widths[2], ankle)
    : jointAt(solved.end, widths[2], 1);

  const raised = reach.layer ?? 0;
  const isLit = side.isLit(Math.abs(end.at[0] - girdle.at[0]) < Math.abs(root.at[0] - girdle.at[0]));
  const bone = (from: BoneEnd, to: BoneEnd, axis: Vector, highest: number, swell?: number): Piece => {
    const depth = (from.at[2] + to.at[2]) / 2;
    return bonePiece({
      label: labelOf(skeleton.plan, limb.part),
      group,
      layer: Math.min(depth + bias, highest) + raised,
      front: view.orient(carried(FORWARD, axis)),
      right: view.orient(carried(RIGHT, axis)),
      isFar: isShaded || side.isBoneFar(depth),
      isLit,
      stands,
      isSideOn,
      from,
      to,
      swell,
    });
  };
  // Thighs stay under the hem, the nearer over the farther.
  const underTrunk = trunkLayer - 0.1 + side.nearness * 0.01;
  const armLimit =
    (reach.to || grip) && side.crossesBeyondTrunk(solved)
      ? underTrunk - Math.max(0, raised)
      : layerUnderHead(posing, end.at);
  const thigh = bone(root, middle, solved.upperAxis, stands ? underTrunk : armLimit, swells[0]);
  const isOverTrunk = side.isThighOverTrunk(solved, root, middle);
  const upper = isOverTrunk ? { ...thigh, layer: Math.max(thigh.layer, trunkLayer + 0.05) } : thigh;
  const shin = bone(middle, end, solved.lowerAxis, armLimit, swells[1]);
  const lower = isOverTrunk ? { ...shin, layer: Math.max(shin.layer, upper.layer + 0.01) } : shin;

  const [x, y, depth] = stands
    ? footMiddle(end, add(view.origin, view.project(solved.end))[0], stamp, ankle)
    : handMiddle(girdle, grip ? [grip.at[0], grip.at[1], end.at[2] + past[2]] : add(end.at, past), stamp);
  // On a small figure a thigh would hide the whole of a lifted foot.
  const footLayer = isSmall(build) ? Math.max(lower.layer, upper.layer) : lower.layer;
  const isReceding = side.isReceding(depth, root);
  const axes = {
    label: labelOf(skeleton.plan, name),
    front: view.orient(stands ? FORWARD : carried(FORWARD, solved.lowerAxis)),
    right: view.orient(stands ? RIGHT : carried(RIGHT, solved.lowerAxis)),
    along: view.orient(stands ? FORWARD : solved.lowerAxis),
  };
  const endPieces = stampPieces({
    group,
    layer: stands
      ? footLayer
      : Math.max(lower.layer, isReceding ? upper.layer : Math.min(depth + bias, armLimit) + raised),
    isEnd: true,
    stands,
    isSideOn,
    isFar: isShaded || isReceding || side.isEndFar(depth, lower.isFar),
    stamp,
    corner: [x - stamp.width / 2, y - stamp.height / 2, depth],
    part: name,
    axesOf: (part) => (part === name ? axes : { ...axes, label: labelOf(skeleton.plan, part) }),
  });

  const [first, second] = limb.joints;
  const tip: Vector = stands ? [end.at[0], y + stamp.height / 2, depth] : [x, y, depth];
  joints.set(first, { position: solved.root, at: root.at, orient: unturned });
  joints.set(second, { position: solved.middle, at: middle.at, orient: unturned });
  joints.set(name, { position: solved.end, at: tip, orient: unturned });
  const aim = pointingOf(posing, limb) ?? (solved.aim && unit(view.project(solved.aim), FORWARD));
  const anchors: Record<string, Anchor> = {};
  anchors[first] = anchorAt(root.at);
  anchors[second] = anchorAt(middle.at);
  anchors[name] = anchorAt(tip, aim);
  return { pieces: [upper, lower, ...endPieces], anchors };
}

/** Moves a hand out of the head, if the pose asks for that, and out of level ground, since poses reach for sloping. */
function solvedInTheClear(posing: Posing, limb: Limb, stamp: RigStamp, grip?: GripPlace): SolvedLimb {
  const { puppet, pose, view, joints } = posing;
  const girdle = joints.get(limb.root) as SolvedJoint;
  const reach = pose.limbs[limb.name];
  const solved = solveLimb(puppet, limb, girdle, reach, view.settings, grip?.position);
  const isSetDown = pose.spin || pose.floor || pose.water !== undefined;
  const stopsAtGround = hasLevelGround(puppet.skeleton.camera) && !isSetDown;
  if (limb.stands || grip || !(stopsAtGround || pose.clear_head)) return solved;
  const wrist = add(girdle.at, view.project(subtract(solved.end, girdle.position)));
  const hand = add(wrist, pastWrist(view, solved, stamp, puppet.build.limbs[limb.kind].stamp_inset));
  const sunk = hand[1] + stamp.height / 2;
  // A figure that has sunk to its shoulders takes its hands along.
  const isSunk = stopsAtGround && sunk > 0 && girdle.at[1] <= -stamp.height;
  const away = isSunk ? ([0, sunk, 0] as const) : pose.clear_head && outOfHead(posing, limb, hand, stamp);
  if (!away) return solved;
  return solveLimb(puppet, limb, girdle, { ...reach, nudge: add(reach.nudge ?? ZERO, away) }, view.settings);
}

function snappedFrom(girdle: SolvedJoint, [x, y, depth]: Vector, width: number, height: number): Vector {
  return add(toCorner(girdle.at), [snap(x, width), snap(y, height), depth]);
}

/** A foot is snapped to the ground and not to the hip, so that it stays where it was planted. */
function ankleAt([x, y, depth]: Vector, width: number, ankle: number): BoneEnd {
  return { at: [snap(x, width), roundEvenly(y + ankle) - ankleRise(width, ankle), depth], width, along: 1 };
}

/** A thick leg ends higher, or its round end would show under the sole. */
function ankleRise(width: number, ankle: number): number {
  return Math.max(ankle + (width % 2) / 2, width / 2);
}

/** Snapped from the true place, `x`, and not from the ankle's, or two roundings would add up to a slide. */
function footMiddle({ at, width }: BoneEnd, x: number, stamp: RigStamp, ankle: number): Vector {
  return [snap(x, stamp.width), at[1] + ankleRise(width, ankle) - stamp.height / 2, at[2]];
}

/** From a wrist to the middle of its hand, on screen. */
function pastWrist(view: View, { lowerAxis }: SolvedLimb, stamp: RigStamp, inset: number): Vector {
  return scale(view.orient(lowerAxis), stamp.height / 2 - inset * Math.max(0, -lowerAxis[1]));
}

function handMiddle(girdle: SolvedJoint, at: Vector, { width, height }: RigStamp): Vector {
  return snappedFrom(girdle, subtract(at, toCorner(girdle.at)), width, height);
}
