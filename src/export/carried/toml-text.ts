import { isTable, tomlKey, tomlString } from "../../input/toml.ts";

export type Table = Record<string, unknown>;

/** Parsed TOML as text again, without its comments. Keys keep their order, which matters in `[parts]`. */
export function tableToToml(table: Table): string {
  return pairsOf(table)
    .map((pair) => `${pair}\n`)
    .join("");
}

function pairsOf(table: Table): string[] {
  const defined = Object.entries(table).filter(([, value]) => value !== undefined);
  return defined.map(([key, value]) => `${tomlKey(key)} = ${valueToToml(value)}`);
}

function valueToToml(value: unknown): string {
  // A grid ignores the spaces that end its rows, and so an editor that trims them must not change the sheet.
  if (typeof value === "string") return tomlString(value.split("\n").map(trimmedUnlessLast).join("\n"));
  if (Array.isArray(value)) return `[${value.map(valueToToml).join(", ")}]`;
  return isTable(value) ? `{ ${pairsOf(value).join(", ")} }` : String(value);
}

function trimmedUnlessLast(line: string, index: number, lines: readonly string[]): string {
  return index === lines.length - 1 ? line : line.trimEnd();
}
