import { joinBlocks, tomlLines, tomlString } from "../../base/toml-text.ts";

export type CarriedTable = Record<string, unknown>;

/** Parsed TOML as text again, without its comments. Keys keep their order, which matters in `[parts]`. */
export function tableToToml(table: CarriedTable): string {
  // A grid ignores the spaces that end its rows, and so an editor that trims them must not change the sheet.
  const quote = (text: string): string => tomlString(text.split("\n").map(trimmedUnlessLast).join("\n"));
  return joinBlocks([tomlLines(table, quote)]);
}

function trimmedUnlessLast(line: string, index: number, lines: readonly string[]): string {
  return index === lines.length - 1 ? line : line.trimEnd();
}
