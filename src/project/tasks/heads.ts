import { join } from "node:path";
import { type HeadChart, headCharts, headPicture } from "../../export/head-chart.ts";
import { dress } from "../../skin/dress.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { writePicture } from "../writing/pictures.ts";
import { loadOne } from "./load-one.ts";
import { picturePath } from "./outcome.ts";
import { enlargement, force, ONE_RECIPE, pictureOut } from "./shared-options.ts";
import { defineTask } from "./task.ts";

const GRID_SOURCES = {
  written: "its grid",
  mirrored: "its twin's grid, mirrored",
  nearest: "the nearest facing's grid",
  none: "no grid",
};

export const headsTask = defineTask({
  about: "show each head grid beside the head that it lands on",
  options: {
    ...ONE_RECIPE,
    out: pictureOut,
    scale: enlargement(8),
    force,
  },
  examples: ["heads hero"],
  async run(host, options) {
    const { name, outfit, warnings } = await loadOne(host, options.recipe, options);
    const file = picturePath(options.out ?? join(DEFAULT_OUT, name), "heads.png");
    warnings.push(...writePicture(host, file, headPicture(dress(outfit, { name }), options.scale), options));
    const heads = headCharts(outfit);
    const key = "# is the head's ink, o its fill, and x the body, where a grid does not paint.";
    return {
      json: { file, heads, warnings },
      pictures: [file],
      lines: [key, ...heads.flatMap(chartLines), "", file],
      warnings,
    };
  },
});

function chartLines({ facing, size, head, grid, source }: HeadChart): string[] {
  const rows = head.map((row, y) => `${String(y).padStart(2)}  ${row}  ${grid[y]}`);
  return ["", `${facing}: a ${size.join("×")} head, and ${GRID_SOURCES[source]}`, ...rows];
}
