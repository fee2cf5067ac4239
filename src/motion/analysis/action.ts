import { FORWARD, subtract, unit } from "../../pixels/vector.ts";
import type { Body } from "../actor/body.ts";
import { gap, ramp, SIDES } from "../space.ts";
import { closes, flows, type Gait, gaitOf } from "./cycle.ts";
import { type Hints, hintsIn } from "./hints.ts";
import { groundMoments, type Moment, reachMoment } from "./moments.ts";
import { findStrikes, type Strike } from "./strikes.ts";
import { lyingOf, type Take } from "./take.ts";

/** What an animator would see in a clip, before posing any of it. */
export interface Action {
  readonly take: Take;
  readonly hints: Hints;
  readonly loops: boolean;
  readonly gait?: Gait;
  readonly strikes: readonly Strike[];
  /** The blows are struck with something in the hand. */
  readonly isArmed: boolean;
  /** It begins or ends on a seat that is too high for its feet. */
  readonly isPerched: boolean;
  readonly moments: readonly Moment[];
}

/** In seconds: how long after its start a clip of being hit shows it. */
const STRUCK = 0.1;

/** @param loop settles whether it loops. */
export function actionOf(take: Take, name: string, loop?: boolean): Action {
  const hints = hintsIn(name);
  const isClosed = closes(take);
  const gait = (loop ?? isClosed) && !hints.strikes ? gaitOf(take) : undefined;
  const strikes = gait ? [] : findStrikes(take, hints);
  const spins = strikes.some(({ smears }) => smears.length > 1);
  const mayLoop = spins || (!hints.strikes && strikes.length === 0);
  const loops = loop ?? (isClosed && (gait !== undefined || (hints.loops ?? (mayLoop && flows(take)))));
  const isPerched = [0, take.bodies.length - 1].some((at) => perches(take, at));
  const reach = strikes.length > 0 || gait ? undefined : reachMoment(take, hints);
  const moments = [
    ...(hints.start
      ? [{ event: hints.start, at: Math.min(take.bodies.length - 1, Math.round(STRUCK / (take.step || 1))) }]
      : []),
    ...(gait?.footfalls.map(({ at }) => ({ event: "footstep", at })) ?? groundMoments(take, isPerched)),
    ...strikes.map(({ impact }) => ({ event: hints.reach ?? "hit", at: impact })),
    ...(reach ? [reach] : []),
  ];
  const isArmed = hints.strikes === true && !hints.isUnarmed && strikes.some(({ limb }) => limb === "hand");
  return { take, hints, loops, gait, strikes, isArmed, isPerched, moments };
}

/** From 0, standing, to 1, with both thighs level. */
export function sittingOf({ legs }: Body): number {
  const levels = SIDES.map((side) => unit(subtract(legs[side].middle, legs[side].root), FORWARD)[2]);
  return ramp(Math.min(...levels), 0.3, 0.85);
}

/** A tucked jump has the same shape, but does not stay still. */
function perches({ bodies, lifts, step }: Take, at: number): boolean {
  const body = bodies[at];
  const next = bodies[at === 0 ? 1 : at - 1] ?? body;
  const isStill = gap(body.pelvis, next.pelvis) <= step && gap(body.legs.r.end, next.legs.r.end) <= 2 * step;
  return isStill && sittingOf(body) > 0.8 && lyingOf(body) === 0 && Math.min(lifts.r[at], lifts.l[at]) > 0.2;
}
