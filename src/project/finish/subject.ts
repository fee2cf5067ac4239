import { emptyReport, type Problem } from "../../base/problem.ts";
import type { Subject } from "../../finish/slots.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dress } from "../../skin/dress.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../loading/loader.ts";
import { recipeName } from "../loading/recipes.ts";

/** @param text stands in for what the recipe's file holds. */
export async function loadSubject(
  path: string,
  loader: Loader,
  warnings: Problem[] = [],
  text?: string,
): Promise<Subject> {
  return subjectOf(loader.host, await loadOutfit(path, loader, warnings, text));
}

export async function loadOutfit(
  path: string,
  loader: Loader,
  warnings: Problem[],
  text?: string,
): Promise<Outfit> {
  const report = emptyReport();
  const outfit = await loader.load(text === undefined ? path : { path, text }, report);
  warnings.push(...report.warnings);
  return outfit;
}

export function subjectOf(host: Host, outfit: Outfit): Subject {
  return { outfit, character: dress(outfit, { name: recipeName(host, outfit.recipe.path) }) };
}
