import { LIMITS } from "../../base/limits.ts";
import type { HeadTool } from "../../mockup/tune/head/tools.ts";
import { HEAD_TOOLS } from "../../mockup/tune/head/tools.ts";
import type { GridFinding } from "../../mockup/tune/head/tune-head.ts";
import { setGridRow, tuneHead } from "../../mockup/tune/head/tune-head.ts";
import { PALETTE_METHODS, tunePalette } from "../../mockup/tune/palette/tune-palette.ts";
import type { Proposal, TuningInput } from "../../mockup/tune/proposal.ts";
import { ablate } from "../../mockup/tune/rules/ablate.ts";
import { sweep } from "../../mockup/tune/rules/sweep.ts";
import { tryRules } from "../../mockup/tune/rules/try-rules.ts";
import type { Host } from "../host/host.ts";
import { openComparison } from "../mockup/compare.ts";
import { applyProposal } from "../mockup/tune.ts";
import { argument, flag, list, namesOf, number, oneOf, text, usually, wholeNumber } from "./option.ts";
import type { Outcome } from "./outcome.ts";
import { FACING, RECIPE_AND_MOCKUP } from "./shared-options.ts";
import { signed, tableLines } from "./table.ts";
import type { TaskGroup, TaskRequest } from "./task.ts";
import { defineTask } from "./task.ts";

const APPLYING = { ...RECIPE_AND_MOCKUP, apply: flag("write the result into the recipe") };
const SEARCHING = {
  ...APPLYING,
  minGain: number("n", "what a change must add to the total; default: 0.0005", 0, 1),
};
const TOOL_NAMES = Object.keys(HEAD_TOOLS) as HeadTool[];

const palette = defineTask({
  about: "move the recipe's colours toward the mockup's",
  options: {
    ...SEARCHING,
    by: list(
      "methods",
      `of ${PALETTE_METHODS.join(", ")}; default: median,search`,
      namesOf("method", PALETTE_METHODS),
    ),
    parts: list("expression", "only the colours that show on these parts"),
    splitRamps: flag("let the slots of a ramp grown from one colour move apart"),
  },
  examples: ["tune palette hero --by parts,search --apply"],
  run: (host, { by, parts, ...options }) =>
    search(host, options, (input) =>
      tunePalette(input, { ...options, methods: by, parts: parts?.join("+") }),
    ),
});

const head = defineTask({
  about: "draft, clean, shift and fit head grids",
  options: {
    ...SEARCHING,
    do: usually(["fit"], list("tools", `of ${TOOL_NAMES.join(", ")}, in order`, namesOf("tool", TOOL_NAMES))),
    only: list("facings", "only these views", FACING),
    chars: text("characters", "draw only with these legend characters"),
    allSlots: flag("add legend characters for the palette's other slots"),
    mirrorSwap: flag("also write the twins that the mockup lacks, keeping a haircut on its own side"),
  },
  examples: ["tune head hero --do draft,clean,fit --only down"],
  run: (host, { do: tools, only: facings, chars: characters, ...options }) =>
    search(host, options, (input) => tuneHead(input, { ...options, tools, facings, characters }), gridLines),
});

const row = defineTask({
  about: "set one row of a head grid, and score it",
  options: {
    ...APPLYING,
    facing: argument(oneOf("facing", "whose grid", FACING)),
    row: argument(wholeNumber("row", "counted from 0, as `heads` prints them", 0, LIMITS.cellSide - 1)),
    cells: argument(text("cells", "legend characters, with . for nothing")),
  },
  examples: ["tune row hero down 4 ....kHHHHHHk --apply"],
  run: (host, { facing, row, cells, ...options }) =>
    search(host, options, (input) => setGridRow(input, facing, row, cells), gridLines),
});

const removals = defineTask({
  about: "score the removal of each rule and item",
  options: SEARCHING,
  examples: ["tune ablate hero"],
  run: (host, options) => search(host, options, (input) => ablate(input, options)),
});

const candidates = defineTask({
  about: "score candidate rules: alone, in the views they help, and together",
  options: { ...SEARCHING, rules: argument(text("rules", "a TOML file of [[rules]]")) },
  examples: ["tune try hero ideas.toml"],
  run: (host, options) =>
    search(host, options, (input) => tryRules(input, host.readText(options.rules), options)),
});

const shapes = defineTask({
  about: "try simple shapes on every part in every colour",
  options: {
    ...SEARCHING,
    parts: list("expressions", "only these parts"),
    colors: list("references", "only these colours"),
    top: wholeNumber("n", "how many of the best rules to list; default: 10", 1, 200),
    rounds: wholeNumber("n", "how many rules to add, one after another; default: 1", 1, 200),
  },
  examples: ["tune sweep hero --parts torso,arms --rounds 3"],
  run: (host, options) => search(host, options, (input) => sweep(input, options)),
});

export const tuneTasks: TaskGroup = {
  about: "search for changes that bring a recipe nearer its mockup",
  tasks: { palette, head, row, ablate: removals, try: candidates, sweep: shapes },
};

/** Runs a search on a recipe and its mockup, and writes the result if asked to. */
async function search<Finding extends object>(
  host: Host,
  options: TaskRequest<typeof APPLYING>,
  propose: (input: TuningInput) => Promise<Proposal<Finding>>,
  findingLines: (findings: readonly Finding[]) => string[] = tableLines,
): Promise<Outcome> {
  const opened = await openComparison(host, options.recipe, options);
  const { path, notes, warnings } = opened;
  const proposal = await propose(opened);
  const applied = options.apply === true && applyProposal(host, path, proposal);
  const [before, after] = [proposal.before.scores, proposal.after.scores];
  const changed = proposal.after.text !== proposal.before.text;
  const moves = (["total", "similarity", "coherence", "ceiling"] as const).map(
    (name) => `${name} ${after[name].toFixed(4)} (${signed(after[name] - before[name])})`,
  );
  const ending = applied ? `Written to ${path}.` : "Add --apply to write this.";
  return {
    json: { ...proposal, before, after, changed, applied, notes, warnings },
    lines: [
      ...notes.map((note) => `note: ${note}`),
      ...findingLines(proposal.findings),
      ...(changed ? ["", moves.join(", "), ending] : ["Nothing to change."]),
    ],
    warnings,
  };
}

function gridLines(findings: readonly GridFinding[]): string[] {
  return findings.flatMap(({ facing, gain, verdict, grid }) => [
    `${facing}: ${verdict}${gain ? `, ${signed(gain)}` : ""}`,
    ...(verdict === "unchanged" ? [] : grid.map((row, y) => `${String(y).padStart(2)}  ${row}`)),
  ]);
}
