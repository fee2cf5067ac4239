import { mapValues } from "../base/lists.ts";
import type { Report } from "../base/problem.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseItem } from "../recipe/item.ts";
import type { Item, Recipe } from "../recipe/model.ts";
import { parseRecipe, type RecipeSources } from "../recipe/read-recipe.ts";
import type { RuleSchemas } from "../recipe/read-rules.ts";
import { RULE_FIELDS } from "../recipe/rule-fields.ts";
import { RULE_TYPES } from "./rules/list.ts";

/** Each rule type's own keys. */
export const RULE_SCHEMAS: RuleSchemas = mapValues(RULE_TYPES, (type) => type.schema(RULE_FIELDS));

/**
 * Reads a recipe and its parents. Whatever is wrong with single values goes to `report`, and the recipe is
 * returned without them, so that compiling it can add its own errors to the same list.
 * @throws InputError when there is no recipe to speak of: broken TOML, or a missing parent.
 */
export function readRecipe(file: TextFile, sources: RecipeSources, report: Report): Recipe {
  return parseRecipe(file, { ...sources, ruleSchemas: RULE_SCHEMAS }, report);
}

/** Reads an item's file. What is wrong with it goes to `report`. */
export function readItem(file: TextFile, name: string, report: Report): Item {
  return parseItem(file, name, RULE_SCHEMAS, report);
}
