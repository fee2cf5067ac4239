import { servePlayground, writePlayground } from "../../node/play/play.ts";
import type { PlayOptions } from "../../node/play/site.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";
import { count } from "../terminal.ts";

interface Options extends PlayOptions, WriteOptions {
  readonly port?: number;
  readonly out?: string;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("walk your characters around a lit rooftop, which reloads as you edit")
    .argument("[recipes...]", `${RECIPE_ARGUMENT}; they come before the bundled cast`)
    .option("--props <folder>", "use this set of props")
    .option("--scene <file>", "use this scene")
    .option(
      "--port <number>",
      "the port to serve on; default: 7410, or another that is free",
      wholeNumber(0, 65535),
    )
    .option("--out <folder>", "write a static site there, and serve nothing")
    .addOption(forceOption())
    .addHelpText("after", examples("play hero", "play hero --scene alley.toml --out site"))
    .action(async (recipes: string[], { out, ...options }: Options) => {
      if (out !== undefined) {
        const result = await writePlayground(recipes, { ...options, out });
        const lines = [
          `wrote ${count(result.files.length, "file")} to ${out}; put the folder on any web server`,
        ];
        return tell({ json: result, lines, warnings: result.warnings });
      }
      await servePlayground(recipes, {
        ...options,
        onBuilt: (status) => {
          const state = status.errors.length > 0 ? "showing the last good build" : "playing";
          tell({ ...status, json: status, lines: [`${state} at ${status.url} (Ctrl+C stops)`] });
        },
      });
    });
};
