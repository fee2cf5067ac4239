import { InputError } from "../../input/problem.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { builtInPlan, readPlanFile, unknownPlan } from "../../template/plan-file.ts";
import { isFile, readText } from "../files.ts";

/** The plan that `--plan` names: a built-in one, or a file that declares one. */
export function findPlan(reference: string): BodyPlan {
  const plan = builtInPlan(reference.toLowerCase());
  if (plan) return plan;
  if (isFile(reference) || /[./\\]/.test(reference)) return readPlanFile(readText(reference));
  throw new InputError({ file: reference, message: `no such file, and ${unknownPlan(reference)}` });
}
