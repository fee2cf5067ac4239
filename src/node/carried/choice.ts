import type { Choice } from "../../export/choice.ts";
import type { Template } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";
import type { Project } from "../project/project.ts";

/**
 * The frames of a template that a project's game shows. One list of animations serves people and animals, so each
 * takes those that it has. One that has none of them gets the whole list, and so is told what it lacks.
 */
export function projectChoice(project: Project | undefined, { animations }: Template): Choice {
  const { anims, facings } = project?.keys.export ?? {};
  const known = anims?.filter((name) => animations.some((animation) => answersTo(animation, name)));
  return { anims: known?.length === 0 ? anims : known, facings };
}
