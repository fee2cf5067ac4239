import { join } from "node:path";
import { type HeadChart, headCharts, headPicture } from "../../export/head-chart.ts";
import { dress } from "../../skin/dress.ts";
import { writePicture } from "../images.ts";
import type { LoadOptions } from "../loader.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import { loadOne } from "./load-one.ts";
import { type Outcome, picturePath } from "./outcome.ts";

export interface HeadsRequest extends LoadOptions, WriteOptions {
  readonly out?: string;
  readonly scale: number;
}

const GRID_SOURCES = { written: "its grid", mirrored: "its twin's grid, mirrored", none: "no grid" };

/** Shows each head grid beside the head that it lands on. */
export async function headsTask(reference: string, options: HeadsRequest): Promise<Outcome> {
  const { name, outfit, warnings } = await loadOne(reference, options);
  const file = picturePath(options.out ?? join("out", name), "heads.png");
  warnings.push(...writePicture(file, headPicture(dress(outfit, { name }), options.scale), options));
  const heads = headCharts(outfit);
  const key = "# is the head's ink, o its fill, and x the body, where a grid does not paint.";
  return {
    json: { file, heads, warnings },
    pictures: [file],
    lines: [key, ...heads.flatMap(chartLines), "", file],
    warnings,
  };
}

function chartLines({ facing, size, head, grid, source }: HeadChart): string[] {
  const rows = head.map((row, y) => `${String(y).padStart(2)}  ${row}  ${grid[y]}`);
  return ["", `${facing}: a ${size.join("×")} head, and ${GRID_SOURCES[source]}`, ...rows];
}
