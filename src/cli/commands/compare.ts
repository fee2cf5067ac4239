import { InvalidArgumentError } from "commander";
import { INSTRUMENTS, type InstrumentName } from "../../fit/inspect/instruments.ts";
import { MEASURES, type Weights } from "../../fit/score/total.ts";
import { LIMITS } from "../../input/limits.ts";
import { type CompareRequest, compareTask } from "../../node/tasks/compare.ts";
import type { Box } from "../../pixels/geometry.ts";
import { FACINGS } from "../../template/facing.ts";
import { commaList, type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { numberBetween, oneOf, someOf, withMockupOptions } from "../compare-options.ts";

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
    .addOption(forceOption())
    .addHelpText("after", `\nInstruments:\n${instruments.join("\n")}`)
    .addHelpText(
      "after",
      examples(
        "compare hero --mockup turnaround.png --views down,side,up",
        "compare hero --show text,costs --only side",
        'compare hero --weights coherence=2 --reason "the mockup is noisy"',
      ),
    )
    .action(async (reference: string, options: CompareRequest) => {
      if ((options.weights === undefined) !== (options.reason === undefined))
        command.error("error: --weights and --reason go together");
      tell(await compareTask(reference, options));
    });
};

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
