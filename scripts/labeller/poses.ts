// Turns templates whose labels are exact into the poses that the labeller learns from.

import { isPlain } from "../../src/import/analysis/standing.ts";
import { creatureStature, standInChinOf } from "../../src/import/creature/measure.ts";
import { findHeadShapes } from "../../src/import/head/head-shapes.ts";
import {
  Light,
  measureStature,
  placeFigure,
  type Stature,
  type TrainingExample,
} from "../../src/import/labels/figure.ts";
import { HUMAN } from "../../src/import/labels/humanoid-parts.ts";
import { type PartTable, partTableOf } from "../../src/import/labels/part-table.ts";
import { type ReferencePose, SHADE_LIGHT, SOFT_SHADE_LIGHT } from "../../src/import/learning/references.ts";
import type { DrawnFrame, DrawnTemplate } from "../../src/template/model.ts";
import type { Proportions } from "../../src/template/proportions.ts";
import { distinctFramesOf, standingAnimation, standingFrames } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";

/**
 * Thin and stout, long and short, with small and large hands and feet. The default mannequin is left out, so
 * that it can serve as a test.
 */
export const REFERENCE_FIGURES: readonly (readonly [build: string, proportions: Proportions])[] = [
  ["mannequin-slim", {}],
  ["mannequin-child", {}],
  ["mannequin-heavy", {}],
  ["mannequin-child", { limb_width: 1, torso_width: 2, foot_size: 1, height: 2 }],
  ["mannequin-heavy", { limb_width: 1, foot_size: 2, height: -2 }],
  ["mannequin-slim", { limb_width: 1, height: 2 }],
  ["mannequin-slim", { torso_width: 2, height: -1 }],
];

export const REFERENCE_ANIMALS = ["cat", "dog"];

const LIGHT_OF_TONE = new Map<number, number>([
  [Tone.ink, Light.ink],
  [Tone.shade, SHADE_LIGHT],
  [Tone.light, SOFT_SHADE_LIGHT],
]);

export function humanoidPoses({ animations }: DrawnTemplate): ReferencePose[] {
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

function exampleOf(frame: DrawnFrame, stature: Stature, { effect, twins }: PartTable): TrainingExample {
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

export function creaturePoses(template: DrawnTemplate): ReferencePose[] {
  const parts = partTableOf(template.plan);
  const stature = creatureStature(
    [...standingFrames(template).values()].map((frame) => ({ ...frame, values: frame.tone })),
  );
  return distinctFramesOf(template).map((frame) => {
    const { head } = standInChinOf({ ...frame, values: frame.tone }, frame.facing, stature);
    return { ...exampleOf({ ...frame, head }, stature, parts), isPlain: false };
  });
}
