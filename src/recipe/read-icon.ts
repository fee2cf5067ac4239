import * as z from "zod";
import type { Report } from "../base/problem.ts";
import type { TomlDocument } from "../base/toml.ts";
import { parseGrid } from "../pixels/grid.ts";
import { ICON_ROOM } from "../template/icon.ts";
import { legend } from "./fields.ts";
import type { Icon } from "./model.ts";
import { tableOf } from "./read-lenient.ts";

export const iconSchema = z.strictObject({
  grid: z.string(),
  legend: legend.optional(),
});

export function readIcon(document: TomlDocument, keys: z.output<typeof iconSchema>, report: Report): Icon {
  const grid = parseGrid(keys.grid, document.placeOfText(["icon", "grid"]));
  if (Math.max(grid.width, grid.height) > ICON_ROOM) {
    const message = `an icon's grid is at most ${ICON_ROOM}×${ICON_ROOM}, and this is ${grid.width}×${grid.height}`;
    report.errors.push(document.problemAt(["icon", "grid"], message));
  }
  return { grid, legend: tableOf(document, ["icon", "legend"], keys.legend) };
}
