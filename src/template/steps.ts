import type { Animation, Frame, Step, Strip, Template } from "./model.ts";

/** A step with everything that addresses it. */
export interface PlacedStep {
  readonly animation: Animation;
  readonly strip: Strip;
  readonly position: number;
  readonly step: Step;
  /** As in `walk/side/2`, counted from 0. */
  readonly address: string;
}

export function stepsOf(template: Template): PlacedStep[] {
  return template.animations.flatMap((animation) =>
    animation.strips.flatMap((strip) =>
      strip.steps.map((step, position) => {
        const address = `${animation.name}/${strip.direction}/${position}`;
        return { animation, strip, position, step, address };
      }),
    ),
  );
}

export function distinctFramesOf(template: Template): Frame[] {
  return [...new Set(stepsOf(template).map(({ step }) => step.frame))];
}

export function answersTo(animation: Pick<Animation, "name" | "aliases">, name: string): boolean {
  return animation.name === name || animation.aliases.includes(name);
}

/** The animation that shows the figure standing: `idle`, or else the first. */
export function standingAnimation<A extends Pick<Animation, "name" | "aliases">>(
  animations: readonly A[],
): A {
  return animations.find((animation) => answersTo(animation, "idle")) ?? animations[0];
}
