import { remembered } from "../../base/remembered.ts";
import { clamp, type Point } from "../../pixels/geometry.ts";
import { yawOf } from "../../template/facing.ts";
import type { Animation, Strip, Template } from "../../template/model.ts";
import { showsBody } from "../../template/shows-body.ts";
import { answersTo } from "../../template/steps.ts";

/** Where the free end of something 12 px long has swung to, in pixels: right, down and toward the viewer. */
export interface Sway {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** How strongly it flutters, in pixels, and how far through that wave it is, in radians. */
  readonly ripple: number;
  readonly phase: number;
  /** The same for any two sways that draw alike. */
  readonly key: string;
}

export const AT_REST: Sway = { x: 0, y: 0, z: 0, ripple: 0, phase: 0, key: "" };

/** The free end follows the neck on a spring: it swings about twice a second and settles in about two swings. */
const STIFFNESS = 170;
const DAMPING = 11;
const TICK_MS = 10;
/** A loop is run this often before it is recorded, by when no trace of its start is left: so it has no seam. */
const WARM_UP_LOOPS = 6;
const GREATEST_LAG = 5;

/** Pixels of trailing for each pixel a second of ground speed, and the speeds of templates that state none. */
const DRAG = 0.062;
const GREATEST_TRAIL = 7;
const USUAL_SPEEDS = { walk: 28, run: 78 };

const computed = new WeakMap<Strip, Sway[]>();

/** A sway for each step of a strip. It depends on the template alone, so every character shares it. */
export function swaysOf(template: Template, animation: Animation, strip: Strip): readonly Sway[] {
  return remembered(computed, strip, () => {
    const { direction, steps } = strip;
    if (direction === "all") return steps.map(() => AT_REST);

    const { scale } = template;
    const usual = Object.entries(USUAL_SPEEDS).find(([name]) => answersTo(animation, name))?.[1] ?? 0;
    const trail = Math.min(
      GREATEST_TRAIL,
      DRAG * (animation.speed === undefined ? usual : animation.speed / scale),
    );
    const yaw = (yawOf(direction) * Math.PI) / 180;
    const durations = steps.map(({ ms }) => ms);
    const necks = necksOf(strip, template);
    const [lagsX, lagsY] = (["x", "y"] as const).map((axis) =>
      lagsBehind(
        necks.map((neck) => neck[axis] / scale),
        durations,
        animation.loop,
      ),
    );

    return steps.map(({ frame }, position) => {
      const hasSettled = frame.head.turns !== undefined || (!animation.loop && position === steps.length - 1);
      if (hasSettled) return AT_REST;
      const x = lagsX[position] - Math.sin(yaw) * trail;
      return quantised(
        x,
        lagsY[position],
        -Math.cos(yaw) * trail,
        trail > 0 ? 0.7 + trail / 8 : 0,
        position / steps.length,
      );
    });
  });
}

/** A body that vanishes is taken to stay where it was, so that what hangs on it is not jerked. */
function necksOf({ steps }: Strip, { plan }: Template): Point[] {
  let { frame: shown } = steps.find(({ frame }) => showsBody(frame, plan)) ?? steps[0];
  return steps.map(({ frame }) => {
    if (showsBody(frame, plan)) shown = frame;
    return shown.anchors.neck ?? shown.head;
  });
}

/** How far a weight on a spring is from its resting place, in the middle of each step, as its mount jumps about. */
function lagsBehind(positions: readonly number[], durations: readonly number[], loops: boolean): number[] {
  const lags = positions.map(() => 0);
  let weight = positions[0];
  let speed = 0;
  for (let lap = 0; lap <= (loops ? WARM_UP_LOOPS : 0); lap++) {
    for (const [position, mount] of positions.entries()) {
      const ticks = clamp(Math.round(durations[position] / TICK_MS), 1, 200);
      for (let tick = 0; tick < ticks; tick++) {
        if (tick === Math.min(ticks >> 1, 5))
          lags[position] = clamp(weight - mount, -GREATEST_LAG, GREATEST_LAG);
        speed += ((mount - weight) * STIFFNESS - speed * DAMPING) * (TICK_MS / 1000);
        weight += speed * (TICK_MS / 1000);
      }
    }
  }
  return lags;
}

/** Rounded to half pixels, so that steps which differ by less are one frame. */
function quantised(x: number, y: number, z: number, ripple: number, turn: number): Sway {
  const half = (value: number): number => Math.round(value * 2) / 2 + 0;
  const values = {
    x: half(x),
    y: half(y),
    z: half(z),
    ripple: half(ripple),
    phase: ripple > 0 ? turn * 2 * Math.PI : 0,
  };
  const key = Object.values(values).join(" ");
  return key === "0 0 0 0 0" ? AT_REST : { ...values, key };
}

/** How far sideways the point `share` of the way down something `length` px long has swung. */
export function swingAt(sway: Sway, share: number, length: number): number {
  const wave = sway.ripple * Math.sin(sway.phase - share * 3) * share;
  return (sway.x * share * Math.sqrt(share) + wave) * Math.min(1.5, length / 12);
}

/** How far the free end has risen: in trailing behind, and in lagging a fall. It hardly stretches the other way. */
export function liftOf(sway: Sway, length: number): number {
  const trailing = (sway.x ** 2 + sway.z ** 2) / 14;
  const flutter = sway.ripple * Math.cos(sway.phase * 2) * 0.5;
  return clamp((trailing - sway.y * 0.8 + flutter) * (length / 12), -1, length * 0.55);
}
