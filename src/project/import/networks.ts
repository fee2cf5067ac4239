import { LIMITS } from "../../base/limits.ts";
import { remembered } from "../../base/remembered.ts";
import { type Network, readNetwork } from "../../import/network/network.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { BUILT_IN_PLANS } from "../../template/plans.ts";
import type { Host } from "../host/host.ts";

const loaded = new Map<string, Network>();

/** What the labeller knows of a body plan, if anything. It is stored apart from the rigs, so new art changes no labels. */
export function bundledNetwork(host: Host, { name }: BodyPlan): Network | undefined {
  const path = host.packagePath("assets", "labeller", `${name}.bin`);
  if (!BUILT_IN_PLANS.some((plan) => plan.name === name) || !host.isFile(path)) return undefined;
  return remembered(loaded, name, () =>
    readNetwork(host.zlib.inflate(host.readBytes(path), LIMITS.inflatedBytes)),
  );
}
