import { LIMITS } from "../../base/limits.ts";
import { remembered } from "../../base/remembered.ts";
import { type ReferencePose, readReferences } from "../../import/learning/references.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { BUILT_IN_PLANS } from "../../template/plans.ts";
import type { Host } from "../host/host.ts";

const loaded = new Map<string, ReferencePose[]>();

/** The poses that the labeller learns a body plan from, if any. They are stored, so new art changes no labels. */
export function bundledReferences(host: Host, { name }: BodyPlan): readonly ReferencePose[] {
  const path = host.packagePath("assets", "labeller", `${name}.bin`);
  if (!BUILT_IN_PLANS.some((plan) => plan.name === name) || !host.isFile(path)) return [];
  return remembered(loaded, name, () =>
    readReferences(host.zlib.inflate(host.readBytes(path), LIMITS.inflatedBytes)),
  );
}
