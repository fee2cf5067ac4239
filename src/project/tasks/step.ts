import { sparkline } from "../../mockup/steps/curve.ts";
import type { LoggedStep } from "../../mockup/steps/log.ts";
import type { Movement } from "../../mockup/steps/moved.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { StepLog } from "../mockup/steps.ts";
import { flag, text, wholeNumber } from "./option.ts";
import type { Outcome } from "./outcome.ts";
import { force, RECIPE_AND_MOCKUP } from "./shared-options.ts";
import { signed, tableLines } from "./table.ts";
import { defineTask } from "./task.ts";

const MOST_LISTED = 6;
const NOT_COMPARABLE =
  "the totals are not comparable: the weights, the review or the mockup changed, or a new build rescaled it";

export const stepTask = defineTask({
  about: "keep a log of the work: record a step, list them, or go back to one",
  options: {
    ...RECIPE_AND_MOCKUP,
    note: text("text", "what this step was for"),
    list: { ...flag("list the steps, and record none"), excludes: ["note", "back"] },
    back: {
      ...wholeNumber(
        "step",
        "return the recipe and its files to a step; the present is kept as another",
        1,
        1_000_000,
      ),
      excludes: ["note"],
    },
    force,
  },
  examples: ['step hero --note "darker boots"', "step hero --list", "step hero --back 3"],
  async run(host, { recipe, ...options }) {
    const log = new StepLog(host, findRecipe(host, recipe, options), options);
    if (options.list) return list(log);
    const outcome = await (options.back === undefined
      ? take(log, options.note ?? "")
      : goBack(log, options.back));
    const { warnings } = log;
    return warnings.length > 0 ? { ...outcome, json: { ...outcome.json, warnings }, warnings } : outcome;
  },
});

function list(log: StepLog): Outcome {
  const steps = log.list();
  if (steps.length === 0) return { json: { steps, curve: null }, lines: ["No step has been taken."] };
  return {
    json: { steps: steps.map(summaryOf), curve: log.curve },
    pictures: [log.curve],
    lines: [...tableLines(steps.map(summaryOf)), "", `${sparkline(steps)}  ${log.curve}`],
  };
}

async function goBack(log: StepLog, number: number): Promise<Outcome> {
  const { restored, kept, files, removed } = await log.goBack(number);
  return {
    json: { restored, kept, ...(files.length + removed.length > 0 && { files, removed }) },
    lines: [
      ...files.map((file) => `Restored ${file}`),
      ...removed.map((file) => `Removed ${file}`),
      `Back at step ${restored}. To undo this, go back to step ${kept}.`,
    ],
  };
}

async function take(log: StepLog, note: string): Promise<Outcome> {
  const { step, moved } = await log.take(note);
  return {
    json: { ...summaryOf(step), moved, curve: log.curve },
    pictures: [log.curve],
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
    ...(comparable ? [] : [NOT_COMPARABLE]),
  ];
  return [
    "",
    `Since step ${since}:`,
    ...(lines.length > 0 ? lines : ["nothing moved"]).map((line) => `  ${line}`),
  ];
}
