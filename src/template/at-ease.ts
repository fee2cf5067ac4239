import { withFaces } from "./faces.ts";
import type { Template } from "./model.ts";

/** The figure that clothes are measured on, so that neither a weapon nor a posture changes their size. */
export function atEase(template: Template): Template {
  return template.atEase ? withFaces(template.atEase) : template;
}
