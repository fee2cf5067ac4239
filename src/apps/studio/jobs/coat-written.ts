import type { TextFile } from "../../../base/text-file.ts";
import { isSame, isTable } from "../../../base/toml.ts";
import type { TomlTable, TomlValue } from "../../../base/toml-text.ts";
import { deleteValue, insertTable, setValue } from "../../../recipe/edit/edit.ts";
import { coatWrittenIn } from "./coat-found.ts";
import { type CoatKeys, GLOW_KEYS, mergedKeys } from "./coats.ts";
import { tableIn } from "./toml-table.ts";

/** A parent's slot shows through a ramp that lacks it, so it is given the colour of the first of these. */
const STAND_INS: Record<string, readonly string[]> = {
  highlight: ["base"],
  base: [],
  light: ["shade", "base"],
  shade: ["base"],
  deep: ["shade", "base"],
  blush: ["light", "base"],
};

/**
 * The text with a coat spelled out in it, over all that it inherits and under what it says itself.
 * @param replacesRules whether the file has had `rules` in place of its parent's.
 */
export function withCoatWritten(
  file: TextFile,
  coat: CoatKeys,
  inherited: CoatKeys,
  replacesRules: boolean,
): string {
  const own = mergedKeys([tableIn(file)]);
  let { text } = file;
  for (const [name, ramp] of Object.entries(coat.palette))
    text = setValue(text, ["palette", name], overRamp(ramp as TomlTable, inherited.palette[name], coat));

  const parts = { ...overParts(coat.parts, inherited.parts, own.parts), ...own.parts };
  const [first] = Object.keys(parts);
  // Set alone first, so that a missing table becomes a section.
  text = setValue(setValue(text, ["parts", first], parts[first] as TomlValue), ["parts"], parts);
  for (const [key, color] of Object.entries(coat.eyes))
    if (own.eyes[key] === undefined) text = setValue(text, ["eyes", key], color as TomlValue);

  const beneath = coatWrittenIn(inherited)?.paths ?? [];
  for (const key of GLOW_KEYS) {
    const value = coat[key];
    if (value !== undefined && (own[key] === undefined || isSame(own[key], [])))
      text = setValue(text, [key], value);
  }
  const glowsBeneath = beneath.some(([key]) => key === "emissive");
  if (glowsBeneath && coat.emissive === undefined && own.emissive === undefined)
    text = setValue(text, ["emissive"], []);

  // The markings of a parent's coat go only if all of its rules are replaced, so its others are written again.
  const others = inherited.rules.filter(
    (_, index) => !beneath.some((path) => isSame(path, ["rules", `${index}`])),
  );
  if (!replacesRules && others.length === inherited.rules.length)
    return withRulesFirst({ ...file, text }, "extra_rules", coat.rules);
  text = withRulesFirst({ ...file, text }, "rules", replacesRules ? coat.rules : [...coat.rules, ...others]);
  const mustStayEmpty = inherited.rules.length > 0 && tableIn({ ...file, text }).rules === undefined;
  return mustStayEmpty ? setValue(text, ["rules"], []) : text;
}

function overRamp(ramp: TomlTable, beneath: TomlValue | undefined, coat: CoatKeys): TomlTable {
  if (beneath === undefined) return ramp;
  const ink = Object.values(coat.palette)
    .map((other) => (other as TomlTable).ink)
    .find(Boolean);
  const standIns = Object.entries(STAND_INS).map(([slot, order]) => [
    slot,
    order.map((other) => ramp[other]).find(Boolean),
  ]);
  const showing = [...standIns, ["ink", ink]].filter(
    ([slot]) => !isTable(beneath) || Object.hasOwn(beneath, String(slot)),
  );
  return { ...ramp, ...Object.fromEntries(showing), ...ramp };
}

/** A key that the parent has too would keep its place there, under the parent's later lines, so it is spelled anew. */
function overParts(parts: TomlTable, inherited: TomlTable, own: TomlTable): TomlTable {
  const unused = (key: string): string =>
    Object.hasOwn(inherited, key) ? unused(`${key}+${key.split("+")[0]}`) : key;
  const wanted = Object.entries(parts).filter(([key]) => !Object.hasOwn(own, key));
  return Object.fromEntries(wanted.map(([key, ramp]) => [unused(key), ramp]));
}

function withRulesFirst(file: TextFile, list: string, rules: readonly TomlTable[]): string {
  const start =
    rules.length > 0 && isSame(tableIn(file)[list], []) ? deleteValue(file.text, [list]) : file.text;
  return rules.reduce((text, rule, index) => insertTable(text, list, index, rule), start);
}
