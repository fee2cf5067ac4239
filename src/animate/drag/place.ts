import { cheapest } from "../../base/lists.ts";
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
/** How many times longer a move in the view's plane may be than one that leaves it, and still be taken. */
const IN_PLANE = 1.4;

type Plane = readonly [Vector, Vector];

/** The changes that bring a joint, a hand or a foot to a place on screen, and no nearer to the viewer. */
export function movedTo(grab: Grab, target: Point): Changes {
  const { key, posed, draft, start } = grab;
  const usual = planeOf(grab);
  const search = (changesFor: (move: Vector) => Changes, plane: Plane = usual) => {
    const { move, miss } = searchMove((one) => grab.tryOut(changesFor(one)).points[posed], plane, target);
    const length = Math.sqrt(dot(move, move)) * (plane === usual ? 1 : IN_PLANE);
    return { changes: changesFor(move), miss: Math.round(miss), length };
  };
  const added = (name: string) => (move: Vector) => ({
    [name]: (value: unknown) => writable(add(value as Vector, move)),
  });
  if (!draft.actor.rig.skeleton.limbs.some(({ name }) => name === key)) return search(added(key)).changes;

  const reaching = (move: Vector): Changes => ({
    [`${key}.${PLACE}`]: (place) => shifted(place as LimbPlace, move),
  });
  // On a diagonal a reach converges, and a pixel outward there could take an arm's length in the other facings.
  const converges = start.figure.view.settings.converge > 0 && !start.pose.limbs[posed].to;
  const planes: Plane[] = converges ? [usual, [RIGHT, UP], [FORWARD, UP]] : [usual];
  const found = planes.map((plane) => search(reaching, plane)).sort((a, b) => a.length - b.length);
  const reached = cheapest(found, ({ miss }) => miss);
  if (reached.miss <= 1) return reached.changes;
  // A camera may take a stride from the profile, and a long arm is drawn in. A nudge is left as it is written.
  const nudged = search(added(`${key}.nudge`));
  return (nudged.miss < reached.miss ? nudged : reached).changes;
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
