// Turns templates whose labels are exact into the poses that the labeller learns from.

import { loadRigTemplate } from "../../src/hosts/node/index.ts";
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
import { looksLeft } from "../../src/template/facing.ts";
import type { Animation, DrawnFrame, DrawnTemplate } from "../../src/template/model.ts";
import type { Proportions } from "../../src/template/proportions.ts";
import type { RigRequest } from "../../src/template/request.ts";
import { standingAnimation, standingFrames } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";

/** One frame of a figure whose labels are exact. */
export interface ReferencePose extends TrainingExample {
  /** Whether the figure is standing, walking or running. */
  readonly isPlain: boolean;
}

export interface Lesson extends ReferencePose {
  /** The pixels that the network is shown. */
  readonly open: Int32Array;
}

type RigFigure = readonly [build: string, proportions: Proportions];

export const SHADE_LIGHT = 175;
export const SOFT_SHADE_LIGHT = 215;

/**
 * Thin and stout, long and short, with small and large hands and feet. The default mannequin and the tall, slim one
 * are left out, so that they can serve as tests.
 */
export const REFERENCE_FIGURES: readonly RigFigure[] = [
  ["mannequin-slim", {}],
  ["mannequin-child", {}],
  ["mannequin-heavy", {}],
  ["mannequin-child", { limb_width: 1, torso_width: 2, foot_size: 1, height: 2 }],
  ["mannequin-heavy", { limb_width: 1, foot_size: 2, height: -2 }],
  ["mannequin-slim", { limb_width: 1, height: 2 }],
  ["mannequin-slim", { torso_width: 2, height: -1 }],
  ["mannequin-small", {}],
  ["mannequin-tall", {}],
  ["mannequin-tall", { limb_width: 1, foot_size: 1, height: -4 }],
  ["mannequin-giant", {}],
];

/** The cat is left out, so that it can serve as a test. */
export const REFERENCE_ANIMALS: readonly RigFigure[] = [
  ["dog", {}],
  ["dog", { size: 0.8, leg_length: -1 }],
  ["dog-pricked", {}],
  ["dog-pricked", { size: 0.8, bulk: -1 }],
  ["dog-wolf", { size: 1.6, leg_length: 2, bulk: 2 }],
  ["dog-bear", { size: 1.4, leg_length: 2, bulk: 6 }],
  ["dog-rat", { size: 0.75, leg_length: -1 }],
  ["horse", {}],
  ["horse-deer", {}],
  ["cow", {}],
  ["pig", {}],
  ["pig-wild", { size: 1.2, leg_length: 1 }],
  ["sheep", {}],
];

const LIGHT_OF_TONE = new Map<number, number>([
  [Tone.ink, Light.ink],
  [Tone.shade, SHADE_LIGHT],
  [Tone.light, SOFT_SHADE_LIGHT],
]);

/** Most of any sheet is standing, walking and running, so those are listed more often. */
export function posesToLearn(
  build: string,
  request: RigRequest,
  posesOf: (template: DrawnTemplate) => ReferencePose[],
): ReferencePose[] {
  const template = loadRigTemplate(build, request);
  const animations = template.animations.map((animation) => ({
    ...animation,
    strips: animation.strips.filter(({ direction }) => direction === "all" || !looksLeft(direction)),
  }));
  const poses = posesOf({ ...template, animations });
  const plain = poses.filter((pose) => pose.isPlain);
  return [...poses, ...plain, ...plain, ...plain];
}

export function humanoidPoses({ animations }: DrawnTemplate): ReferencePose[] {
  const { width, height, tone, head, facing } = standingAnimation(animations).strips[0].steps[0].frame;
  const standing = { width, height, values: tone };
  // Measured as an import would measure it, so that the chin is on the same row in both.
  const headHeight = findHeadShapes(new Map([[facing, standing]])).get(facing)?.height ?? head.height;
  const stature = measureStature(standing, head.y + headHeight);

  return animations.flatMap((animation) => {
    return framesOf(animation).map((frame) => {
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
  return template.animations.flatMap((animation) =>
    framesOf(animation).map((frame) => {
      const { head } = standInChinOf({ ...frame, values: frame.tone }, frame.facing, stature);
      return { ...exampleOf({ ...frame, head }, stature, parts), isPlain: isPlain(animation) };
    }),
  );
}

function framesOf({ strips }: Animation<DrawnFrame>): DrawnFrame[] {
  return [...new Set(strips.flatMap(({ steps }) => steps.map(({ frame }) => frame)))];
}
