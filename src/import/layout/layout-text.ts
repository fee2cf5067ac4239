import { groupBy } from "../../base/lists.ts";
import { joinBlocks, tomlLines, tomlSection, tomlString } from "../../base/toml-text.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import type { LayoutStrip, SheetLayout } from "./layout.ts";

const HEADING = [
  "# Where the frames are. Correct this and run the same import again.",
  "# Rows and columns count from 0. `side` looks right, and `side_l` left.",
];

/** The layout file that says the same. */
export function formatLayout({ grid, scale = 1, background = [], strips }: SheetLayout): string {
  const keys = {
    ...Object.fromEntries(Object.entries(grid).filter(([key, pair]) => key === "cell" || pair.some(Boolean))),
    scale: scale > 1 ? scale : undefined,
    background: background.length > 0 ? background.map(rgbaToHex) : undefined,
  };
  const placed = strips.map((strip) => ({ ...strip, ...placingOf(strip) }));
  const entries = groupBy(placed, ({ name, ms, key, frames, loop }) =>
    JSON.stringify([name, ms, key, frames, loop]),
  );
  const sections = [...entries.values()].map((own) => {
    const [{ name, ms, loop, aliases = [], key, frames }] = own;
    const facings = Object.fromEntries(own.map(({ direction, place }) => [direction, place]));
    const entry = {
      name,
      [key]: facings,
      ...frames,
      ms,
      loop,
      aliases: aliases.length > 0 ? aliases : undefined,
    };
    return tomlSection("[[animations]]", entry, tomlString);
  });
  return joinBlocks([[...HEADING, ...tomlLines(keys)], ...sections]);
}

/** The key that holds the strip's facing, what it holds there, and the key that lists its frames. */
function placingOf({ cells }: LayoutStrip): { key: string; place: unknown; frames?: object } {
  const [{ x, y }] = cells;
  if (cells.every((cell) => cell.y === y))
    return { key: "rows", place: y, frames: { columns: cells.map((cell) => cell.x) } };
  if (cells.every((cell) => cell.x === x))
    return { key: "columns", place: x, frames: { rows: cells.map((cell) => cell.y) } };
  return { key: "cells", place: cells.map((cell) => [cell.x, cell.y]) };
}
