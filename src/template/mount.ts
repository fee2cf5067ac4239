import { type Box, movedBy } from "../pixels/geometry.ts";
import { FIGURE, labelSetOf } from "./body-plan.ts";
import { boxOfLabels } from "./centroid.ts";
import type { Animation, Frame, Mount, Step } from "./model.ts";
import { answersTo, standingAnimation } from "./steps.ts";

/** A mount's anchors: where a rider's hip goes, and where the reins start. */
export const SADDLE = "saddle";
export const REINS = "reins";
/** A move that keeps a mount's head out of the way of a shot. */
export const DUCK = "duck";
/** A rider's anchors, by hand. Each is there while that hand is on the reins. */
export const REIN_OF_HAND: Readonly<Record<string, string>> = { hand_r: "rein_r", hand_l: "rein_l" };

/** The rider's animations that keep the mount's time, each with the mount's that may serve, the best first. */
const GAITS: Readonly<Record<string, readonly string[]>> = {
  idle: ["idle"],
  walk: ["walk", "run"],
  run: ["run", "walk"],
  hurt: ["hurt"],
};

/** What a mount plays under one of its rider's animations. Undefined if it only stands. */
export function gaitUnder(name: string, animations: readonly Animation[]): Animation | undefined {
  const wanted = Object.hasOwn(GAITS, name) ? GAITS[name] : [];
  return wanted.flatMap((gait) => animations.filter((animation) => answersTo(animation, gait)))[0];
}

/** What shows of a mount under one of its rider's animations. Of any but a gait, only the first frames do. */
export function playedUnder(
  { name, strips }: Animation<unknown>,
  animations: readonly Animation[],
): Animation {
  const duck = releases(strips[0].steps) ? animations.find((one) => one.name === DUCK) : undefined;
  return gaitUnder(name, animations) ?? duck ?? standingAnimation(animations);
}

/** All of a mount's animations that may show under a rider. */
export function riddenAnimations(all: readonly Animation[]): Animation[] {
  const played = [standingAnimation(all), ...Object.keys(GAITS).map((name) => gaitUnder(name, all))];
  return all.filter((animation) => played.includes(animation) || animation.name === DUCK);
}

/** Round the mount's body, in its rider's cell. */
export function mountBox({ mount }: Frame, { plan }: Mount): Box | undefined {
  const box = mount && boxOfLabels(mount.frame, labelSetOf(plan, [FIGURE]));
  return box && movedBy(box, mount);
}

/** Whether some steps let a shot fly. */
export function releases(steps: readonly Pick<Step, "events">[]): boolean {
  return steps.some(({ events }) => events.includes("release"));
}
