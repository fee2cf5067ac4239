import { distance, type Point } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import { irisesOf } from "../../template/eyes.ts";
import { looksLeft, yawOf } from "../../template/facing.ts";
import type { Anchor, Anchors, DrawnFrame } from "../../template/model.ts";
import type { Regions } from "../../template/regions.ts";
import { centreOf, centreOfLowest, partRegionsOf } from "../../template/regions.ts";
import { creatureAnchors } from "./creature.ts";

/** The body's axes on screen, and its size, from which hidden joints are guessed. */
interface Trunk {
  readonly neck: Point;
  readonly hip: Point;
  readonly halfWidth: number;
  readonly front: Vector;
  readonly right: Vector;
}

export function estimateAnchors(frame: DrawnFrame, plan: BodyPlan): Anchors {
  if (!isHumanoid(plan)) return { ...creatureAnchors(frame, plan), ...faceAnchors(frame) };
  const regions = partRegionsOf(frame, plan);
  const trunk = trunkOf(frame, regions);
  return {
    neck: { ...trunk.neck, depth: 0, aim: trunk.front },
    hip: { ...trunk.hip, depth: 0, aim: trunk.front },
    ...armAnchors("r", trunk, regions),
    ...armAnchors("l", trunk, regions),
    ...legAnchors("r", trunk, regions),
    ...legAnchors("l", trunk, regions),
    ...faceAnchors(frame),
  };
}

function trunkOf({ head, facing }: DrawnFrame, regions: Regions): Trunk {
  const torso = regions("torso");
  const chin = { x: head.x + head.width / 2, y: head.y + head.height };
  const centre = centreOf(torso) ?? { x: chin.x, y: chin.y + head.height / 3 };
  const lowest = centreOfLowest(torso, ({ y }) => -y, 1.5) ?? { x: centre.x, y: centre.y + head.height / 3 };
  const yaw = (yawOf(facing) * Math.PI) / 180;
  return {
    // Arms hide the torso's edges, so each end of it is steadied by its centre.
    neck: { x: (chin.x + centre.x) / 2, y: Math.min(chin.y, centre.y) },
    hip: { x: (lowest.x + centre.x) / 2, y: waistBelow(lowest.y) },
    halfWidth: head.width * 0.3,
    front: [Math.sin(yaw), 0, Math.cos(yaw)],
    right: [-Math.cos(yaw), 0, Math.sin(yaw)],
  };
}

/**
 * The torso's lower edge. It lies between two rows, since a skirt that began amid one would cover the belt in some
 * frames and not in others. A last row that is under half as wide as the one above does not count.
 * @param middle the mean height of the pixels in the torso's last two rows.
 */
function waistBelow(middle: number): number {
  return Math.floor(middle + 0.5 + 2 / 3);
}

function armAnchors(side: "r" | "l", trunk: Trunk, regions: Regions): Anchors {
  const { neck, hip, front, right } = trunk;
  const out = (side === "r" ? 1 : -1) * (trunk.halfWidth + 1);
  const arm = regions(`arm_${side}`);
  const socket = { x: neck.x + right[0] * out, y: neck.y + 1.5 };
  const shoulder = centreOfLowest(arm, (point) => distance(point, socket), 1) ?? socket;
  const armEnd = centreOfLowest(arm, (point) => -distance(point, shoulder), 1);
  const hand = centreOf(regions(`hand_${side}`)) ?? armEnd ?? { x: socket.x, y: hip.y };

  // A hand that shows is clear of the body, unless it is the far one or the figure has its back turned.
  const depth = right[2] * out;
  const isHidden = arm.length + regions(`hand_${side}`).length === 0;
  const isOverTheBody = Math.abs(hand.x - hip.x) < trunk.halfWidth;
  const isNear = depth > 1 || (depth > -1 && (front[2] > 0 || isOverTheBody));
  const handDepth = isHidden ? -Math.abs(out) : isNear ? Math.abs(out) + 1 : depth;
  return {
    [`shoulder_${side}`]: { ...shoulder, depth },
    [`elbow_${side}`]: { ...(centreOf(arm) ?? socket), depth: (depth + handDepth) / 2 },
    [`hand_${side}`]: { ...hand, depth: handDepth, aim: bladeAim(shoulder, hand, front) },
  };
}

/** A hanging hand carries a blade up and forward; one that reaches out points it along the arm. */
function bladeAim(shoulder: Point, hand: Point, front: Vector): Vector {
  const length = distance(shoulder, hand);
  const drop = hand.y - shoulder.y;
  if (length > 3 && drop < length * 0.4) return [(hand.x - shoulder.x) / length, drop / length, 0];
  return [front[0] * 0.6, -0.8, front[2] * 0.6];
}

function legAnchors(side: "r" | "l", { hip, right, halfWidth }: Trunk, regions: Regions): Anchors {
  const out = ((side === "r" ? 1 : -1) * halfWidth) / 2;
  const leg = regions(`leg_${side}`);
  const hidden = { x: hip.x + right[0] * out, y: hip.y + halfWidth };
  const foot = centreOf(regions(`foot_${side}`)) ?? centreOfLowest(leg, ({ y }) => -y, 1) ?? hidden;
  const depth = right[2] * out;
  return { [`knee_${side}`]: { ...(centreOf(leg) ?? hidden), depth }, [`foot_${side}`]: { ...foot, depth } };
}

function faceAnchors(frame: DrawnFrame): Anchors {
  const { head, width } = frame;
  const irises = irisesOf(frame).map((index) => ({
    x: (index % width) + 0.5,
    y: Math.floor(index / width) + 0.5,
  }));
  const between = centreOf(irises);
  if (!between) return {};

  const onTheFace = (point: Point): Anchor => ({ ...point, depth: head.width * 0.3 });
  const mouth = onTheFace({ x: between.x, y: (between.y + head.y + head.height) / 2 });
  const screenLeft = centreOf(irises.filter(({ x }) => x < between.x - 1));
  const screenRight = centreOf(irises.filter(({ x }) => x > between.x + 1));
  if (screenLeft && screenRight)
    return { eye_r: onTheFace(screenLeft), eye_l: onTheFace(screenRight), mouth };
  return { [looksLeft(head.facing) ? "eye_l" : "eye_r"]: onTheFace(between), mouth };
}
