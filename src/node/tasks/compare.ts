import { join } from "node:path";
import { type Comparison, compareOutfit, goalOf, requireViews, scoreReport } from "../../fit/compare.ts";
import type { Inspection } from "../../fit/inspect/inspection.ts";
import { INSTRUMENTS, type InstrumentName } from "../../fit/inspect/instruments.ts";
import { comparisonPicture } from "../../fit/inspect/picture.ts";
import { MEASURES, type Weights } from "../../fit/score/total.ts";
import { NameResolver } from "../../fit/tune/name-resolver.ts";
import type { Problem } from "../../input/problem.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Facing } from "../../template/facing.ts";
import { findRecipe } from "../find-recipe.ts";
import { type MockupOptions, openComparison } from "../fit/compare.ts";
import { recordWeights } from "../fit/compare-files.ts";
import { writePicture } from "../images.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import type { Outcome } from "./outcome.ts";
import { tableLines } from "./table.ts";

export interface CompareRequest extends MockupOptions, WriteOptions {
  readonly out?: string;
  readonly scale: number;
  readonly quiet?: boolean;
  readonly show?: InstrumentName[];
  readonly only?: Facing[];
  readonly box?: Box;
  readonly parts?: string;
  readonly top?: number;
  readonly goal?: number;
  readonly weights?: Partial<Weights>;
  readonly reason?: string;
}

/** Scores a recipe against its mockup, and takes the readings asked for. */
export async function compareTask(reference: string, options: CompareRequest): Promise<Outcome> {
  if (options.weights) recordWeights(findRecipe(reference, options), options.weights, options.reason ?? "");
  const { name, path, outfit, target, settings, mockup, warnings, ...opened } = await openComparison(
    reference,
    options,
  );
  const comparison = compareOutfit(outfit, target);
  const readings = takeReadings(comparison, options);
  const out = options.out ?? join("out", name);
  const file = /\.png$/i.test(out) ? out : join(out, "compare.png");
  const inputs = [mockup, ...outfit.recipe.lineage];
  warnings.push(...writePicture(file, comparisonPicture(comparison, options.scale), { ...options, inputs }));

  const report = scoreReport(comparison);
  const notes = [...opened.notes, ...notesOn(comparison, settings.reason)];
  const goal = options.goal === undefined ? undefined : goalOf(comparison.scores, options.goal);
  const errors =
    goal !== undefined && report.similarity < goal ? [missed(path, report.similarity, goal)] : [];
  const rows = [...comparison.views, { facing: "all", ...comparison }].map(({ facing, scores }) => ({
    view: facing,
    ...scores,
  }));
  return {
    json: {
      ...report,
      weights: comparison.weights,
      goal,
      readings,
      mockup,
      file,
      notes,
      errors,
      warnings,
    },
    pictures: [file],
    lines: [...tableLines(rows), ...notes, ...Object.values(readings).flat().flatMap(readingLines), "", file],
    errors,
    warnings,
  };
}

function takeReadings(comparison: Comparison, options: CompareRequest): Record<string, Inspection[]> {
  const { show = options.quiet ? [] : ["parts"], only, box, top } = options;
  requireViews(comparison, only);
  const parts =
    options.parts === undefined ? undefined : new NameResolver(comparison.outfit).parts(options.parts);
  return Object.fromEntries(
    show.map((name) => [name, INSTRUMENTS[name].show(comparison, { facings: only, box, parts, top })]),
  );
}

function readingLines({ title, lines = [], rows = [] }: Inspection): string[] {
  return ["", title, ...lines, ...tableLines(rows)];
}

function notesOn({ views, weights }: Comparison, reason: string | undefined): string[] {
  const clipped = views.reduce((sum, view) => sum + view.clipped, 0);
  const weighed = MEASURES.map((measure) => `${measure} ${weights[measure]}`).join(", ");
  return [
    ...(clipped > 0 ? [`${clipped} of the mockup's pixels lie outside the cell, and are not compared`] : []),
    ...(reason === undefined ? [] : [`the weights are ${weighed}: ${reason}`]),
  ];
}

function missed(file: string, similarity: number, goal: number): Problem {
  return { file, message: `similarity is ${similarity.toFixed(4)}, short of the goal of ${goal.toFixed(4)}` };
}
