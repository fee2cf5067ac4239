import { valueAt } from "../input/schema.ts";
import { isTable, type KeyPath, parseToml } from "../input/toml.ts";
import type { Facing } from "../template/facing.ts";
import { deleteValue, setValue, type TomlValue } from "./edit.ts";

const GRIDS = ["head", "grids"];
const LEGEND = ["head", "legend"];

/** A facing's head grid as the text writes it, if it does. */
export function gridIn(text: string, facing: Facing): TomlValue | undefined {
  return writtenAt(text, [...GRIDS, facing]) as TomlValue | undefined;
}

export function withoutGrid(text: string, facing: Facing): string {
  return withoutIfEmpty(deleteValue(text, [...GRIDS, facing]), GRIDS);
}

/**
 * The text with a facing's head grid as an earlier text had it, or with none if that had none.
 * If nothing else has changed since, this is the earlier text itself.
 * @param spare characters that may leave the legend, if the earlier text lacked them and no grid uses them.
 */
export function withGridAsIn(
  text: string,
  facing: Facing,
  earlier: string,
  spare: readonly string[] = [],
): string {
  const grid = gridIn(earlier, facing);
  const others = drawnIn(withoutGrid(text, facing));
  const legend = Object.entries(writtenAt(earlier, LEGEND) ?? {});
  const lost = legend.filter(
    ([character]) =>
      rowsOf(grid).includes(character) && writtenAt(text, [...LEGEND, character]) === undefined,
  );
  const unused = spare.filter(
    (character) => !others.includes(character) && writtenAt(earlier, [...LEGEND, character]) === undefined,
  );
  const withoutInLegend = (from: string, characters: readonly string[]): string =>
    characters.reduce(
      (edited, character) => withoutIfEmpty(deleteValue(edited, [...LEGEND, character]), LEGEND),
      from,
    );

  const rest = withoutInLegend(withoutGrid(text, facing), unused);
  const earlierRest = withoutInLegend(
    withoutGrid(earlier, facing),
    lost.map(([character]) => character),
  );
  if (rest.trimEnd() === earlierRest.trimEnd()) return earlier;
  if (grid === undefined) return rest;
  const lettered = lost.reduce(
    (edited, [character, color]) => setValue(edited, [...LEGEND, character], color),
    text,
  );
  return setValue(withoutInLegend(lettered, unused), [...GRIDS, facing], grid);
}

function drawnIn(text: string): string {
  return Object.values(writtenAt(text, GRIDS) ?? {})
    .map(rowsOf)
    .join("");
}

function rowsOf(grid: unknown): string {
  return String((isTable(grid) ? grid.grid : grid) ?? "");
}

function withoutIfEmpty(text: string, path: KeyPath): string {
  const left = writtenAt(text, path);
  return isTable(left) && Object.keys(left).length === 0 ? deleteValue(text, path) : text;
}

function writtenAt(text: string, path: KeyPath): unknown {
  return valueAt(parseToml({ path: "the recipe", text }).value, path);
}
