import type { DrawnFrame, DrawnTemplate } from "../../template/model.ts";
import { standingAnimation } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import { findHeadShapes } from "../head-shapes.ts";
import { isPlain } from "../standing.ts";
import { type Example, Light, measureStature, placeFigure, type Stature } from "./figure.ts";
import type { PartTable } from "./part-table.ts";
import { HUMAN } from "./parts.ts";

/** One frame of a template whose labels are exact. */
export interface Reference extends Example {
  /** Whether the figure is standing, walking or running. */
  readonly isPlain: boolean;
}

export const SHADE_LIGHT = 175;
export const SOFT_SHADE_LIGHT = 215;

const LIGHT_OF_TONE = new Map<number, number>([
  [Tone.ink, Light.ink],
  [Tone.shade, SHADE_LIGHT],
  [Tone.light, SOFT_SHADE_LIGHT],
]);

export function referencesOf({ animations }: DrawnTemplate): Reference[] {
  const { width, height, tone, head, facing } = standingAnimation(animations).strips[0].steps[0].frame;
  const standing = { width, height, values: tone };
  // Measured as an import would measure it, so that the chin is on the same row in both.
  const headHeight = findHeadShapes(new Map([[facing, standing]])).get(facing)?.height ?? head.height;
  const stature = measureStature(standing, head.y + headHeight);

  return animations.flatMap((animation) => {
    const frames = new Set(animation.strips.flatMap(({ steps }) => steps.map(({ frame }) => frame)));
    return [...frames].map((frame) => {
      const { figure, label } = exampleOf(frame, stature, HUMAN);
      return {
        figure: { ...figure, head: { ...figure.head, height: headHeight } },
        label,
        isPlain: isPlain(animation),
      };
    });
  });
}

export function exampleOf(frame: DrawnFrame, stature: Stature, { effect, twins }: PartTable): Example {
  const values = new Uint8Array(frame.tone.length);
  for (let index = 0; index < values.length; index++) {
    if (frame.tone[index] === Tone.none || frame.label[index] === effect) continue;
    values[index] = LIGHT_OF_TONE.get(frame.tone[index]) ?? Light.base;
  }
  const cell = { width: frame.width, height: frame.height, values };
  const { figure, isFlipped, indexOf } = placeFigure(cell, frame.head, frame.facing, stature);
  const label = new Uint8Array(figure.light.length);
  for (let index = 0; index < values.length; index++) {
    if (values[index]) label[indexOf(index)] = isFlipped ? twins[frame.label[index]] : frame.label[index];
  }
  return { figure, label };
}
