import { clamp } from "../pixels/geometry.ts";
import { labelOf } from "../template/body-plan.ts";
import type { Vector } from "../template/model.ts";
import { bonePiece, type Joint } from "./bone-piece.ts";
import type { Piece } from "./canvas.ts";
import type { Reach } from "./pose-file.ts";
import { stampPiece } from "./stamp-piece.ts";
import { growStamp, stampOf } from "./stamps.ts";
import { anchorAt, FORWARD, type Placement, type Puppet, RIGHT, type Stance } from "./stance.ts";
import { add, dot, lengthOf, roundEvenly, scale, snap, subtract, unit, ZERO } from "./vector.ts";

const DOWN: Vector = [0, -1, 0];
/** How far above the sole a leg ends. */
const ANKLE_HEIGHT = 2;
/** A limb whose root is this far behind the spine is on the far side. */
const FAR_ROOT = 0.9;
/** In front and back views, so is a bone that is this far behind the trunk. */
const FAR_BONE = 2.2;
/** A view is a profile when the figure's right points this nearly along it. */
const SIDE_ON = 0.9;
/** How far a hand's middle lies past the wrist, as a share of its size. */
const HAND_OFFSET = 0.5;

/** Bends a limb to its target, stretching it if that is out of reach, and puts a stamp on its end. */
export function placeLimb(
  puppet: Puppet,
  stance: Stance,
  name: string,
  reach: Reach,
  group: number,
): Placement {
  const { skeleton, build, stamps, strideScale } = puppet;
  const { view } = stance;
  const limb = skeleton.limbs[name];
  const kind = skeleton.kinds[limb.kind];
  const size = build.limbs[limb.kind];
  const girdle = stance[kind.root];
  const sided = ([outward, up, forward]: Vector): Vector => [
    limb.side === "left" ? -outward : outward,
    up,
    forward,
  ];

  const root = add(girdle.position, girdle.orient(sided(size.root)));
  const wanted = sided(add(reach.at, reach.nudge ?? ZERO));
  const ratio = size.length / kind.length;
  const sole: Vector = [sided(size.root)[0] + wanted[0] * ratio, wanted[1] * ratio, wanted[2] * strideScale];
  const end = kind.stands ? add(sole, [0, ANKLE_HEIGHT, 0]) : add(root, scale(wanted, ratio));
  const middle = bendPoint(root, end, size.length, sided(reach.bend));

  const jointAt = (position: Vector, width: number, along: number): Joint => {
    const [x, y, depth] = view.project(subtract(position, girdle.position));
    return { at: add(girdle.at, [snap(x, width), snap(y, width), depth]), width, along };
  };
  const isSideOn = Math.abs(view.orient(RIGHT)[2]) > SIDE_ON;
  const first = jointAt(root, (isSideOn && size.root_depth) || size.widths[0], 0);
  const second = jointAt(middle, size.widths[1], 0.5);
  const third = kind.stands ? ankleOver(view.project(sole), size.widths[2]) : jointAt(end, size.widths[2], 1);

  const rootDepth = first.at[2] - girdle.at[2];
  const isFarAt = (depth: number): boolean =>
    rootDepth < -FAR_ROOT || (rootDepth < FAR_ROOT && depth - stance.layer < -FAR_BONE);
  const layer = kind.layer + (reach.layer ?? 0);
  const label = labelOf(skeleton.plan, limb.part);
  const bone = (from: Joint, to: Joint, run: Vector): Piece => {
    const depth = (from.at[2] + to.at[2]) / 2;
    const front = view.orient(carried(FORWARD, unit(run, DOWN)));
    const right = view.orient(carried(RIGHT, unit(run, DOWN)));
    return bonePiece({ label, group, layer: depth + layer, front, right, from, to, isFar: isFarAt(depth) });
  };
  const upper = bone(first, second, subtract(middle, root));
  const lower = bone(second, third, subtract(end, middle));

  const stamp = growStamp(stampOf(stamps, kind.stamps, reach.stamp, view.facing), size.stamp_growth);
  const axis = view.orient(kind.stands ? FORWARD : unit(subtract(end, middle), DOWN));
  const past = kind.stands ? ZERO : scale(axis, HAND_OFFSET * stamp.height);
  const x = snap(third.at[0] + past[0] - girdle.at[0], stamp.width) + girdle.at[0];
  const ground = roundEvenly(view.project(sole)[1]);
  const y = kind.stands
    ? ground - stamp.height / 2
    : snap(third.at[1] + past[1] - girdle.at[1], stamp.height) + girdle.at[1];
  const depth = third.at[2] + past[2];
  const endPiece = stampPiece({
    label: labelOf(skeleton.plan, name),
    group,
    layer: Math.max(lower.layer + 0.01, kind.stands ? -Infinity : depth + layer),
    isEnd: true,
    front: view.orient(FORWARD),
    right: view.orient(RIGHT),
    box: { x: x - stamp.width / 2, y: y - stamp.height / 2, width: stamp.width, height: stamp.height },
    stamp,
    turns: 0,
    depth,
    axis,
    isFar: kind.stands ? isFarAt(depth) : rootDepth < -FAR_ROOT && depth < stance.layer,
  });

  const aim = reach.aim && unit(view.project(sided(reach.aim)), DOWN);
  return {
    pieces: [upper, lower, endPiece],
    anchors: {
      [limb.joints[0]]: anchorAt(first.at),
      [limb.joints[1]]: anchorAt(second.at),
      [name]: anchorAt(kind.stands ? [third.at[0], ground, depth] : [x, y, depth], aim),
    },
  };
}

/** A foot is snapped to the ground and not to the hip, so that it stays where it was planted. */
function ankleOver([x, y, depth]: Vector, width: number): Joint {
  return { at: [snap(x, width), roundEvenly(y) - ANKLE_HEIGHT - (width % 2) / 2, depth], width, along: 1 };
}

/** The elbow or knee between two bones of equal length. */
function bendPoint(root: Vector, end: Vector, length: number, bend: Vector): Vector {
  const run = subtract(end, root);
  const axis = unit(run, DOWN);
  const outward = unit(subtract(bend, scale(axis, dot(bend, axis))), ZERO);
  const slack = Math.sqrt(Math.max(0, length * length - lengthOf(run) ** 2)) / 2;
  return add(add(root, scale(run, 0.5)), scale(outward, slack));
}

/** Where a level direction of a hanging limb points once the limb has swung, by the shortest way, to `axis`. */
function carried(level: Vector, axis: Vector): Vector {
  const closeness = clamp(1 + dot(DOWN, axis), 0.05, 2);
  return unit(subtract(level, scale(add(DOWN, axis), dot(level, axis) / closeness)), level);
}
