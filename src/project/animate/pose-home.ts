// Where a character's new animations are kept, so that `build` finds them.

import { basename, dirname, join } from "node:path";
import { collecting } from "../../base/problem.ts";
import { setValue } from "../../recipe/edit/edit.ts";
import type { Recipe } from "../../recipe/model.ts";
import { withPoses } from "../../rig/read/rig.ts";
import type { Host } from "../host/host.ts";
import { isBundledRecipe, pathToWrite, writtenPath } from "../loading/recipes.ts";
import type { RigBuild } from "../loading/rig-templates.ts";
import { isBundledTemplate } from "../loading/template-names.ts";
import { DEFAULT_TEMPLATE, familyOf, type Project } from "../settings/project.ts";
import { editText } from "../writing/edits.ts";

const USUAL_FOLDER = "poses";

export interface PoseHome {
  readonly folder: string;
  /** The template that its files are for. A bundled one stands for its whole family, as in a project's `poses`. */
  readonly template: string;
  /** The file that names the folder, or that is to. */
  readonly namedIn: "recipe" | "project";
  readonly isNamed: boolean;
}

/** The recipe's folder, or else the project's, or else a new one. A project's poses are not for a rider. */
export function poseHomeOf(host: Host, recipe: Recipe, build: RigBuild, project?: Project): PoseHome {
  const template = familyOf(host, build.reference);
  const { poses, mount } = recipe;
  if (poses && !isBundledRecipe(host, poses.place.file))
    return { folder: writtenPath(poses), template, namedIn: "recipe", isNamed: true };
  const shared = mount ? undefined : project?.posesFor(build.reference).at(-1);
  if (shared !== undefined) return { folder: shared, template, namedIn: "project", isNamed: true };

  const top = join(project ? dirname(project.file) : ".", USUAL_FOLDER);
  const taken = project ? [...project.poses.values()].map((folder) => project.pathOf(folder)) : [];
  // Another rig's files would be errors for this one.
  const isFree = (folder: string): boolean =>
    !host.isFile(folder) &&
    !taken.some((other) => host.isSamePath(other, folder)) &&
    (!host.isFolder(folder) ||
      collecting([], () => withPoses(build.rig, host.readTextFiles(folder, ".toml"))) !== undefined);
  const stem = mount
    ? "riding"
    : isBundledTemplate(host, template)
      ? template
      : basename(host.resolve(build.folder));
  let folder = !mount && template === DEFAULT_TEMPLATE ? top : join(top, stem);
  for (let number = 1; !isFree(folder); number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    folder = host.isFile(top) ? `${top}-${name}` : join(top, name);
  }
  return { folder, template, namedIn: project && !mount ? "project" : "recipe", isNamed: false };
}

/** Writes a home into the project's `poses`, beside those for other templates. */
export function nameInProject(project: Project, { folder, template }: PoseHome): void {
  const { host, file, keys } = project;
  if (project.posesFor(template).length > 0) return;
  const nameOf = (reference: string): string =>
    isBundledTemplate(host, reference) ? reference : pathToWrite(host, file, reference);
  const path = pathToWrite(host, file, folder);
  const isDefault = familyOf(host, project.templateAt(keys.template ?? DEFAULT_TEMPLATE)) === template;
  editText(host, file, ({ text }) => {
    if (keys.poses === undefined)
      return setValue(text, ["poses"], isDefault ? path : { [nameOf(template)]: path });
    if (typeof keys.poses !== "string") return setValue(text, ["poses", nameOf(template)], path);
    const [usual] = project.poses.keys();
    return setValue(text, ["poses"], { [nameOf(usual)]: keys.poses, [nameOf(template)]: path });
  });
}
