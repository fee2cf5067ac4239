import type { Problem } from "../base/problem.ts";
import type { Template } from "../template/model.ts";
import { readDrawnTemplate, type TemplateFolder } from "../template/read-folder.ts";
import { withEstimates } from "./estimate/template.ts";

/**
 * Validates a template's folder and builds the template, with undrawn facings mirrored.
 * @param warnings receives what is odd but does not stop it.
 */
export function readTemplateFolder(folder: TemplateFolder, warnings: Problem[] = []): Template {
  return withEstimates(readDrawnTemplate(folder, warnings));
}
