import { remembered } from "../base/remembered.ts";
import type { Size } from "../pixels/geometry.ts";
import { isFigureLabel } from "./body-plan.ts";
import { FACINGS, type Facing } from "./facing.ts";
import type { Animation, DrawnFrame, Frame, Step, Strip } from "./model.ts";

export interface PlacedStrip<F = Frame> {
  readonly animation: Animation<F>;
  readonly strip: Strip<F>;
  /** As in `walk/side`. */
  readonly name: string;
}

/** A step with everything that addresses it. */
export interface PlacedStep<F = Frame> extends Omit<PlacedStrip<F>, "name"> {
  readonly position: number;
  readonly step: Step<F>;
  /** As in `walk/side/2`, counted from 0. */
  readonly address: string;
}

/** A template or a character. */
interface Animated<F> {
  readonly animations: readonly Animation<F>[];
}

/** A template's frame, or a dressed one. */
type AnyFrame = DrawnFrame | { readonly base: DrawnFrame };

const standing = new WeakMap<object, ReadonlyMap<Facing, unknown>>();

export function stripsOf<F>({ animations }: Animated<F>): PlacedStrip<F>[] {
  return animations.flatMap((animation) =>
    animation.strips.map((strip) => ({ animation, strip, name: `${animation.name}/${strip.direction}` })),
  );
}

export function stepsOf<F>(animated: Animated<F>): PlacedStep<F>[] {
  return stripsOf(animated).flatMap(({ animation, strip, name }) =>
    strip.steps.map((step, position) => ({
      animation,
      strip,
      position,
      step,
      address: `${name}/${position}`,
    })),
  );
}

export function distinctFramesOf<F>({ animations }: Animated<F>): F[] {
  const frames = new Set<F>();
  for (const { strips } of animations)
    for (const { steps } of strips) for (const { frame } of steps) frames.add(frame);
  return [...frames];
}

/** In all of its distinct frames. */
export function pixelCountOf(template: Animated<unknown> & Size): number {
  return template.width * template.height * distinctFramesOf(template).length;
}

export function answersTo(animation: Pick<Animation, "name" | "aliases">, name: string): boolean {
  return animation.name === name || animation.aliases.includes(name);
}

/** Every name that some animations answer to. */
export function animationNamesOf(animations: readonly Pick<Animation, "name" | "aliases">[]): string[] {
  return animations.flatMap(({ name, aliases }) => [name, ...aliases]);
}

/** The animation that shows the figure standing: `idle`, or else the first. */
export function standingAnimation<A extends Pick<Animation, "name" | "aliases">>(
  animations: readonly A[],
): A {
  return animations.find((animation) => answersTo(animation, "idle")) ?? animations[0];
}

/** The first standing frame of each facing that the standing animation has, in turning order. */
export function standingFrames<F extends AnyFrame>({ animations }: Animated<F>): ReadonlyMap<Facing, F> {
  const { strips } = standingAnimation(animations);
  return remembered(standing, strips, () => firstFramesByFacing(strips)) as ReadonlyMap<Facing, F>;
}

function firstFramesByFacing<F extends AnyFrame>(strips: readonly Strip<F>[]): Map<Facing, F> {
  const entries = FACINGS.flatMap((facing): [Facing, F][] => {
    const strip = strips.find(({ direction }) => direction === facing);
    return strip ? [[facing, firstStepOf(strip).frame]] : [];
  });
  return new Map(entries.length > 0 ? entries : [["down", firstStepOf(strips[0]).frame]]);
}

/** The first step in which the figure is drawn, since an artist's strip may start with it out of sight. */
export function firstStepOf<F extends AnyFrame>({ steps }: Strip<F>): Step<F> {
  const isDrawn = (frame: AnyFrame): boolean => {
    const { label } = "base" in frame ? frame.base : frame;
    for (let index = 0; index < label.length; index++) if (isFigureLabel(label[index])) return true;
    return false;
  };
  return steps.find(({ frame }) => isDrawn(frame)) ?? steps[0];
}

/** An animation cut to the first drawn step of each strip. */
export function firstFramesOf<F extends AnyFrame>(animation: Animation<F>): Animation<F> {
  return {
    ...animation,
    strips: animation.strips.map((strip) => ({ ...strip, steps: [firstStepOf(strip)] })),
  };
}

/** Animations with each frame changed. Steps that shared a frame still do. */
export function mapFrames<From, To>(
  animations: readonly Animation<From>[],
  change: (frame: From) => To,
): Animation<To>[] {
  const changed = new Map<From, To>();
  return animations.map((animation) => ({
    ...animation,
    strips: animation.strips.map(({ direction, steps }) => ({
      direction,
      steps: steps.map((step) => ({
        ...step,
        frame: remembered(changed, step.frame, () => change(step.frame)),
      })),
    })),
  }));
}
