import { FORWARD, subtract, type Vector } from "../../pixels/vector.ts";
import type { Action } from "../analysis/action.ts";
import { degreesBetween, gap, lengthOf, level, type Pair, SIDES, type Side } from "../space.ts";
import type { FigurePose } from "./figure.ts";
import { direction, inSteps, type Lines, place } from "./table.ts";

/** What is the same in all of a clip's frames. */
export interface Style {
  /** The hands that hold something which the clip aims. */
  readonly pointing: readonly Side[];
  /** The left hand is on what the right one holds. */
  readonly isTwoHanded: boolean;
}

/** In degrees: how far a head must move before the sprite's does. */
const HEAD = { look: 40, nod: 22, cock: 20 };
/** An elbow or a knee this near its usual way is left unsaid. */
const USUAL_BEND = { within: 55, hanging: [1, 0, -0.3], reaching: [1, -1, -0.3], knee: [0.1, 0, 1] } as const;
/** In lengths of an arm: wrists that stay this near are on one hilt. */
const ONE_HILT = 0.85;
/** The head is thicker than the trunk, so it is propped up, or it would lift a lying figure off the ground. */
const PILLOW = 3;
/** In degrees: a trunk that leans or tilts further is lying. */
const LYING = 56;

export function styleOf({ strikes, isArmed, hints, take }: Action): Style {
  const blows = isArmed ? strikes.filter(({ limb }) => limb === "hand") : [];
  const during = blows.flatMap(({ windUp, impact }) => take.bodies.slice(windUp, impact + 1));
  const isTwoHanded =
    during.length > 0 &&
    (hints.weapons
      ? hints.weapons === "shared"
      : during.every(({ arms }) => gap(arms.r.end, arms.l.end) < ONE_HILT * take.arm));
  const striking = SIDES.filter((side) => blows.some((blow) => blow.side === side || blow.isDouble));
  return { isTwoHanded, pointing: isTwoHanded || hints.aims ? ["r"] : striking };
}

/** A pose as a frame's keys, rounded to what shows. */
export function poseLines(action: Action, style: Style, pose: FigurePose, soles: Pair<Vector>): Lines {
  const { hip, lying } = pose;
  const past = (angle: number, least: number): number =>
    lying > 0.5 ? 0 : Math.sign(angle) * Number(Math.abs(angle) > least);
  const isLying = Math.max(Math.abs(pose.lean), Math.abs(pose.tilt)) > LYING;
  const lines: Lines = {
    hip: place(hip).some((part) => part !== 0) ? place(hip) : undefined,
    turn: pose.turn || undefined,
    lean: angleOf(lying > 0.9 && Math.abs(pose.lean) > LYING ? Math.sign(pose.lean) * 90 : pose.lean),
    tilt: angleOf(pose.tilt),
    twist: angleOf(pose.twist * (1 - lying)),
    squash: pose.squash || undefined,
    look: 45 * past(pose.look, HEAD.look) || undefined,
    nod: past(pose.nod, HEAD.nod) || undefined,
    cock: past(pose.cock, HEAD.cock) || undefined,
    head: isLying && lying > 0.5 ? [0, PILLOW, 0] : undefined,
    floor: hip[1] < -4.5 || lying > 0 || undefined,
    face: lying > 0.9 ? action.hints.fallen : undefined,
  };
  for (const side of SIDES) Object.assign(lines, handLines(action, style, pose, side));
  for (const side of SIDES) Object.assign(lines, footLines(pose, side, soles[side]));
  return lines;
}

function angleOf(degrees: number): number | undefined {
  return inSteps(degrees, 5) || undefined;
}

function handLines({ hints, gait }: Action, style: Style, { hands, lying }: FigurePose, side: Side): Lines {
  const { to, at, hangs, bend, blade, forearm } = hands[side];
  const name = `hand_${side}`;
  if (side === "l" && style.isTwoHanded) return { [`${name}.grip`]: true, [`${name}.stamp`]: "fist" };
  const points = style.pointing.includes(side);
  const swings = !points && (hangs || (gait !== undefined && to[1] < 0 && to[0] > 3));
  const usual = swings ? USUAL_BEND.hanging : USUAL_BEND.reaching;
  const elbow = bend && degreesBetween(bend, usual) > USUAL_BEND.within ? direction(bend, 0.5) : undefined;
  // A gun is held along the forearm until it is raised, and then dead ahead.
  const aim = hints.aims ? (degreesBetween(forearm, FORWARD) < 60 ? FORWARD : forearm) : blade;
  return {
    [`${name}.${swings ? "at" : "to"}`]: swings ? place(at, 0.5) : place(to, 0.5),
    [`${name}.bend`]: elbow ?? (swings ? undefined : [...usual]),
    [`${name}.point`]: points ? direction(aim) : lying > 0.9 ? [0, 0, 1] : undefined,
    [`${name}.stamp`]: points ? "fist" : hints.hands,
  };
}

function footLines({ feet, hip }: FigurePose, side: Side, sole: Vector): Lines {
  const { bend, pitch } = feet[side];
  const name = `foot_${side}`;
  const stamp =
    pitch > 55
      ? "raised"
      : pitch > 20
        ? "heel"
        : pitch < -75 && sole[1] > 0
          ? "hang"
          : pitch < -25
            ? "toe"
            : undefined;
  const isOut = lengthOf(level(subtract(sole, hip))) > 5;
  return {
    [`${name}.at`]: place(sole),
    [`${name}.bend`]:
      bend && degreesBetween(bend, USUAL_BEND.knee) > USUAL_BEND.within ? direction(bend, 0.5) : undefined,
    // A long-legged build strides less than its legs allow, and would bend a knee that should be straight.
    [`${name}.length`]: isOut ? 6 : undefined,
    [`${name}.stamp`]: stamp,
  };
}
