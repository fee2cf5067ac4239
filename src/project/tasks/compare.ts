import { join } from "node:path";
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import type { Problem } from "../../base/problem.ts";
import { NameResolver } from "../../mockup/candidate/name-resolver.ts";
import { type Comparison, compareOutfit, goalOf, requireViews, scoreReport } from "../../mockup/compare.ts";
import type { Inspection } from "../../mockup/inspect/inspection.ts";
import { INSTRUMENTS, type InstrumentName } from "../../mockup/inspect/instruments.ts";
import { comparisonPicture } from "../../mockup/inspect/picture.ts";
import { MEASURES, type Weights } from "../../mockup/score/total.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { openComparison } from "../mockup/compare.ts";
import { recordWeights } from "../mockup/compare-files.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { writePicture } from "../writing/pictures.ts";
import type { Option } from "./option.ts";
import { commaList, flag, list, namesOf, number, text, wholeNumber } from "./option.ts";
import type { Outcome } from "./outcome.ts";
import { picturePath } from "./outcome.ts";
import { enlargement, FACING, force, pictureOut, RECIPE_AND_MOCKUP } from "./shared-options.ts";
import { tableLines } from "./table.ts";
import type { TaskRequest } from "./task.ts";
import { defineTask, UsageError } from "./task.ts";

const INSTRUMENT_NAMES = Object.keys(INSTRUMENTS) as InstrumentName[];

const BOX_FORM = "Give the left, top, width and height, as in 16,8,12,6.";
const [coordinate, length] = [-LIMITS.cellSide, 1].map((lowest) =>
  z.int(BOX_FORM).min(lowest, BOX_FORM).max(LIMITS.cellSide, BOX_FORM),
);
const box: Option<Box | undefined> = {
  word: "x,y,w,h",
  about: "the area that the pixel instruments look at, in the template's cell",
  schema: z.strictObject({ x: coordinate, y: coordinate, width: length, height: length }, BOX_FORM),
  fromText(written) {
    const [x, y, width, height, ...more] = commaList(written).map(Number);
    return { x, y, width, height, ...more };
  },
};

const weight = number("n", "", 0, 1000);
const weights: Option<Partial<Weights> | undefined> = {
  word: "name=n,...",
  about: "change the total's weights from now on",
  schema: z.partialRecord(z.enum(MEASURES), weight.schema, `The measures are ${MEASURES.join(", ")}.`),
  fromText(written) {
    const pairs = commaList(written).map((pair) => pair.split("="));
    return Object.fromEntries(pairs.map(([name, value]) => [name.trim(), Number(value || Number.NaN)]));
  },
};

const OPTIONS = {
  ...RECIPE_AND_MOCKUP,
  out: pictureOut,
  scale: enlargement(5),
  quiet: flag("print only the scores"),
  show: list("instruments", "what to look at; default: parts", namesOf("instrument", INSTRUMENT_NAMES)),
  only: list("facings", "the views that instruments look at", FACING),
  box,
  parts: text("expression", "the parts that `palette` looks at, as in torso+arms"),
  top: wholeNumber("n", "how many pixels `hot` lists; default: 20", 1, 10_000),
  goal: number("percent", "fail unless similarity is this near the ceiling", 0, 100),
  weights,
  reason: text("text", "why the weights change; it is recorded with them"),
  force,
};

export const compareTask = defineTask({
  about: "score a recipe against a mockup, and show where they differ",
  options: OPTIONS,
  examples: [
    "compare hero --mockup turnaround.png --views down,side,up",
    "compare hero --show text,costs --only side",
    'compare hero --weights coherence=2 --reason "the mockup is noisy"',
  ],
  notes: [
    "Instruments:",
    ...INSTRUMENT_NAMES.map((name) => `  ${name.padEnd(9)}${INSTRUMENTS[name].about}`),
  ].join("\n"),
  run: compare,
});

async function compare(host: Host, options: TaskRequest<typeof OPTIONS>): Promise<Outcome> {
  if ((options.weights === undefined) !== (options.reason === undefined))
    throw new UsageError("--weights and --reason go together");
  if (options.weights)
    recordWeights(host, findRecipe(host, options.recipe, options), options.weights, options.reason ?? "");
  const { name, path, outfit, target, settings, mockup, warnings, ...opened } = await openComparison(
    host,
    options.recipe,
    options,
  );
  const comparison = compareOutfit(outfit, target);
  const readings = takeReadings(comparison, options);
  const file = picturePath(options.out ?? join(DEFAULT_OUT, name), "compare.png");
  const inputs = [mockup, ...outfit.recipe.lineage];
  warnings.push(
    ...writePicture(host, file, comparisonPicture(comparison, options.scale), { ...options, inputs }),
  );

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
    lines: [
      ...tableLines(rows),
      ...notes.map((note) => `note: ${note}`),
      ...Object.values(readings).flat().flatMap(readingLines),
      "",
      file,
    ],
    errors,
    warnings,
  };
}

function takeReadings(
  comparison: Comparison,
  options: TaskRequest<typeof OPTIONS>,
): Record<string, Inspection[]> {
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
