import { remembered } from "../../base/remembered.ts";
import type { Box } from "../../pixels/geometry.ts";
import { boundsOf } from "../../pixels/geometry.ts";
import { KEPT_LABEL, NO_LABEL } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";
import type { Proportions } from "../../template/proportions.ts";
import { standingAnimation, standingFrames } from "../../template/steps.ts";

/** A template that a mockup may be fitted to. Only its first standing frames are looked at. */
export interface FittableBuild {
  /** What the recipe's `template` is to say. */
  readonly name: string;
  /** Whether it comes from a rig, and so has proportions to choose. */
  readonly isRig: boolean;
  templateFor(proportions: Proportions): Template;
}

/** A build in some proportions, cut down to one standing frame a facing. */
export interface StandingBody {
  readonly build: FittableBuild;
  readonly proportions: Proportions;
  readonly template: Template;
  readonly frames: ReadonlyMap<Facing, Frame>;
}

const bodies = new WeakMap<FittableBuild, Map<string, StandingBody>>();

export function bodyOf(build: FittableBuild, wanted: Proportions = {}): StandingBody {
  const changes = Object.entries(wanted).filter(([, pixels]) => pixels !== 0);
  const proportions = Object.fromEntries(changes.sort(([a], [b]) => (a < b ? -1 : 1)));
  const made = remembered(bodies, build, () => new Map());
  return remembered(made, JSON.stringify(proportions), () => {
    const whole = build.templateFor(proportions);
    const standing = standingAnimation(whole.animations);
    const strips = standing.strips.map((strip) => ({ ...strip, steps: strip.steps.slice(0, 1) }));
    const template = { ...whole, animations: [{ ...standing, strips }] };
    return { build, proportions, template, frames: standingFrames(template) };
  });
}

/** The standing frame in a facing, or else the first. */
export function frameOf({ frames }: StandingBody, facing: Facing): Frame {
  return frames.get(facing) ?? [...frames.values()][0];
}

export function isFigure(label: number | undefined): boolean {
  return label !== undefined && label !== NO_LABEL && label !== KEPT_LABEL;
}

/** The box around the bare figure, measured from the pivot. */
export function figureBox(body: StandingBody, facing: Facing): Box {
  const frame = frameOf(body, facing);
  return fromPivot(body, boundsOf(frame, (index) => isFigure(frame.label[index])) ?? frame.head);
}

/** The box around the head, measured from the pivot. */
export function headBox(body: StandingBody, facing: Facing): Box {
  return fromPivot(body, frameOf(body, facing).head);
}

/** The position in a frame's planes of a point measured from the pivot, or −1. */
export function cellIndex(
  { template: { pivot, width, height } }: StandingBody,
  x: number,
  y: number,
): number {
  const column = x + pivot.x;
  const row = y + pivot.y;
  return column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column;
}

function fromPivot({ template: { pivot } }: StandingBody, { x, y, width, height }: Box): Box {
  return { x: x - pivot.x, y: y - pivot.y, width, height };
}
