import { isTable } from "../../src/base/toml.ts";
import { tomlKey, tomlValue } from "../../src/base/toml-text.ts";
import { rollsOf } from "../../src/crowd/rolls.ts";

/** A table as TOML, in a mix of every style that the seed picks, with numbered comments wherever one can stand. */
export function writtenAnyWay(root, seed) {
  const lots = rollsOf(String(seed), 0);
  let count = 0;
  const chance = (share) => lots(`lot ${count++}`) < share;
  const comment = () => `# note ${count}${chance(0.2) ? ' = """, ] }' : ""}`;
  const lineEnd = () =>
    `${chance(0.4) ? ` ${comment()}` : ""}\n${chance(0.2) ? `${comment()}\n` : ""}${chance(0.2) ? "\n" : ""}`;
  const hasKeys = (value) => isTable(value) && Object.keys(value).length > 0;

  const pairs = (path, value) =>
    hasKeys(value) && chance(0.4)
      ? Object.entries(value).flatMap(([key, inner]) => pairs([...path, key], inner))
      : [`${path.map(tomlKey).join(".")}${chance(0.8) ? " = " : "="}${inline(value)}`];

  const inline = (value) => {
    if (typeof value !== "object") return tomlValue(value);
    const [open, close] = Array.isArray(value) ? "[]" : "{}";
    const entries = Array.isArray(value)
      ? value.map(inline)
      : Object.entries(value).flatMap(([key, inner]) => pairs([key], inner));
    const breaks = chance(0.5) ? 0.8 : 0;
    const gap = (share = breaks) => (chance(share) ? `${lineEnd()}  ` : chance(0.7) ? " " : "");
    const hasLastComma = chance(0.4);
    const body = entries.map((entry, index) =>
      index < entries.length - 1 || hasLastComma ? `${entry}${gap(breaks / 6)},${gap()}` : `${entry}${gap()}`,
    );
    return `${open}${gap()}${body.join("")}${close}`;
  };

  const section = (path, table, header) => {
    const lines = [];
    const later = [];
    for (const [key, value] of Object.entries(table)) {
      const name = [...path, key].map(tomlKey).join(".");
      const isList = Array.isArray(value) && value.length > 0 && value.every(isTable);
      if (isList && chance(0.6))
        later.push(...value.map((entry) => section([...path, key], entry, `[[${name}]]`)));
      else if (isTable(value) && chance(0.5)) later.push(section([...path, key], value, `[${name}]`));
      else lines.push(...pairs([key], value).map((pair) => `${chance(0.2) ? "  " : ""}${pair}${lineEnd()}`));
    }
    const isPlain = header !== undefined && !header.startsWith("[[");
    const isImplied = isPlain && lines.length === 0 && later.length > 0 && chance(0.6);
    const own = header === undefined || isImplied ? lines : [`${header}${lineEnd()}`, ...lines];
    // A table's header may come after those of the tables within it.
    return (isPlain && chance(0.2) ? [...later, ...own] : [...own, ...later]).join("");
  };

  const text = section([], root, undefined);
  return chance(0.2) ? text.trimEnd() : text;
}
