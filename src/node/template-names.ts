import { isAbsolute, join, sep } from "node:path";
import type { Template } from "../template/model.ts";
import type { RigOptions } from "./rig-templates.ts";
import { loadRigTemplate } from "./rig-templates.ts";
import { bundledBuildNames, isRigReference } from "./rigs.ts";
import { isTemplateFolder } from "./template-folder.ts";

/**
 * A template as someone names it → a bundled name, or a path from the working folder. Their own wins over a
 * bundled one of the same name, and its path is then written so that it is no such name: `./cat`.
 * @param folder where the name counts from.
 */
export function templateNamed(name: string, folder = "."): string {
  const own = isAbsolute(name) ? name : join(folder, name);
  if (isBundledTemplate(name) && !isTemplateFolder(own) && !isRigReference(own)) return name;
  return isBundledTemplate(own) ? `.${sep}${own}` : own;
}

/** For what `templateNamed` gives. */
export function isBundledTemplate(reference: string): boolean {
  return bundledBuildNames().includes(reference);
}

/**
 * @param name a build file, a rig's folder, which means its first build, or else a bundled template's name.
 * @example loadRigTemplate("mannequin-slim", { proportions: { foot_size: 1 } })
 */
export function loadNamedRig(name: string, options: RigOptions = {}): Template {
  return loadRigTemplate(templateNamed(name), options);
}
