import { valueAt } from "../../base/schema.ts";
import { type KeyPath, parseToml } from "../../base/toml.ts";
import { type TomlTable, type TomlValue, tomlValue } from "../../base/toml-text.ts";
import { appendTable, insertTable } from "../../recipe/edit/edit.ts";
import { RULE_TYPES } from "../../skin/rules/list.ts";

/** What a recipe's own file says at a path, as opposed to what it inherits. */
export function writtenAt(text: string, path: KeyPath): unknown {
  return valueAt(parseToml({ path: "recipe", text }).value, path);
}

/** The tables of a list in the recipe's own file. */
export function tablesIn(text: string, key: string): TomlTable[] {
  return (writtenAt(text, [key]) ?? []) as TomlTable[];
}

/** Adds a rule: a shape rule before the file's others, so that they paint the new shape, and any other last. */
export function addRule(text: string, rule: TomlTable): string {
  const has = (key: string): boolean => writtenAt(text, [key]) !== undefined;
  // A child's `rules` would replace its parent's.
  const lastList = has("extends") && (has("extra_rules") || !has("rules")) ? "extra_rules" : "rules";
  if (!isShape(rule)) return appendTable(text, lastList, rule);
  const firstList = has("rules") ? "rules" : lastList;
  const firstPaint = tablesIn(text, firstList).findIndex((table) => !isShape(table));
  return firstPaint < 0 ? appendTable(text, firstList, rule) : insertTable(text, firstList, firstPaint, rule);
}

function isShape({ type }: TomlTable): boolean {
  const found = Object.entries(RULE_TYPES).find(([name]) => name === type)?.[1];
  return found?.kind === "shape" && !found.followsPaint;
}

/** A rule or any other value on one line, with its grids left out. */
export function oneLine(value: TomlValue): string {
  return tomlValue(value).replace(/"""[\s\S]*?"""|'''[\s\S]*?'''/g, '"…"');
}
