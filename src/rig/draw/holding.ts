import { HEADINGS, nearestHeading } from "../../pixels/headings.ts";
import { add, FORWARD, scale, UP, unit, type Vector } from "../../pixels/vector.ts";
import { View } from "../../template/camera.ts";
import { type Facing, isEndOn, looksLeft } from "../../template/facing.ts";
import { anchorOf, HAND_OF_SIDE, HANDS, otherHand, SHORT_UNIT } from "../../template/holding.ts";
import type { Anchor } from "../../template/model.ts";
import { REIN_OF_HAND } from "../../template/mount.ts";
import { isLarge } from "../measurements.ts";
import type { Limb, RigCamera } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import type { SolvedJoint } from "../solve/joints.ts";
import { anchorAt, type Posing } from "./piece.ts";

/** Where a second hand holds a thing: in the figure's space, and on screen. */
export interface GripPlace {
  readonly position: Vector;
  readonly at: Vector;
}

/** From this many degrees of lean, what is put away lies along the body and no longer hangs. */
const LYING = 75;

export function leadingHand({ isLeftHanded }: RigPose): string {
  return HAND_OF_SIDE[isLeftHanded ? "left" : "right"];
}

/** Where a direction of the figure's points on screen, seen more steeply than the figure is. */
export function pointed(direction: Vector, view: View, { pointing }: RigCamera): Vector {
  const [x, y, depth] = view.project(direction);
  return unit([x, y + depth * pointing, depth], FORWARD);
}

/** The same for the thing in a hand, if the pose points it: along one of the headings that it can be drawn in. */
export function pointingOf({ puppet, pose, view }: Posing, { name }: Pick<Limb, "name">): Vector | undefined {
  const { point } = pose.limbs[name];
  return point && onHeading(pointed(sided(point, name), view, puppet.skeleton.camera));
}

/** Undefined unless the pose has this hand hold what the other one points. That one must be placed already. */
export function gripOf(posing: Posing, { name }: Limb): GripPlace | undefined {
  const { puppet, pose, joints } = posing;
  const { grip = false } = pose.limbs[name];
  const first = otherHand(name);
  const aim = grip !== false && joints.has(first) && pointingOf(posing, { name: first });
  if (!aim) return undefined;
  const along = (grip === true ? puppet.secondGrip : grip) * puppet.build.scale;
  const { position, at } = joints.get(first) as SolvedJoint;
  const direction = unit(sided(pose.limbs[first].point as Vector, first), UP);
  return {
    position: add(position, scale(direction, along)),
    at: add(at, scale(unit([aim[0], aim[1], 0], UP), along)),
  };
}

/** The anchors that tell gear how each hand holds its thing, or where that is put away. */
export function holdingAnchors(
  posing: Posing,
  placed: Readonly<Record<string, Anchor>>,
): Record<string, Anchor> {
  const { puppet, pose, view } = posing;
  const anchors: Record<string, Anchor> = {};
  for (const hand of HANDS.filter((name) => pose.limbs[name] && placed[name])) {
    if (puppet.reins?.includes(hand)) anchors[REIN_OF_HAND[hand]] = placed[hand];
    if (puppet.stow === true || (puppet.stow && hand !== leadingHand(pose)))
      Object.assign(anchors, stowAnchors(posing, hand));
    const {
      point,
      layer = 0,
      flip = false,
      isClockwise = isUsuallyClockwise(view.facing, hand),
      line,
    } = pose.limbs[hand];
    if (!point) continue;
    const { x, y, depth, aim = UP } = placed[hand];
    const at: Vector = [x, y, depth + layer];
    anchors[anchorOf("held", hand)] = anchorAt(at, aim);
    anchors[anchorOf("edge", hand)] = anchorAt(
      at,
      unit(scale([-aim[1], aim[0], 0], isClockwise !== flip ? 1 : -1), UP),
    );
    const { shorten = 1 } = pose.limbs[hand];
    if (shorten < 1) anchors[anchorOf("short", hand)] = anchorAt(add(at, [0, shorten * SHORT_UNIT, 0]));
    if (line) anchors[anchorOf("line", hand)] = anchorAt(add(at, lineOffset(posing, sided(line, hand))));
    const other = otherHand(hand);
    if ((pose.limbs[other]?.grip ?? false) !== false) anchors[anchorOf("second", hand)] = placed[other];
  }
  return anchors;
}

/** A strip's poses, with the leading hand's edge turned the way of the swing that is coming, or else of the last. */
export function withLeadingEdges(poses: RigPose[], camera: RigCamera, facing: Facing): RigPose[] {
  const senses = poses.map((pose) => senseOf(pose, camera, facing));
  if (senses.every((sense) => sense === undefined)) return poses;
  return poses.map((pose, position) => {
    const isAfterSwing = senses[position] === undefined && senses[position - 1] !== undefined;
    const candidates = [
      ...(isAfterSwing ? [] : senses.slice(position)),
      ...senses.slice(0, position).reverse(),
    ];
    const isClockwise = candidates.find((sense) => sense !== undefined);
    const hand = leadingHand(pose);
    return { ...pose, limbs: { ...pose.limbs, [hand]: { ...pose.limbs[hand], isClockwise } } };
  });
}

/** Whether a pose's swing goes clockwise on screen. Undefined if it has none, or that is seen edge-on. */
function senseOf(pose: RigPose, camera: RigCamera, facing: Facing): boolean | undefined {
  if (!pose.swing) return undefined;
  const view = new View(camera.views, facing);
  const [from, through] = [pose.swing.from, pose.swing.through].map((way) => pointed(way, view, camera));
  const turn = from[0] * through[1] - from[1] * through[0];
  return Math.abs(turn) < 0.01 ? undefined : turn > 0;
}

/** An upright edge faces forward, and from the front or the back, outward. */
function isUsuallyClockwise(facing: Facing, hand: string): boolean {
  if (isEndOn(facing)) return (hand === HAND_OF_SIDE.right) === (facing === "up");
  return !looksLeft(facing);
}

function stowAnchors(
  { puppet: { skeleton, build }, pose, view, joints }: Posing,
  hand: string,
): Record<string, Anchor> {
  const { stows, camera } = skeleton;
  if (!stows) return {};
  const isUpright = Math.abs(pose.lean) < LYING;
  const [hip, neck] = ["hip", "neck"].map((name) => joints.get(name) as SolvedJoint);
  // On a long back it turns only with the hips, and takes half of a lean, or it would swing behind the head.
  const sling = {
    ...hip,
    orient: (way: Vector): Vector => (isUpright ? scale(add(way, hip.orient(way)), 0.5) : hip.orient(way)),
  };
  const placeOn = (girdle: SolvedJoint, { at, point }: typeof stows.hip): Anchor => {
    const [across, up, through] = sided(at, hand);
    const rows = build.trunk.length;
    const [width, depth, forward] = build.trunk[Math.max(0, Math.min(rows - 1, Math.floor((1 - up) * rows)))];
    const spine = add(scale(hip.at, 1 - up), scale(neck.at, up));
    const offset = view.project(girdle.orient([(across * width) / 2, 0, forward + (through * depth) / 2]));
    // What hangs at the hip of someone who bends over goes on hanging.
    const hangs = girdle === hip && isUpright;
    const aim = pointed(hangs ? sided(point, hand) : girdle.orient(sided(point, hand)), view, {
      ...camera,
      pointing: 0,
    });
    return anchorAt(add(spine, offset), onHeading(aim));
  };
  return {
    [anchorOf("belt", hand)]: placeOn(hip, stows.hip),
    [anchorOf("sling", hand)]: placeOn(isLarge(build) ? sling : neck, stows.back),
  };
}

function lineOffset({ puppet: { skeleton, build }, view }: Posing, line: Vector): Vector {
  const [x, y, depth] = view.project(scale(line, build.scale));
  return [x, y + depth * skeleton.camera.pointing, depth];
}

function onHeading([x, y, near]: Vector): Vector {
  const heading = HEADINGS[nearestHeading(x, y)];
  const flat = Math.max(0.1, Math.sqrt(x * x + y * y));
  return unit([heading.x * flat, heading.y * flat, near], UP);
}

/** A reach's [outward, up, forward] as the figure's [right, up, forward]. */
function sided([outward, up, forward]: Vector, hand: string): Vector {
  return [hand === HAND_OF_SIDE.left ? -outward : outward, up, forward];
}
