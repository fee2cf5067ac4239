import { isAbsolute, join, sep } from "node:path";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { loadRigTemplate, type RigOptions } from "./rig-templates.ts";
import { bundledBuildNames, isRigReference } from "./rigs.ts";
import { isTemplateFolder } from "./template-folder.ts";

/**
 * A template as someone names it → a bundled name, or a path from the working folder. Their own wins over a
 * bundled one of the same name, and its path is then written so that it is no such name: `./cat`.
 * @param folder where the name counts from.
 */
export function templateNamed(host: Host, name: string, folder = "."): string {
  const own = isAbsolute(name) ? name : join(folder, name);
  if (isBundledTemplate(host, name) && !isTemplateFolder(host, own) && !isRigReference(host, own))
    return name;
  return isBundledTemplate(host, own) ? `.${sep}${own}` : own;
}

/** For what `templateNamed` gives. */
export function isBundledTemplate(host: Host, reference: string): boolean {
  return bundledBuildNames(host).includes(reference);
}

/**
 * @param name a build file, a rig's folder, which means its first build, or else a bundled template's name.
 * @example loadNamedRig(host, "mannequin-slim", { proportions: { foot_size: 1 } })
 */
export function loadNamedRig(host: Host, name: string, options: RigOptions = {}): Template {
  return loadRigTemplate(host, templateNamed(host, name), options);
}
