import { type QueryRequest, queryTask } from "../../node/tasks/query.ts";
import { commaList, type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("find pixels and frames, or ask which line painted a pixel")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--material <names>", "ramps or slots, such as jacket or jacket.shade", commaList)
    .option("--color <hexes>", "exact colours", commaList)
    .option("--label <parts>", "parts and groups", (text, earlier?: string[]) =>
      commaList(text.replaceAll("+", ","), earlier),
    )
    .option("--tone <names>", "base, shade, light, blush, ink or highlight", commaList)
    .option("--item <names>", "worn items", commaList)
    .option("--anims <names>", "animations", commaList)
    .option("--facings <names>", "the way the body faces", commaList)
    .option("--head-facings <names>", "the way the head faces", commaList)
    .option("--all-ink", "only parts that are drawn wholly in ink")
    .option("--list", "list every pixel, not just the frames")
    .option("--count", "give only the totals")
    .option("--centroids", "give each frame's centroid")
    .option("--draw <png>", "draw the frames, with the pixels marked")
    .option("--scale <n>", "how many times to enlarge that picture", wholeNumber(1, 32), 4)
    .option("--explain <address-and-pixel...>", "say what set one pixel, as in walk/side/2 24,30")
    .option("--unused", "list the rules that paint nothing")
    .addOption(forceOption())
    .addHelpText(
      "after",
      examples("query courier --item visor --head-facings up", "query courier --explain walk/side/2 24,30"),
    )
    .action(async (reference: string, options: QueryRequest) => tell(await queryTask(reference, options)));
};
