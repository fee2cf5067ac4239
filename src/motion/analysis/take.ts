import { range } from "../../base/lists.ts";
import { median } from "../../base/statistics.ts";
import { subtract, UP, unit, type Vector } from "../../pixels/vector.ts";
import type { Actor } from "../actor/actor.ts";
import { type Body, meanSpanOf } from "../actor/body.ts";
import type { Clip } from "../gltf/model.ts";
import { bySide, type Pair, ramp, SIDES } from "../space.ts";

/** A clip, sampled evenly from its first moment to its last. Distances are in lengths of the actor's leg. */
export interface Take {
  readonly bodies: readonly Body[];
  /** In seconds. */
  readonly duration: number;
  readonly step: number;
  readonly arm: number;
  readonly splay: number;
  /** How far each foot is off the ground, sample by sample. */
  readonly lifts: Pair<readonly number[]>;
}

/** Samples, from the first to the last. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

const SAMPLES_A_SECOND = 60;
/** A short clip gets more, so that it can give any number of frames. */
const FEWEST_STEPS = 16;
/** Clips disagree a little on where the ground is. Feet that never come nearer to it than this are in the air. */
const GROUND_PLAY = 0.09;

export function takeOf(actor: Actor, clip: Clip, start: number, end: number, frames = 0): Take {
  const duration = end - start;
  const steps =
    duration > 0 ? Math.max(FEWEST_STEPS, 2 * frames, Math.round(duration * SAMPLES_A_SECOND)) : 0;
  const step = duration / Math.max(1, steps);
  const bodies = range(0, steps).map((index) => actor.bodyAt(clip, start + index * step));
  const heights = bySide((side) =>
    bodies.map(({ legs, toes }) => Math.min(legs[side].end[1], toes[side][1] + actor.heel)),
  );
  const lows = bodies.map((_, at) => Math.min(...SIDES.map((side) => heights[side][at])));
  const low = Math.min(...lows);
  // A foot that is pushed into the ground for a moment must not lift the rest of the clip off it.
  const usual = median(lows.filter((height) => height < Math.max(low, 0) + GROUND_PLAY / 2));
  const ground = low < GROUND_PLAY ? usual : 0;
  return {
    bodies,
    duration,
    step,
    arm: median(bodies.map(({ arms }) => meanSpanOf(arms))),
    splay: actor.splay,
    lifts: bySide((side) => heights[side].map((height) => Math.max(0, height - ground))),
  };
}

export const spineOf = ({ chest, pelvis }: Body): Vector => unit(subtract(chest, pelvis), UP);

/** From 0, on its feet or its seat, to 1, stretched out on the ground. */
export function lyingOf(body: Body): number {
  return ramp(spineOf(body)[1], 0.75, 0.45) * ramp(body.pelvis[1], 0.6, 0.4);
}

/** The runs of samples that pass a test. */
export function spansWhere<T>(samples: readonly T[], test: (sample: T, at: number) => boolean): Span[] {
  const spans: { first: number; last: number }[] = [];
  for (const [at, sample] of samples.entries()) {
    if (!test(sample, at)) continue;
    const open = spans.at(-1);
    if (open?.last === at - 1) open.last = at;
    else spans.push({ first: at, last: at });
  }
  return spans;
}
