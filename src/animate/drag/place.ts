import { bestOf, cheapest } from "../../base/lists.ts";
import type { Point } from "../../pixels/geometry.ts";
import {
  add,
  cross,
  dot,
  FORWARD,
  RIGHT,
  scale,
  subtract,
  UP,
  unit,
  type Vector,
} from "../../pixels/vector.ts";
import type { Changes } from "../frame-edit.ts";
import { type LimbPlace, PLACE } from "../pose-values.ts";
import { type Grab, writable } from "./grab.ts";
import { shifted } from "./release.ts";
import { searchMove } from "./search.ts";

/** A joint that is drawn from the side moves across the screen by at least this much for a step forward. */
const IN_PROFILE = 0.3;
/** The view's own plane is kept while a move in it goes at least this share as far across the screen as any other. */
const LEAST_GAIN = 0.8;
/** In pixels: far enough for a reach to have converged. */
const PROBE = 8;

type Plane = readonly [Vector, Vector];
type Lever = (move: Vector) => Changes;

/** The changes that bring a joint, a hand or a foot to a place on screen, and no nearer to the viewer. */
export function movedTo(grab: Grab, target: Point): Changes {
  const { key, posed, draft } = grab;
  const adding =
    (name: string): Lever =>
    (move) => ({ [name]: (value) => writable(add(value as Vector, move)) });
  const reaching: Lever = (move) => ({ [`${key}.${PLACE}`]: (place) => shifted(place as LimbPlace, move) });
  const isLimb = draft.actor.rig.skeleton.limbs.some(({ name }) => name === key);
  // A camera may take a stride from the profile, and a long arm is drawn in. A nudge is left as it is written.
  const ways: [Lever, Plane][] = isLimb
    ? [
        [reaching, planeOfReach(grab, reaching, target)],
        [adding(`${key}.nudge`), planeOf(grab)],
      ]
    : [[adding(key), planeOf(grab)]];
  const found: { changes: Changes; miss: number }[] = [];
  for (const [lever, plane] of ways) {
    const { move, miss } = searchMove((one) => grab.tryOut(lever(one)).points[posed], plane, target);
    found.push({ changes: lever(move), miss });
    if (miss <= 1) break;
  }
  return cheapest(found, ({ miss }) => Math.round(miss)).changes;
}

/**
 * On a diagonal a reach converges as it goes forward or back, so a pixel outward in the view's plane could take an arm's
 * length in the other facings. Only the side that it is dragged to decides, or they would jump about during the drag.
 */
function planeOfReach(grab: Grab, reaching: Lever, target: Point): Plane {
  const { start, posed } = grab;
  const usual = planeOf(grab);
  if (start.figure.view.settings.converge === 0 || start.pose.limbs[posed].to) return usual;
  const { x } = start.points[posed];
  const side = Math.sign(target.x - x);
  const gainOf = (way: Vector): number =>
    Math.max(
      ...[PROBE, -PROBE].map((by) => (grab.tryOut(reaching(scale(way, by))).points[posed].x - x) * side),
    );
  const across = bestOf(
    [usual[0], RIGHT, FORWARD],
    (way) => gainOf(way) * (way === usual[0] ? 1 : LEAST_GAIN),
  );
  return [across, usual[1]];
}

/** Two ways in which its key can change and leave its depth alone. The second is as near to up as can be. */
function planeOf({ draft, posed, start }: Grab): Plane {
  const { view, joints } = start.figure;
  const { skeleton } = draft.actor.rig;
  const joint = skeleton.joints.find(({ name }) => name === posed);
  if (joint?.profile && Math.abs(view.settings.profile) > IN_PROFILE) return [FORWARD, UP];
  const limb = skeleton.limbs.find(({ name }) => name === posed);
  const isPaired = /_[rl]$/.test(posed);
  const isLeft = limb ? limb.side === "left" : isPaired ? posed.endsWith("_l") : draft.playing.isLeftHanded;
  const orient = (joint && joints.get(posed)?.orient) || ((way: Vector): Vector => way);
  const [x, y, z] = [scale(RIGHT, isLeft ? -1 : 1), UP, FORWARD].map((way) => view.project(orient(way))[2]);
  const near = unit([x, y, z], FORWARD);
  const up = unit(subtract(UP, scale(near, dot(near, UP))), FORWARD);
  return [cross(up, near), up];
}
