import { type Problem, throwIfAny } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { KeyPath } from "../base/toml.ts";
import { featureNames } from "../recipe/face.ts";
import type { Item } from "../recipe/model.ts";
import { type Slot, WARDROBE_SLOTS } from "../recipe/slots.ts";
import { type CrowdRules, GREY_HAIRED, type Preferences, tablesOf } from "./rules.ts";

/**
 * Every theme, role, person, item and feature that the rules name must exist.
 * @param items features among them. @param facts the templates and peoples that `when` may name.
 * @param under the rules that these are laid over.
 */
export function checkCrowdRules(
  rules: CrowdRules,
  under: CrowdRules,
  items: readonly Item[],
  facts: readonly string[],
): void {
  const { document } = rules;
  const problems: Problem[] = [];
  const themes = [...new Set(items.flatMap((item) => item.themes))];
  const names = items.map(({ name }) => name);
  const checkKeys = (kind: string, table: object, path: KeyPath, known: readonly string[]): void => {
    for (const key of Object.keys(table).filter((other) => !known.includes(other))) {
      problems.push({ ...document.placeOfKey([...path, key]), message: unknownName(kind, key, known) });
    }
  };
  const namedIn = (file: CrowdRules, key: "roles" | "persons"): string[] =>
    tablesOf(file).flatMap(([, table]) => Object.keys(table[key] ?? {}));
  // One of the user's own is made by giving it a `when` table.
  const [roles, persons] = (["roles", "persons"] as const).map((key) => [
    ...new Set([
      ...namedIn(under, key),
      ...namedIn(rules, key).filter((name) => Object.hasOwn(rules.when, name)),
    ]),
  ]);
  const namesIn = (place: string): string[] =>
    items.filter((item) => item.slot === place).map(({ name }) => name);
  const checkPreferences = (preferences: Preferences, path: KeyPath): void => {
    const { weights: weighted, fixed, face, wear = {}, suits = [] } = preferences;
    checkKeys("role", preferences.roles ?? {}, [...path, "roles"], roles);
    checkKeys("person", preferences.persons ?? {}, [...path, "persons"], persons);
    for (const name of suits.filter((other) => !persons.includes(other)))
      problems.push(document.problemAt([...path, "suits"], unknownName("person", name, persons)));
    for (const [place, shares] of Object.entries(wear))
      checkKeys(`${place} item`, shares, [...path, "wear", place], namesIn(place));
    for (const [feature, own] of Object.entries(face))
      checkKeys(feature, own, [...path, "face", feature], featureNames(feature, names));
    checkKeys("item", weighted, [...path, "weights"], names);
    for (const [place, listed] of Object.entries(fixed) as [Slot, string[]][]) {
      const fitting = namesIn(place);
      for (const name of listed.filter((other) => !fitting.includes(other))) {
        problems.push(
          document.problemAt([...path, "fixed", place], unknownName(`${place} item`, name, fitting)),
        );
      }
    }
  };

  checkKeys("theme", rules.themes ?? {}, ["themes"], themes);
  checkKeys(
    "theme, role, person, template, people, slot or item",
    rules.when,
    ["when"],
    [
      ...themes,
      ...roles,
      ...persons,
      ...facts,
      GREY_HAIRED,
      ...Object.keys(rules.templates ?? {}),
      ...names,
      ...WARDROBE_SLOTS,
    ],
  );
  for (const [path, preferences] of tablesOf(rules)) checkPreferences(preferences, path);
  throwIfAny(problems);
}
