import { valueAt } from "../../base/schema.ts";
import { isSame, isTable, type KeyPath, parseToml } from "../../base/toml.ts";
import type { TomlTable, TomlValue } from "../../base/toml-text.ts";
import type { Facing } from "../../template/facing.ts";
import { deleteValue, setValue } from "./edit.ts";

const GRIDS = ["head", "grids"];
const LEGEND = ["head", "legend"];

export function withoutGrid(text: string, facing: Facing): string {
  return withoutEntry(text, GRIDS, facing);
}

/**
 * Makes in a text the change to one head grid, and to the legend, that leads from one other text to another.
 * Undefined if the text has changes of its own to that grid or to its characters.
 */
export function withGridChange(text: string, facing: Facing, from: string, to: string): string | undefined {
  if (text === from) return to;
  const [own, old, wanted] = [text, from, to].map((one) => ({
    grid: tableAt(one, GRIDS)[facing],
    legend: tableAt(one, LEGEND),
  }));
  if (!isSame(own.grid, old.grid)) return undefined;
  let edited =
    wanted.grid === undefined ? withoutGrid(text, facing) : setValue(text, [...GRIDS, facing], wanted.grid);

  const drawn = Object.values(tableAt(edited, GRIDS)).map(rowsOf).join("");
  for (const [character, color] of Object.entries({ ...old.legend, ...wanted.legend })) {
    const [has, had, needs] = [own, old, wanted].map(({ legend }) => character in legend);
    const isUntouched = own.legend[character] === color;
    if (has && !had && !isUntouched) return undefined;
    if (!has && rowsOf(wanted.grid).includes(character))
      edited = setValue(edited, [...LEGEND, character], String(color));
    if (!needs && isUntouched && !drawn.includes(character)) edited = withoutEntry(edited, LEGEND, character);
  }
  return edited;
}

function rowsOf(grid: TomlValue | undefined): string {
  return String((isTable(grid) ? grid.grid : grid) ?? "");
}

/** A table goes with its last entry. */
function withoutEntry(text: string, table: KeyPath, key: string): string {
  const edited = deleteValue(text, [...table, key]);
  return Object.keys(tableAt(edited, table)).length === 0 ? deleteValue(edited, table) : edited;
}

function tableAt(text: string, path: KeyPath): TomlTable {
  return (valueAt(parseToml({ path: "the recipe", text }).value, path) ?? {}) as TomlTable;
}
