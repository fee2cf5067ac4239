import * as z from "zod";
import { formatVersion, readToml } from "../../base/schema.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { appendTable } from "../../recipe/edit/edit.ts";
import type { StandingView } from "../candidate/standing.ts";
import type { Comparison } from "../compare.ts";
import { lossPerPart } from "../inspect/losses.ts";
import { fingerprintOf } from "../review/answers.ts";
import type { MockupView } from "../views.ts";

export const NEW_LOG =
  "# Written by `spriteskin step`. Each step's recipe is in the .toml of its number, and its other files in the .zip.\nversion = 1\n";

const score = z.number().min(-1_000_000).max(1_000_000);
const numbers = z.record(z.string(), score);

const scoresSchema = z.strictObject({
  similarity: score,
  ceiling: score,
  coherence: score,
  review: score.optional(),
  total: score,
});

const stepSchema = z.strictObject({
  number: z.int().min(1).max(100_000_000),
  time: z.string(),
  note: z.string(),
  /** Absent without a mockup. */
  scores: scoresSchema.optional(),
  /** Facing → its total. */
  views: numbers.default({}),
  /** Part → the similarity that it loses. */
  losses: numbers.default({}),
  /** Facing → the fingerprint of its pixels. */
  pixels: z.record(z.string(), z.string()).default({}),
  /** Changes with the mockup and the weights, after which totals cannot be set against earlier ones. */
  basis: z.string().optional(),
});

const logSchema = z.strictObject({
  version: formatVersion("step log", 1),
  steps: z.array(stepSchema).default([]),
});

export type LoggedStep = z.output<typeof stepSchema>;

/** The part of a step that is measured. */
export type StepMeasures = Omit<LoggedStep, "number" | "time" | "note">;

export const UNMEASURED: StepMeasures = { views: {}, losses: {}, pixels: {} };

export function readLog(file: TextFile): LoggedStep[] {
  return readToml(parseToml(file), logSchema).steps;
}

export function withStep(text: string, step: LoggedStep): string {
  return appendTable(text, "steps", step);
}

/** What can be recorded of a recipe that has no mockup. */
export function measurePixels(views: readonly StandingView[]): StepMeasures {
  return {
    ...UNMEASURED,
    pixels: Object.fromEntries(views.map(({ facing, image }) => [facing, fingerprintOf(image)])),
  };
}

export function measureScores(
  comparison: Comparison,
  mockup: readonly MockupView[],
): Omit<StepMeasures, "pixels"> {
  const { scores, views, weights } = comparison;
  const basis = [
    ...mockup.map(({ facing, image }) => `${facing} ${fingerprintOf(image)}`),
    ...Object.values(weights),
  ];
  const characters = Uint32Array.from(basis.join(), (character) => character.charCodeAt(0));
  return {
    scores: {
      similarity: rounded(scores.similarity),
      ceiling: rounded(scores.ceiling),
      coherence: rounded(scores.coherence),
      review: scores.review === null ? undefined : rounded(scores.review),
      total: rounded(scores.total),
    },
    views: Object.fromEntries(views.map((view) => [view.facing, rounded(view.scores.total)])),
    losses: Object.fromEntries([...lossPerPart(views)].map(([part, loss]) => [part, rounded(loss)])),
    basis: fingerprintOf({ width: characters.length, height: 1, pixels: characters }),
  };
}

export function rounded(score: number): number {
  return Number(score.toFixed(5));
}
