import * as z from "zod";
import { HEAD_TOOLS, type HeadTool } from "../../fit/tune/head/tools.ts";
import { tuneHead } from "../../fit/tune/head/tune-head.ts";
import { PALETTE_METHODS, tunePalette } from "../../fit/tune/palette/tune-palette.ts";
import { ablate } from "../../fit/tune/rules/ablate.ts";
import { sweep } from "../../fit/tune/rules/sweep.ts";
import { tryRules } from "../../fit/tune/rules/try-rules.ts";
import { readText } from "../../node/files.ts";
import { gridLines, tuneTask } from "../../node/tasks/tune.ts";
import { facing, flag, MOCKUP, names, optionalText, RECIPE, wholeNumber } from "../arguments.ts";
import { defineTool, required } from "../tool.ts";

export const tune = defineTool({
  description:
    "Searches for changes that bring a recipe nearer its mockup, and writes them only with `apply`. `palette` moves colours, `head` fits head grids, `try` scores a file of candidate rules, `sweep` tries simple shapes everywhere, and `ablate` removes what harms. Searches see only standing frames, so `render` a walk afterwards.",
  input: {
    ...RECIPE,
    ...MOCKUP,
    action: z.enum(["palette", "head", "try", "sweep", "ablate"]),
    apply: flag("Write the result into the recipe"),
    minGain: z.number().min(0).max(1).optional().describe("What a change must add. Default: 0.0005"),
    parts: names("palette, sweep: only these body parts"),
    methods: z.array(z.enum(PALETTE_METHODS)).optional().describe("palette: default median and search"),
    tools: z
      .array(z.enum(Object.keys(HEAD_TOOLS) as HeadTool[]))
      .default(["fit"])
      .describe("head: what to do to each grid, in order"),
    facings: z.array(facing).optional().describe("head: only these views"),
    rules: optionalText("try: a TOML file of [[rules]]"),
    colors: names("sweep: only these colours"),
    rounds: wholeNumber(1, 200, "sweep: how many rules to add. Default: 1"),
  },
  run: ({ recipe, action, ...request }) => {
    switch (action) {
      case "palette":
        return tuneTask(recipe, request, (bench) =>
          tunePalette(bench, { ...request, parts: request.parts?.join("+") }),
        );
      case "head":
        return tuneTask(recipe, request, (bench) => tuneHead(bench, request), gridLines);
      case "try": {
        const candidates = readText(required(request.rules, "rules", action));
        return tuneTask(recipe, request, (bench) => tryRules(bench, candidates, request));
      }
      case "sweep":
        return tuneTask(recipe, request, (bench) => sweep(bench, request));
      case "ablate":
        return tuneTask(recipe, request, (bench) => ablate(bench, request));
    }
  },
});
