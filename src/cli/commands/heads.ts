import { join } from "node:path";
import { type HeadChart, headCharts, headPicture } from "../../export/head-chart.ts";
import { writePng } from "../../node/images.ts";
import type { LoadOptions } from "../../node/loader.ts";
import { dress } from "../../skin/dress.ts";
import { type DefineCommand, examples, picturePath, wholeNumber } from "../command.ts";
import { loadOne, RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

interface Options extends LoadOptions {
  readonly out?: string;
  readonly scale: number;
}

const GRID_SOURCES = { written: "its grid", mirrored: "its twin's grid, mirrored", none: "no grid" };

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("show each head grid beside the head that it lands on")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--out <path>", "a .png or a folder, for the picture; default: out/NAME")
    .option("--scale <n>", "how many times to enlarge the picture", wholeNumber(1, 32), 8)
    .addHelpText("after", examples("heads hero"))
    .action(async (reference: string, options: Options) => {
      const { name, outfit, warnings } = await loadOne(reference, options);
      const file = picturePath(options.out ?? join("out", name), "heads.png");
      writePng(file, headPicture(dress(outfit, { name }), options.scale));
      const heads = headCharts(outfit);
      const key = "# is the head's ink, o its fill, and x the body, where a grid does not paint.";
      tell({
        json: { file, heads, warnings },
        lines: [key, ...heads.flatMap(chartLines), "", file],
        warnings,
      });
    });
};

function chartLines({ facing, size, head, grid, source }: HeadChart): string[] {
  const rows = head.map((row, y) => `${String(y).padStart(2)}  ${row}  ${grid[y]}`);
  return ["", `${facing}: a ${size.join("×")} head, and ${GRID_SOURCES[source]}`, ...rows];
}
