import { join } from "node:path";
import { InvalidArgumentError } from "commander";
import { type Comparison, compareOutfit, goalOf, requireViews, scoreReport } from "../../fit/compare.ts";
import { INSTRUMENTS, type InstrumentName } from "../../fit/look/instruments.ts";
import { comparisonPicture } from "../../fit/look/picture.ts";
import type { Reading } from "../../fit/look/reading.ts";
import { MEASURES, type Weights } from "../../fit/score/total.ts";
import { References } from "../../fit/tune/references.ts";
import { LIMITS } from "../../input/limits.ts";
import type { Problem } from "../../input/problem.ts";
import { type MockupOptions, openComparison } from "../../node/compare.ts";
import { recordWeights } from "../../node/compare-files.ts";
import { writePng } from "../../node/images.ts";
import { findRecipe } from "../../node/recipes.ts";
import type { Box } from "../../pixels/geometry.ts";
import { FACINGS, type Facing } from "../../template/facing.ts";
import { commaList, type DefineCommand, examples, wholeNumber } from "../command.ts";
import { numberBetween, oneOf, someOf, withMockupOptions } from "../compare-options.ts";
import { tableLines } from "../table.ts";

interface Options extends MockupOptions {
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

const INSTRUMENT_NAMES = Object.keys(INSTRUMENTS) as InstrumentName[];

export const define: DefineCommand = (command, tell) => {
  const instruments = INSTRUMENT_NAMES.map((name) => `  ${name.padEnd(9)}${INSTRUMENTS[name].about}`);
  withMockupOptions(command)
    .description("score a recipe against a mockup, and show where they differ")
    .option("--out <path>", "a .png or a folder, for the picture; default: out/NAME")
    .option("--scale <n>", "how many times to enlarge the picture", wholeNumber(1, 32), 5)
    .option("--quiet", "print only the scores")
    .option("--show <instruments>", "what to look at; default: parts", someOf("instrument", INSTRUMENT_NAMES))
    .option("--only <facings>", "the views that instruments look at", someOf("facing", FACINGS))
    .option(
      "--box <x,y,w,h>",
      "the area that the pixel instruments look at, in the template's cell",
      parseBox,
    )
    .option("--parts <expression>", "the parts that `palette` looks at")
    .option("--top <n>", "how many pixels `hot` lists; default: 20", wholeNumber(1, 10_000))
    .option("--goal <percent>", "fail unless similarity is this near the ceiling", numberBetween(0, 100))
    .option("--weights <name=n,...>", "change the total's weights from now on", parseWeights)
    .option("--reason <text>", "why the weights change; it is recorded with them")
    .addHelpText("after", `\nInstruments:\n${instruments.join("\n")}`)
    .addHelpText(
      "after",
      examples(
        "compare hero --mockup turnaround.png --views down,side,up",
        "compare hero --show text,costs --only side",
        'compare hero --weights coherence=2 --reason "the mockup is noisy"',
      ),
    )
    .action(async (reference: string, options: Options) => {
      if ((options.weights === undefined) !== (options.reason === undefined))
        command.error("error: --weights and --reason go together");
      if (options.weights) recordWeights(findRecipe(reference), options.weights, options.reason ?? "");
      const { name, path, outfit, target, settings, mockup, warnings, ...opened } = await openComparison(
        reference,
        options,
      );
      const comparison = compareOutfit(outfit, target);
      const readings = takeReadings(comparison, options);
      const out = options.out ?? join("out", name);
      const file = /\.png$/i.test(out) ? out : join(out, "compare.png");
      writePng(file, comparisonPicture(comparison, options.scale));

      const report = scoreReport(comparison);
      const notes = [...opened.notes, ...notesOn(comparison, settings.reason)];
      const goal = options.goal === undefined ? undefined : goalOf(comparison.scores, options.goal);
      const errors =
        goal !== undefined && report.similarity < goal ? [missed(path, report.similarity, goal)] : [];
      const rows = [...comparison.views, { facing: "all", ...comparison }].map(({ facing, scores }) => ({
        view: facing,
        ...scores,
      }));
      tell({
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
        lines: [
          ...tableLines(rows),
          ...notes,
          ...Object.values(readings).flat().flatMap(readingLines),
          "",
          file,
        ],
        errors,
        warnings,
      });
    });
};

function takeReadings(comparison: Comparison, options: Options): Record<string, Reading[]> {
  const { show = options.quiet ? [] : ["parts"], only, box, top } = options;
  requireViews(comparison, only);
  const parts =
    options.parts === undefined ? undefined : new References(comparison.outfit).parts(options.parts);
  return Object.fromEntries(
    show.map((name) => [name, INSTRUMENTS[name].show(comparison, { facings: only, box, parts, top })]),
  );
}

function readingLines({ title, lines = [], rows = [] }: Reading): string[] {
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

function parseBox(text: string): Box {
  const numbers = commaList(text).map(wholeNumber(-LIMITS.cellSide, LIMITS.cellSide));
  const [x, y, width, height] = numbers;
  if (numbers.length === 4 && width > 0 && height > 0) return { x, y, width, height };
  throw new InvalidArgumentError("Give the left, top, width and height, as in 16,8,12,6.");
}

function parseWeights(text: string): Partial<Weights> {
  const entries = commaList(text).map((pair) => {
    const [name, weight = ""] = pair.split("=");
    return [oneOf("measure", MEASURES)(name.trim()), numberBetween(0, 1000)(weight)];
  });
  return Object.fromEntries(entries);
}
