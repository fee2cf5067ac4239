// The animations that a recipe has, and the files that they are kept in.

import { dirname } from "pathe";
import { collecting, formatProblem, InputError, type Problem, throwIfAny } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import {
  type Box,
  boundsOf,
  boxOf,
  movedBy,
  ORIGIN,
  stepBetween,
  unionOf,
} from "../../../pixels/geometry.ts";
import { Animator } from "../../../project/animate/animator.ts";
import { nameInProject, type PoseHome, poseHomeOf } from "../../../project/animate/pose-home.ts";
import { pathToWrite } from "../../../project/loading/recipes.ts";
import { RigBuild } from "../../../project/loading/rig-templates.ts";
import { Settings } from "../../../project/settings/settings.ts";
import { editText } from "../../../project/writing/edits.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { repertoireOf } from "../../../rig/repertoire.ts";
import type { Template } from "../../../template/model.ts";
import { standingFrames } from "../../../template/steps.ts";
import { Tone } from "../../../template/tone.ts";
import { saveText } from "./files.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";
import { tableIn } from "./toml-table.ts";

/** What a recipe on a rig can be animated with. */
export interface PoseLibrary {
  /** The rig's folder. A pose file suits any recipe on the same one. */
  readonly rig: string;
  readonly home: PoseHome;
  /** Whether the home has files already that the recipe is not given. */
  readonly hasUnusedFiles: boolean;
  readonly bundled: readonly string[];
  /** The user's own animations, by name. One that a sheet carries has no file. */
  readonly own: Readonly<Record<string, TextFile | undefined>>;
  /** Round the bare figure as it stands in any facing, from the pivot. */
  readonly figure: Box;
  readonly hasSpine: boolean;
  readonly isRiding: boolean;
  /** The only animations that the project builds, if it says. */
  readonly exported?: readonly string[];
}

/** A recipe's library, or else the name of its imported template, or its errors. */
export type LibraryLookup = { library: PoseLibrary } | { imported: string } | { errors: readonly Problem[] };

export async function poseLibrary(recipe: TextFile): Promise<LibraryLookup> {
  try {
    return await withLoader(async (loader) => {
      const outfit = await loader.load(recipe);
      const { template } = outfit;
      if (!template.rig) return { imported: template.name };
      const { build, bundledNames, ownFiles } = new Animator(loader, outfit);
      const { project } = loader.settings;
      const found = poseHomeOf(host, outfit.recipe, build, project);
      const home = { ...found, folder: host.relative(".", found.folder) || "." };
      const own = [...ownFiles].map(([name, { path }]) => [
        name,
        host.isFile(path) ? host.readToEdit(host.relative(".", path)) : undefined,
      ]);
      const library = {
        rig: build.folder,
        home,
        hasUnusedFiles: !home.isNamed && host.readTextFiles(home.folder, ".toml").length > 0,
        bundled: bundledNames,
        own: Object.fromEntries(own),
        figure: [template, template.mount].flatMap((one) => (one ? boundsStanding(one) : [])).reduce(unionOf),
        hasSpine: build.rig.skeleton.spine !== undefined,
        isRiding: template.mount !== undefined,
        exported: project?.keys.export?.anims,
      };
      return { library };
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: error.problems };
  }
}

export function startingText({ recipe, name }: { recipe: TextFile; name: string }): Promise<string> {
  return withLoader(async (loader) => new Animator(loader, await loader.load(recipe)).textOf(name));
}

/**
 * As `saveText`, and names the folder in the project if that is due. A text with errors is not written, since it would
 * stop the build of every character that shares its folder. Nor is one that would give another file errors.
 */
export function savePose(
  request: Parameters<typeof saveText>[0] & { home: PoseHome },
): ReturnType<typeof saveText> {
  const { path, text, home } = request;
  const { project } = new Settings(host, {});
  const folders = [...(project?.posesFor(home.template) ?? []), dirname(path)];
  const wasSound = problemsIn(folders, home.template).length === 0;
  const saved = saveText(request);
  if (saved.held !== text) return saved;
  throwIfAny(
    problemsIn(folders, home.template).flatMap((problem) => {
      if (host.isSamePath(problem.file, path)) return problem;
      return wasSound ? { file: path, message: `it would break ${formatProblem(problem)}` } : [];
    }),
  );
  if (project && home.namedIn === "project") nameInProject(project, home);
  return saved;
}

function problemsIn(folders: readonly string[], template: string): Problem[] {
  const problems: Problem[] = [];
  collecting(problems, () => {
    const { rig, build } = new RigBuild(host, template, { poseFolders: folders.filter(host.isFolder) });
    repertoireOf(rig, build, {});
  });
  return problems;
}

/** A recipe's text, with a folder as its `poses` unless it names one already. */
export function withPoseFolder({ recipe, folder }: { recipe: TextFile; folder: string }): string {
  return "poses" in tableIn(recipe)
    ? recipe.text
    : setValue(recipe.text, ["poses"], pathToWrite(host, recipe.path, folder));
}

/** Names a home in the project's file, or in that of a recipe which is not open. */
export function namePoseFolder({ path, home }: { path: string; home: PoseHome }): void {
  const { project } = new Settings(host, {});
  if (project && home.namedIn === "project") nameInProject(project, home);
  else if (host.isFile(path))
    editText(host, path, (recipe) => withPoseFolder({ recipe, folder: home.folder }));
}

function boundsStanding(template: Template): Box[] {
  return [...standingFrames(template).values()].map((frame) => {
    const box = boundsOf(frame, (index) => frame.tone[index] !== Tone.none) ?? boxOf(frame);
    return movedBy(box, stepBetween(template.pivot, ORIGIN));
  });
}
