import { closestName, unknownName } from "../base/suggest.ts";
import { type BodyPlan, FIGURE, partNamesOf } from "./body-plan.ts";
import { BUILT_IN_PLANS } from "./plans.ts";

/** A message for a name that a plan lacks, with the one that was meant or else all that it has. */
export function unknownPart(name: string, plan: BodyPlan): string {
  // `arms` on a cat is no slip for `ears`.
  const isAnotherPlans = BUILT_IN_PLANS.some((other) => partNamesOf(other).includes(name));
  const closest = isAnotherPlans ? undefined : closestName(name, partNamesOf(plan));
  if (closest !== undefined) return unknownName("part", name, [closest]);
  const parts = plan.parts.map((part) => part.name).join(", ");
  const groups = [...Object.keys(plan.groups), FIGURE].join(", ");
  return `unknown part \`${name}\`; the ${plan.name} body plan has the parts ${parts}, and the groups ${groups}`;
}
