import type { Report } from "../../base/problem.ts";
import type { Outfit } from "../compile.ts";
import { lintHead } from "./head.ts";
import { lintParts } from "./parts.ts";
import { lintRules } from "./rules.ts";

/** Adds to a report what a recipe says that is allowed, but is unlikely to be what its author meant. */
export function lintRecipe(outfit: Outfit, report: Report): void {
  lintParts(outfit, report);
  lintRules(outfit, report);
  lintHead(outfit, report);
}
