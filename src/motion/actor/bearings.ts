import { bestOf } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import {
  add,
  cross,
  dot,
  FORWARD,
  scale,
  subtract,
  UP,
  unit,
  type Vector,
  ZERO,
} from "../../pixels/vector.ts";
import { across, middleOf, SIDES } from "../space.ts";
import { type Joints, rightOf, riseOf } from "./body.ts";

/** Unit directions in the file's space. */
export interface Bearings {
  readonly right: Vector;
  readonly up: Vector;
  readonly forward: Vector;
}

export interface Evidence {
  readonly rest: Joints;
  /** Some moments of each clip. */
  readonly clips: readonly (readonly Joints[])[];
  /** The axes that the skeleton may have been drawn along. */
  readonly axes: readonly Vector[];
}

/** Cosines: of a figure that stands along an axis, and of two lines that are as good as parallel. */
const UPRIGHT = 0.8;
const PARALLEL = 0.99;
/** Against a rest pose's 1: what clips count for if they stand along glTF's own up, and if they do not. */
const TRUST = { standard: 1.5, other: 0.9 };

export function findBearings(evidence: Evidence, given: Partial<Bearings>): Bearings {
  const { rest, clips } = evidence;
  const axes = evidence.axes.flatMap((axis) => [axis, scale(axis, -1)]);
  const up =
    given.up ??
    bestOf(axes, (axis) => {
      const standing = mean(clips.map((moments) => Number(moments.some((joints) => stands(joints, axis)))));
      const trust = dot(axis, UP) > PARALLEL ? TRUST.standard : TRUST.other;
      return Number(stands(rest, axis)) + standing * trust + dot(unit(riseOf(rest), UP), axis) / 100;
    });
  const standing = [rest, ...clips.map(([first]) => first)].filter((joints) => stands(joints, up));
  const lines = (standing.length > 0 ? standing : [rest]).map(({ arms, legs }) =>
    add(rightOf(arms), rightOf(legs)),
  );
  // A fighting stance is turned aside, so only a square one gives an exact direction.
  const found =
    stands(rest, up) && isSquare(rest)
      ? rightOf(rest.legs)
      : bestOf(axes, (axis) => dot(across(axis, up), middleOf(lines)));
  const right = unit(across(found, up), FORWARD);
  const handedness = isMirrored([rest, ...clips.flat()]) ? -1 : 1;
  if (!given.forward) return { up, right, forward: scale(cross(up, right), handedness) };
  return { up, forward: given.forward, right: scale(cross(given.forward, up), handedness) };
}

/** The bearings of one pose, which should be a neutral one. */
export function bearingsOf(joints: Joints): Bearings {
  const up = unit(riseOf(joints), UP);
  const right = unit(across(rightOf(joints.legs), up), FORWARD);
  return { up, right, forward: scale(cross(up, right), isMirrored([joints]) ? -1 : 1) };
}

export function stands(joints: Joints, up: Vector): boolean {
  return dot(unit(riseOf(joints), FORWARD), up) > UPRIGHT;
}

/** Whether its hips, shoulders, knees and ankles are all in line, as in a T-pose. */
export function isSquare({ arms, legs }: Joints): boolean {
  const lines = [subtract(legs.r.middle, legs.l.middle), subtract(legs.r.end, legs.l.end), rightOf(arms)];
  return lines.every((line) => dot(unit(line, UP), rightOf(legs)) > PARALLEL);
}

/** A figure that was flipped on export has its toes behind, going by the names of its sides. */
function isMirrored(moments: readonly Joints[]): boolean {
  const aheads = moments.flatMap(({ legs, toes }) =>
    SIDES.map((side) => {
      const { middle, end } = legs[side];
      return dot(
        cross(unit(subtract(middle, end), UP), rightOf(legs)),
        unit(subtract(toes[side], end), ZERO),
      );
    }),
  );
  return mean(aheads) < -0.2;
}
