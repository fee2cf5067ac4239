import { InputError } from "../../base/problem.ts";
import { isHumanoid } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { DEFAULT_TEMPLATE } from "../settings/project.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { Loader } from "./loader.ts";

/**
 * The project's template, if crowds and fits should keep to it. They choose among the builds for themselves when
 * it is the usual one, or is not a person.
 */
export async function projectBuild(loader: Loader): Promise<string | undefined> {
  const reference = loader.settings.defaultTemplate()?.reference;
  if (reference === undefined || reference === DEFAULT_TEMPLATE) return undefined;
  return isHumanoid((await loader.template()).plan) ? reference : undefined;
}

/** @throws InputError unless the template can wear the wardrobe. */
export async function requireHumanoid(
  host: Host,
  command: string,
  reference: string,
  { project }: LoadOptions,
): Promise<Template> {
  const template = await new Loader(host, { template: reference, project }).template();
  if (isHumanoid(template.plan)) return template;
  const message = `\`${command}\` dresses humanoids, but this template's body plan is ${template.plan.name}; write its coat with rules${command === "crowd" ? ", and name that with --herd" : ""}`;
  throw new InputError({ file: reference, message });
}
