import { add, scale, subtract, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Body } from "../actor/body.ts";
import type { Action } from "../analysis/action.ts";
import { driftOf } from "../analysis/cycle.ts";
import { lyingOf } from "../analysis/take.ts";
import { lengthOf, level, middleOf, mix } from "../space.ts";

/** The point that a sprite's pivot stands for in a clip, sample by sample, and how far the game moves it. */
export interface Footing {
  readonly pivot: Vector;
  readonly travelled: Vector;
}

/** In lengths of a leg: a clip that ends this far from its start has gone somewhere. */
const GOES = 0.6;

export function footingsOf({ take, gait, loops, isPerched }: Action): Footing[] {
  const { bodies, step, duration } = take;
  const [first, last] = [bodies[0], bodies[bodies.length - 1]];
  const drift = driftOf(take);
  const steady = (at: number): Vector => scale(drift, duration > 0 ? (at * step) / duration : 0);
  if (gait) {
    const middle = middleOf(bodies.map(({ pelvis }, at) => subtract(level(pelvis), steady(at))));
    return bodies.map((_, at) => ({
      pivot: add(middle, steady(at)),
      travelled: scale(gait.velocity, at * step),
    }));
  }
  const isUp = (body: Body): boolean => lyingOf(body) === 0 && body.pelvis[1] > 0.5;
  const goes = lengthOf(drift) > GOES && !isPerched && (loops || (isUp(first) && isUp(last)));
  const start = standOf([first, last].find(isUp) ?? first);
  if (!goes) return bodies.map(() => ({ pivot: start, travelled: ZERO }));
  return bodies.map(({ pelvis }) => {
    const travelled = level(subtract(pelvis, first.pelvis));
    return { pivot: add(start, travelled), travelled };
  });
}

/** Between the feet and the hips, since either may be out of line. */
function standOf({ legs, pelvis }: Body): Vector {
  return level(mix(mix(legs.r.end, legs.l.end, 0.5), pelvis, 0.5));
}
