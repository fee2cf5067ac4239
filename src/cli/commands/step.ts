import { Option } from "commander";
import { sparkline } from "../../fit/steps/curve.ts";
import type { LoggedStep } from "../../fit/steps/log.ts";
import type { Movement } from "../../fit/steps/moved.ts";
import type { MockupOptions } from "../../node/compare.ts";
import { findRecipe } from "../../node/recipes.ts";
import { StepLog } from "../../node/steps.ts";
import { type DefineCommand, examples, wholeNumber } from "../command.ts";
import { withMockupOptions } from "../compare-options.ts";
import { signed, tableLines } from "../table.ts";
import type { Outcome } from "../terminal.ts";

interface Options extends MockupOptions {
  readonly note?: string;
  readonly list?: boolean;
  readonly back?: number;
}

const MOST_LISTED = 6;

export const define: DefineCommand = (command, tell) => {
  withMockupOptions(command)
    .description("keep a log of the work: record a step, list them, or go back to one")
    .option("--note <text>", "what this step was for")
    .addOption(new Option("--list", "list the steps, and record none").conflicts(["note", "back"]))
    .addOption(
      new Option("--back <step>", "return to a step; the present text is kept as another")
        .argParser(wholeNumber(1, 1_000_000))
        .conflicts("note"),
    )
    .addHelpText(
      "after",
      examples('step hero --note "darker boots"', "step hero --list", "step hero --back 3"),
    )
    .action(async (reference: string, options: Options) => {
      const log = new StepLog(findRecipe(reference), options);
      if (options.list) tell(list(log));
      else if (options.back !== undefined) tell(await goBack(log, options.back));
      else tell(await take(log, options.note ?? ""));
    });
};

function list(log: StepLog): Outcome {
  const steps = log.list();
  if (steps.length === 0) return { json: { steps, curve: null }, lines: ["No step has been taken."] };
  return {
    json: { steps: steps.map(summaryOf), curve: log.curve },
    lines: [...tableLines(steps.map(summaryOf)), "", `${sparkline(steps)}  ${log.curve}`],
  };
}

async function goBack(log: StepLog, number: number): Promise<Outcome> {
  const result = await log.goBack(number);
  return {
    json: result,
    lines: [`Back at step ${result.restored}. The text that this replaced is step ${result.kept}.`],
  };
}

async function take(log: StepLog, note: string): Promise<Outcome> {
  const { step, moved } = await log.take(note);
  return {
    json: { ...summaryOf(step), moved, curve: log.curve },
    lines: [
      ...tableLines([summaryOf(step)]),
      ...(moved ? movedLines(moved) : []),
      "",
      `${sparkline(log.list())}  ${log.curve}`,
    ],
  };
}

function summaryOf({ number, scores, note }: LoggedStep): object {
  const { similarity = null, ceiling = null, coherence = null, review = null, total = null } = scores ?? {};
  return { step: number, similarity, ceiling, coherence, review, total, note };
}

function movedLines({ since, scores, views, losses, redrawn, edits, comparable }: Movement): string[] {
  const changes = (numbers: Record<string, number>): string[] =>
    Object.entries(numbers)
      .slice(0, MOST_LISTED)
      .map(([name, change]) => `${name} ${signed(change)}`);
  const groups = { scores: changes(scores), views: changes(views), "loss by part": changes(losses), redrawn };
  const lines = [
    ...Object.entries(groups).flatMap(([name, list]) =>
      list.length > 0 ? `${name}: ${list.join(", ")}` : [],
    ),
    ...edits,
    ...(comparable ? [] : ["the mockup, weights or review changed too, so the totals are not comparable"]),
  ];
  return [
    "",
    `Since step ${since}:`,
    ...(lines.length > 0 ? lines : ["nothing moved"]).map((line) => `  ${line}`),
  ];
}
