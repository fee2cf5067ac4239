import { remembered } from "../../base/remembered.ts";
import type { Box } from "../../pixels/geometry.ts";
import { boundsOf, indexIn, movedBy, ORIGIN, stepBetween } from "../../pixels/geometry.ts";
import { isFigureLabel, NO_LABEL } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";
import type { Proportions } from "../../template/proportions.ts";
import type { Hands } from "../../template/request.ts";
import { firstFramesOf, standingAnimation, standingFrames } from "../../template/steps.ts";

/** A template that a mockup may be fitted to. Only its first standing frames are looked at. */
export interface FittableBuild {
  /** What the recipe's `template` is to say. */
  readonly name: string;
  /** Whether it comes from a rig, and so has proportions to choose. */
  readonly isRig: boolean;
  templateFor(proportions: Proportions, hands: Hands): Template;
}

/** A build in some proportions and the stance of what it holds, cut down to one standing frame a facing. */
export interface StandingBody {
  readonly build: FittableBuild;
  readonly proportions: Proportions;
  readonly template: Template;
  readonly frames: ReadonlyMap<Facing, Frame>;
  /** The box of each frame, measured from the pivot. */
  readonly cell: Box;
}

const bodies = new WeakMap<FittableBuild, Map<string, StandingBody>>();

export function bodyOf(build: FittableBuild, wanted: Proportions = {}, held: Hands = {}): StandingBody {
  const hands = build.isRig ? held : {};
  const changes = Object.entries(wanted).filter(([, pixels]) => pixels !== 0);
  const proportions = Object.fromEntries(changes.sort(([a], [b]) => (a < b ? -1 : 1)));
  const made = remembered(bodies, build, () => new Map());
  return remembered(made, JSON.stringify([proportions, hands.right, hands.left]), () => {
    const whole = build.templateFor(proportions, hands);
    const template = { ...whole, animations: [firstFramesOf(standingAnimation(whole.animations))] };
    const cell = { ...stepBetween(whole.pivot, ORIGIN), width: whole.width, height: whole.height };
    return { build, proportions, template, frames: standingFrames(template), cell };
  });
}

/** The standing frame in a facing, or else the first. */
export function frameOf({ frames }: StandingBody, facing: Facing): Frame {
  return frames.get(facing) ?? [...frames.values()][0];
}

const boxes = new WeakMap<Frame, Box>();

/** The box around the bare figure, measured from the pivot. */
export function figureBox(body: StandingBody, facing: Facing): Box {
  const frame = frameOf(body, facing);
  const box = remembered(
    boxes,
    frame,
    () => boundsOf(frame, (index) => isFigureLabel(frame.label[index])) ?? frame.head,
  );
  return movedBy(box, body.cell);
}

/** The box around the head, measured from the pivot. */
export function headBox(body: StandingBody, facing: Facing): Box {
  return movedBy(frameOf(body, facing).head, body.cell);
}

/** The label at a point measured from the pivot. */
export function labelAt(body: StandingBody, facing: Facing, x: number, y: number): number {
  return frameOf(body, facing).label[indexIn(body.cell, x, y)] ?? NO_LABEL;
}
