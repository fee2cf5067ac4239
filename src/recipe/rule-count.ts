import { LIMITS } from "../base/limits.ts";
import { InputError, type Place } from "../base/problem.ts";
import { type BodyPlan, labelSetOf, labelsIn } from "../template/body-plan.ts";
import type { Recipe, Rule } from "./model.ts";
import { ruleListsOf } from "./sized-rules.ts";

export function checkRuleCount(count: number, place: Place, counting = ""): void {
  if (count > LIMITS.rules)
    throw new InputError({
      ...place,
      message: `${count} rules${counting} are past the limit of ${LIMITS.rules}`,
    });
}

/** Holds all that will run on a frame to the limit: the recipe's rules and its items', with `each` spelt out. */
export function checkRulesToRun({ path, rules, wear }: Recipe, plan: BodyPlan): void {
  const runsOf = ({ each }: Rule): number =>
    each === undefined ? 1 : labelsIn(labelSetOf(plan, each.split("+"))).length;
  const total = (list: readonly Rule[]): number => list.reduce((sum, rule) => sum + runsOf(rule), 0);
  const counting = ", with those of worn items and one for every part under `each`,";
  let count = total(rules);
  checkRuleCount(count, rules[0]?.place ?? { file: path }, counting);
  for (const { item, place } of wear) {
    count += Math.max(...ruleListsOf(item).map(total));
    checkRuleCount(count, place, counting);
  }
}
