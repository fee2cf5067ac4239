import { mean } from "../../base/statistics.ts";
import { clamp } from "../../pixels/geometry.ts";
import { add, roundEvenly, scale, subtract, type Vector } from "../../pixels/vector.ts";
import type { Action } from "../analysis/action.ts";
import { bySide, gap, lengthOf, level, type Pair, type Side, sided } from "../space.ts";
import { FIGURE, type FigurePose } from "./figure.ts";
import type { Key } from "./keys.ts";
import { turnedBy } from "./trunk.ts";

/** Where the feet go in each frame, and how the figure gets over the ground. */
export interface Footwork {
  readonly soles: readonly Pair<Vector>[];
  /** In pixels a second, for a gait that goes straight ahead. */
  readonly speed?: number;
  /** Otherwise: how far the game moves it during each frame. */
  readonly travels?: readonly Vector[];
}

/** In pixels: a foot below the first is on the ground, and one that moves less than the next there stays put. */
const GROUNDED = 0.7;
const SHUFFLE = 2;
/** In pixels from one foot to the other. A shorter step is lengthened toward it, and the ground goes by as much faster. */
const GOOD_STEP = 10;
/** A gait goes straight ahead if it strays by less than this share. */
const STRAIGHT = 0.3;
/** A pose file holds no greater speed. */
const FASTEST = 1000;

const whole = (vector: Vector): Vector => [
  roundEvenly(vector[0]),
  roundEvenly(vector[1]),
  roundEvenly(vector[2]),
];

export function footworkOf(
  action: Action,
  poses: readonly FigurePose[],
  keys: readonly Key[],
  gain: number,
): Footwork {
  const chosen = keys.map(({ at }) => poses[at]);
  if (action.gait) return stepping(action.gait.velocity, chosen, keys[0].ms, gain);
  const grounds = [poses[0], ...chosen.slice(1), poses[poses.length - 1]].map(({ ground }) => whole(ground));
  const travels = chosen.map((_, frame) => subtract(grounds[frame + 1], grounds[frame]));
  const tracks = bySide((side) => planted(side, chosen, grounds));
  return {
    soles: chosen.map((_, frame) => bySide((side) => tracks[side][frame])),
    travels: travels.some((travel) => lengthOf(travel) > 0) ? travels : undefined,
  };
}

/** A foot that stays on the ground keeps its very pixel there, whatever the body and the game do. */
function planted(side: Side, poses: readonly FigurePose[], grounds: readonly Vector[]): Vector[] {
  let stand: Vector | undefined;
  return poses.map(({ feet, turn }, frame) => {
    const { at } = feet[side];
    const ground = sided(side, turnedBy(grounds[frame], turn));
    const place = add(level(at), ground);
    if (at[1] >= GROUNDED) stand = undefined;
    else if (!stand || gap(stand, place) > SHUFFLE) stand = whole(place);
    return whole(stand ? subtract(stand, ground) : at);
  });
}

/** The ground goes by at a whole number of pixels a frame, and a planted foot goes with it exactly. */
function stepping(velocity: Vector, poses: readonly FigurePose[], ms: number, gain: number): Footwork {
  const furthest = Math.max(...poses.map(({ feet }) => Math.abs(feet.r.at[2] - feet.l.at[2])));
  const longer = clamp(GOOD_STEP / furthest, Math.min(1, gain), gain * gain);
  const lengthened = ([x, up, z]: Vector): Vector => [x, up, z * longer];
  const [right, , forward] = lengthened(scale(velocity, ms / 1000));
  const isAhead = forward > 0 && Math.abs(right) < STRAIGHT * forward;
  const pace = (distance: number, other: number): number =>
    Math.abs(distance) < STRAIGHT * Math.abs(other)
      ? 0
      : Math.sign(distance) * Math.max(1, Math.round(Math.abs(distance)));
  const travel: Vector = [
    pace(right * FIGURE.leg, forward * FIGURE.leg),
    0,
    pace(forward * FIGURE.stride, right * FIGURE.stride),
  ];
  const tracks = bySide((side) =>
    treading(
      poses.map(({ feet }) => lengthened(feet[side].at)),
      sided(side, travel),
    ),
  );
  const soles = poses.map((_, frame) => bySide((side) => tracks[side][frame]));
  return isAhead
    ? { soles, speed: Math.min(FASTEST, Number(((travel[2] * 1000) / ms).toFixed(3))) }
    : { soles, travels: poses.map(() => travel) };
}

function treading(places: readonly Vector[], travel: Vector): Vector[] {
  const count = places.length;
  const at = (frame: number): Vector => places[(frame + count) % count];
  const goesBack = (frame: number): boolean => {
    const [x, , z] = subtract(at(frame + 1), at(frame));
    return x * travel[0] + z * travel[2] < 0;
  };
  // A foot that skims the ground on its way forward is not planted.
  const bears = (frame: number): boolean =>
    at(frame)[1] < GROUNDED && (goesBack(frame) || goesBack(frame - 1));
  const soles = places.map(([x, up, z]) => whole([x, Math.max(1, up), z]));
  for (let first = 0; first < count; first++) {
    if (!bears(first) || (bears(first - 1) && goesBack(first - 1))) continue;
    const run = [first];
    while (run.length < count && goesBack(run[run.length - 1]) && bears(first + run.length))
      run.push(first + run.length);
    const start = (axis: number): number =>
      roundEvenly(mean(run.map((frame, step) => at(frame)[axis] + travel[axis] * step)));
    for (const [step, frame] of run.entries())
      soles[frame % count] = subtract([start(0), 0, start(2)], scale(travel, step));
  }
  return soles;
}
