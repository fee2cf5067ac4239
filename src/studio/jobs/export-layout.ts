import { isTable, tomlKey } from "../../input/toml.ts";
import { type TomlTable, tableText, tomlValue } from "../../recipe/edit/edit.ts";

/** TOML as a person lays it out: plain keys, and then a section for each table. */
export function laidOut(table: TomlTable): string {
  const keys: string[] = [];
  const sections: string[] = [];
  for (const [key, value] of Object.entries(table)) {
    if (value === undefined) continue;
    if (Array.isArray(value) && value.length > 0 && value.every(isTable))
      sections.push(...value.map((entry) => tableText(`[[${tomlKey(key)}]]`, entry as TomlTable)));
    else if (isTable(value)) sections.push(...sectionsOf(tomlKey(key), value as TomlTable));
    else keys.push(`${tomlKey(key)} = ${tomlValue(value)}\n`);
  }
  return [keys.join(""), ...sections].filter((block) => block !== "").join("\n");
}

/** A table within a table stays on one line, unless it holds a grid. */
function sectionsOf(header: string, table: TomlTable): string[] {
  const entries = Object.entries(table);
  const long = entries.filter(([, value]) => isTable(value) && tomlValue(value as TomlTable).includes("\n"));
  return [
    tableText(`[${header}]`, Object.fromEntries(entries.filter((entry) => !long.includes(entry)))),
    ...long.flatMap(([key, value]) => sectionsOf(`${header}.${tomlKey(key)}`, value as TomlTable)),
  ];
}
