import { InputError } from "../../base/problem.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { builtInPlan, readPlanFile, unknownPlan } from "../../template/plan-file.ts";
import type { Host } from "../host/host.ts";

/** The plan that `--plan` names: a built-in one, or a file that declares one. */
export function findPlan(host: Host, reference: string): BodyPlan {
  const plan = builtInPlan(reference.toLowerCase());
  if (plan) return plan;
  if (host.isFile(reference) || /[./\\]/.test(reference)) return readPlanFile(host.readText(reference));
  throw new InputError({ file: reference, message: `no such file, and ${unknownPlan(reference)}` });
}
