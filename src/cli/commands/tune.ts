import type { Command } from "commander";
import { HEAD_TOOLS, type HeadTool } from "../../fit/tune/head/tools.ts";
import { setGridRow, tuneHead } from "../../fit/tune/head/tune-head.ts";
import { PALETTE_METHODS, type PaletteMethod, tunePalette } from "../../fit/tune/palette/tune-palette.ts";
import { ablate } from "../../fit/tune/rules/ablate.ts";
import { type SweepOptions, sweep } from "../../fit/tune/rules/sweep.ts";
import { tryRules } from "../../fit/tune/rules/try-rules.ts";
import { LIMITS } from "../../input/limits.ts";
import { readText } from "../../node/files.ts";
import { gridLines, type TuneRequest, tuneTask } from "../../node/tasks/tune.ts";
import { FACINGS, type Facing } from "../../template/facing.ts";
import { commaList, type DefineCommand, examples, type Tell, wholeNumber } from "../command.ts";
import { numberBetween, oneOf, someOf, withMockupOptions } from "../compare-options.ts";

interface PaletteFlags extends TuneRequest {
  readonly by?: PaletteMethod[];
  readonly parts?: string;
  readonly splitRamps?: boolean;
}

interface HeadFlags extends TuneRequest {
  readonly do?: HeadTool[];
  readonly only?: Facing[];
  readonly chars?: string;
  readonly allSlots?: boolean;
  readonly mirrorSwap?: boolean;
}

const TOOL_NAMES = Object.keys(HEAD_TOOLS) as HeadTool[];

export const define: DefineCommand = (command, tell) => {
  command
    .description("search for changes that bring a recipe nearer its mockup")
    .addHelpText("after", examples("tune palette hero --apply", "tune sweep hero --rounds 5"));
  defineColorsAndHeads(command, tell);
  defineRules(command, tell);
};

function defineColorsAndHeads(command: Command, tell: Tell): void {
  search(
    command,
    "palette",
    "move the recipe's colours toward the mockup's",
    "hero --by parts,search --apply",
  )
    .option(
      "--by <methods>",
      `of ${PALETTE_METHODS.join(", ")}; default: median,search`,
      someOf("method", PALETTE_METHODS),
    )
    .option("--parts <expression>", "only the colours that show on these parts")
    .option("--split-ramps", "let the slots of a ramp grown from one colour move apart")
    .action((reference: string, options: PaletteFlags) =>
      tuneTask(reference, options, (bench) => tunePalette(bench, { ...options, methods: options.by })).then(
        tell,
      ),
    );

  search(command, "head", "draft, clean, shift and fit head grids", "hero --do draft,clean,fit --only down")
    .option("--do <tools>", `of ${TOOL_NAMES.join(", ")}, in order; default: fit`, someOf("tool", TOOL_NAMES))
    .option("--only <facings>", "only these views", someOf("facing", FACINGS))
    .option("--chars <characters>", "draw only with these legend characters")
    .option("--all-slots", "add legend characters for the palette's other slots")
    .option("--mirror-swap", "also write the twins that the mockup lacks, keeping a haircut on its own side")
    .action((reference: string, options: HeadFlags) => {
      const { do: tools = ["fit"], only: facings, chars: characters } = options;
      return tuneTask(
        reference,
        options,
        (bench) => tuneHead(bench, { ...options, tools, facings, characters }),
        gridLines,
      ).then(tell);
    });

  subcommand(command, "row", "set one row of a head grid, and score it", "hero down 4 ....kHHHHHHk --apply")
    .argument("<facing>", "whose grid", oneOf("facing", FACINGS))
    .argument("<row>", "counted from 0, as `heads` prints them", wholeNumber(0, LIMITS.cellSide - 1))
    .argument("<cells>", "legend characters, with . for nothing")
    .action((reference: string, facing: Facing, row: number, cells: string, options: TuneRequest) =>
      tuneTask(reference, options, (bench) => setGridRow(bench, facing, row, cells), gridLines).then(tell),
    );
}

function defineRules(command: Command, tell: Tell): void {
  search(command, "ablate", "score the removal of each rule and item", "hero").action(
    (reference: string, options: TuneRequest) =>
      tuneTask(reference, options, (bench) => ablate(bench, options)).then(tell),
  );

  search(
    command,
    "try",
    "score candidate rules: alone, in the views they help, and together",
    "hero ideas.toml",
  )
    .argument("<rules>", "a TOML file of [[rules]]")
    .action((reference: string, file: string, options: TuneRequest) =>
      tuneTask(reference, options, (bench) => tryRules(bench, readText(file), options)).then(tell),
    );

  search(
    command,
    "sweep",
    "try simple shapes on every part in every colour",
    "hero --parts torso,arms --rounds 3",
  )
    .option("--parts <expressions>", "only these parts", commaList)
    .option("--colors <references>", "only these colours", commaList)
    .option("--top <n>", "how many of the best rules to list; default: 10", wholeNumber(1, 200))
    .option("--rounds <n>", "how many rules to add, one after another; default: 1", wholeNumber(1, 200))
    .action((reference: string, options: TuneRequest & SweepOptions) =>
      tuneTask(reference, options, (bench) => sweep(bench, options)).then(tell),
    );
}

function subcommand(parent: Command, name: string, about: string, example: string): Command {
  return withMockupOptions(parent.command(name))
    .description(about)
    .option("--apply", "write the result into the recipe")
    .option("--json", "print one JSON document")
    .addHelpText("after", examples(`tune ${name} ${example}`));
}

function search(parent: Command, name: string, about: string, example: string): Command {
  return subcommand(parent, name, about, example).option(
    "--min-gain <n>",
    "what a change must add to the total; default: 0.0005",
    numberBetween(0, 1),
  );
}
