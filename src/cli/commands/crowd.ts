import { InvalidArgumentError } from "commander";
import { type CrowdOptions, makeCrowd } from "../../node/crowd.ts";
import { type DefineCommand, examples, wholeNumber } from "../command.ts";
import { withProgress } from "../progress.ts";
import { withLoadOptions } from "../recipe-options.ts";
import { count } from "../terminal.ts";

const MOST_MEMBERS = 100_000;
const MOST_WORKERS = 64;

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("make many different, well-dressed people from a seed")
    .option("--count <n>", "how many", wholeNumber(1, MOST_MEMBERS), 16)
    .option("--seed <text>", "the same seed gives the same people", "1")
    .option("--out <folder>", "where each member's folder goes", "out/crowd")
    .option("--rules <file>", "a TOML file of themes, weights and fixed choices")
    .option("--shard <i/n>", "make only the i-th of n equal shares", shard)
    .option("--workers <n>", "how many threads; default: one a core, up to two", wholeNumber(1, MOST_WORKERS))
    .option("--recipes-only", "write no sheets, as when a project will build them")
    .option("--recipe", "have each sheet.png carry its recipe, whatever the project says")
    .option("--no-recipe", "have it carry nothing, so that it cannot be reopened")
    .option("--force", "replace other recipes and edited files, and keep backups of what was edited")
    .addHelpText("after", examples("crowd --count 64 --seed 7 --out villagers --rules village.toml"))
    .action(async (options: CrowdOptions) => {
      const result = await withProgress("Dressing", (onProgress) => makeCrowd({ ...options, onProgress }));
      const kept = result.kept > 0 ? ` (${result.kept} already finished)` : "";
      tell({
        json: result,
        warnings: result.warnings,
        lines: [`${count(result.members.length, "member")}${kept} in ${options.out}; see ${result.overview}`],
      });
    });
};

function shard(text: string): CrowdOptions["shard"] {
  const [index, of] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).slice(1).map(Number);
  if (of >= 1 && index <= of) return { index, of };
  throw new InvalidArgumentError("Write it like 2/4, for the second of four shares.");
}
