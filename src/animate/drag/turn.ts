// Elbows, knees and held things are turned toward the pointer, since they cannot go everywhere.

import { cheapest, range } from "../../base/lists.ts";
import { isSame } from "../../base/toml.ts";
import { clamp, distance, type Point, stepBetween } from "../../pixels/geometry.ts";
import { HEADINGS, nearestHeading } from "../../pixels/headings.ts";
import { add, cross, dot, scale, subtract, UP, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Limb } from "../../rig/model.ts";
import { FARTHEST } from "../../rig/read/fields.ts";
import type { SolvedJoint } from "../../rig/solve/joints.ts";
import type { Changes } from "../frame-edit.ts";
import { tidy } from "../pose-values.ts";
import { type Grab, writable } from "./grab.ts";

/** The most of a thing's direction that stays toward or away from the viewer once it has been aimed on screen. */
const MOST_DEPTH = 0.7;
const LENGTH_STEP = 0.2;
/** How far a limb may be lengthened to bend, against its usual length. */
const LONGEST = 2.2;
/** In pixels of miss: what it costs to change a limb's length by a pixel, and to move its end by one. */
const LENGTH_COST = 0.05;
const DRIFT_COST = 0.5;

/** The changes that point the thing in a hand at a place. In other facings it turns by as much, about the same axis. */
export function aimedAt(grab: Grab, target: Point): Changes {
  const { start, posed, draft } = grab;
  const { figure, points } = start;
  const way = unturned(grab, stepBetween(points[posed], target));
  const heading = HEADINGS[nearestHeading(way.x, way.y)];
  const key = `${grab.key}.point`;
  const old = grab.valueOf(key) as Vector | undefined;
  const near = sided(grab, nearOf(grab));
  const depth = old ? clamp(dot(unit(old, UP), near), -MOST_DEPTH, MOST_DEPTH) : 0;
  const flat = Math.sqrt(1 - depth * depth);
  const [x, y] = figure.view.project(scale(nearOf(grab), depth));
  const { pointing } = draft.actor.body.skeleton.camera;
  const level = offsetFor(grab, { x: heading.x * flat - x, y: heading.y * flat - y - depth * pointing });
  const point = direction(add(sided(grab, level), scale(near, depth)));
  const turned = (own: Vector): Vector => direction(turnedAbout(near, own, old as Vector, point));
  return { [key]: (own) => (own && old && !isSame(own, old) ? turned(own as Vector) : point) };
}

/** The changes that bring an elbow or a knee as near to a place as two bones of one length can, with its end left still. */
export function bentToward(grab: Grab, target: Point): Changes {
  const { start, posed, key, draft } = grab;
  const limb = draft.actor.rig.skeleton.limbs.find(({ name }) => name === posed) as Limb;
  const [root, middle, end] = [...limb.joints, posed].map(
    (name) => (start.figure.joints.get(name) as SolvedJoint).position,
  );
  const [, joint] = limb.joints;
  const wanted = add(middle, offsetFor(grab, unturned(grab, stepBetween(start.points[joint], target))));
  const axis = unit(subtract(end, root), UP);
  const out = subtract(wanted, scale(add(root, end), 0.5));
  const square = unit(subtract(out, scale(axis, dot(out, axis))), ZERO);
  const bend = square === ZERO ? (grab.valueOf(`${key}.bend`) as Vector) : direction(sided(grab, square));

  const usual = (grab.valueOf(`${key}.length`) as number | undefined) ?? limb.length;
  const withLength = (length: number): Changes => ({
    [`${key}.bend`]: () => bend,
    [`${key}.length`]: (own = limb.length) => tidy(clamp(Number(own) + length - usual, 1, FARTHEST)),
  });
  const longest = Math.max(usual, limb.length) * LONGEST;
  const lengths = range(limb.length / 2 / LENGTH_STEP, longest / LENGTH_STEP).map(
    (count) => Math.round(count) * LENGTH_STEP,
  );
  const options = [
    { changes: { [`${key}.bend`]: () => bend }, change: 0 },
    ...lengths.map((length) => ({
      changes: withLength(length),
      change: Math.abs(length - usual) + LENGTH_STEP,
    })),
  ];
  return cheapest(options, ({ changes, change }) => {
    const { points } = grab.tryOut(changes);
    const drift = distance(points[posed], start.points[posed]);
    return distance(points[joint], target) + drift * DRIFT_COST + change * LENGTH_COST;
  }).changes;
}

/** A step on screen, as it was before the figure was flipped or spun. */
function unturned({ start }: Grab, { x, y }: Point): Point {
  let step = { x: start.isFlipped ? -x : x, y };
  for (let turn = 0; turn < (start.figure.footing?.turns ?? 0); turn++) step = { x: step.y, y: -step.x };
  return step;
}

/** Toward the viewer, in the figure's own [right, up, forward]. */
function nearOf({ start: { figure } }: Grab): Vector {
  return [figure.view.project([1, 0, 0])[2], 0, figure.view.project([0, 0, 1])[2]];
}

/** The offset in the figure's space that is drawn as a step on screen, and comes no nearer. */
function offsetFor(grab: Grab, { x, y }: Point): Vector {
  const { view } = grab.start.figure;
  const across = cross(UP, nearOf(grab));
  const [acrossX, acrossY] = view.project(across);
  const share = x / (acrossX || 1);
  return add(scale(across, share), scale(UP, (share * acrossY - y) / view.settings.up));
}

/** The figure's [right, up, forward] as a reach's [outward, up, forward]. */
function sided({ draft, posed }: Grab, [right, up, forward]: Vector): Vector {
  const isLeft = draft.actor.rig.skeleton.limbs.some(({ name, side }) => name === posed && side === "left");
  return [isLeft ? -right : right, up, forward];
}

function direction(way: Vector): Vector {
  return writable(unit(way, UP), 0.01);
}

/** Turns a vector about an axis, by the angle from one direction to another as they look along it. */
function turnedAbout(axis: Vector, vector: Vector, from: Vector, to: Vector): Vector {
  const flat = (one: Vector): Vector => subtract(one, scale(axis, dot(one, axis)));
  const [a, b] = [from, to].map((one) => unit(flat(one), UP));
  const turned = add(scale(flat(vector), dot(a, b)), scale(cross(axis, vector), dot(cross(a, b), axis)));
  return add(turned, scale(axis, dot(vector, axis)));
}
