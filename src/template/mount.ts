import { type Box, movedBy } from "../pixels/geometry.ts";
import { FIGURE, labelSetOf } from "./body-plan.ts";
import { boxOfLabels } from "./centroid.ts";
import type { Animation, Frame, Mount, Step } from "./model.ts";
import { answersTo, standingAnimation } from "./steps.ts";

type Eventful = Pick<Step, "events">;

/** A mount's anchors: where a rider's hip goes, and where the reins start. */
export const SADDLE = "saddle";
export const REINS = "reins";
/** The posture that a mount takes, if its rig has it. */
export const RIDDEN = "ridden";
/** The moves with which a mount answers a shot and a blow, by the rider's event. */
export const ANSWERS: Readonly<Record<string, string>> = { release: "duck", hit: "brace" };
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

/** The mount's gait or its answer, under one of its rider's animations. Undefined if it keeps still. */
export function motionUnder(
  { name, strips }: Animation<unknown>,
  animations: readonly Animation[],
): Animation | undefined {
  const { steps } = strips[0];
  const answer = ANSWERS[steps[climaxOf(steps)]?.events.find(isAnswered) ?? ""];
  return gaitUnder(name, animations) ?? animations.find((one) => one.name === answer);
}

/** What shows of a mount under one of its rider's animations. If it keeps still, only the first frames do. */
export function playedUnder(own: Animation<unknown>, animations: readonly Animation[]): Animation {
  return motionUnder(own, animations) ?? standingAnimation(animations);
}

/**
 * For each of a rider's steps, the one of the mount's answer that shows under it. The two that have the event go
 * together, and those before and after are shared out evenly.
 */
export function inStep<S extends Eventful>(rider: readonly Eventful[], answer: readonly S[]): S[] {
  const [own, other] = [climaxOf(rider), climaxOf(answer)];
  const spread = (steps: readonly S[], length: number): S[] =>
    Array.from({ length }, (_, position) => sharedOut(steps, position, length) ?? answer[other]);
  if (own < 0 || other < 0) return spread(answer, rider.length);
  return [
    ...spread(answer.slice(0, other), own),
    answer[other],
    ...spread(answer.slice(other + 1), rider.length - own - 1),
  ];
}

/** The one of some steps that falls at a position, when they are stretched or squeezed to a length. */
export function sharedOut<S>(steps: readonly S[], position: number, length: number): S {
  return steps[Math.floor(((position + 0.5) * steps.length) / length)];
}

function climaxOf(steps: readonly Eventful[]): number {
  return steps.findIndex(({ events }) => events.some(isAnswered));
}

function isAnswered(event: string): boolean {
  return Object.hasOwn(ANSWERS, event);
}

/** All of a mount's animations that may show under a rider. */
export function riddenAnimations(all: readonly Animation[]): Animation[] {
  const played = [standingAnimation(all), ...Object.keys(GAITS).map((name) => gaitUnder(name, all))];
  const answers = Object.values(ANSWERS);
  return all.filter((animation) => played.includes(animation) || answers.includes(animation.name));
}

/** Round the mount's body, in its rider's cell. */
export function mountBox({ mount }: Frame, { plan }: Mount): Box | undefined {
  const box = mount && boxOfLabels(mount.frame, labelSetOf(plan, [FIGURE]));
  return box && movedBy(box, mount);
}

/** Whether some steps let a shot fly. */
export function releases(steps: readonly Eventful[]): boolean {
  return steps.some(({ events }) => events.includes("release"));
}
