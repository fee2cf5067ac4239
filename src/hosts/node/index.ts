/** The library's side that reads and writes files: the project's functions, on this machine. docs/api.md lists it. */
import { encodePng } from "../../codecs/png.ts";
import type { Image, IndexedImage } from "../../pixels/image.ts";
import * as building from "../../project/build/build.ts";
import * as checking from "../../project/check/check.ts";
import * as painting from "../../project/finish/paint.ts";
import type { Host } from "../../project/host/host.ts";
import * as importing from "../../project/import/import.ts";
import * as finding from "../../project/loading/find-recipe.ts";
import * as loading from "../../project/loading/loader.ts";
import * as recipes from "../../project/loading/recipes.ts";
import * as rigs from "../../project/loading/rigs.ts";
import * as templateFolders from "../../project/loading/template-folder.ts";
import { loadNamedRig } from "../../project/loading/template-names.ts";
import * as fitting from "../../project/mockup/fit.ts";
import * as mockups from "../../project/mockup/mockup.ts";
import * as motions from "../../project/motion/write.ts";
import * as packing from "../../project/pack/pack.ts";
import * as props from "../../project/props/sets.ts";
import * as palettes from "../../project/settings/palette.ts";
import * as projects from "../../project/settings/project.ts";
import * as projectFiles from "../../project/settings/project-file.ts";
import type { LoadOptions } from "../../project/settings/settings.ts";
import { writeFile } from "../../project/writing/unguarded.ts";
import { nodeHost } from "./node-host.ts";

export type { BuildOptions, BuildResult } from "../../project/build/build.ts";
export type { CheckOptions } from "../../project/check/check.ts";
export type { PaintImportOptions, PaintImportResult } from "../../project/finish/import-file.ts";
export { loadSubject } from "../../project/finish/subject.ts";
export type { ImportResult } from "../../project/import/import.ts";
export type { ImportRequest } from "../../project/import/prepare.ts";
export type { RigOptions } from "../../project/loading/rig-templates.ts";
export type { FitOptions } from "../../project/mockup/fit.ts";
export type { MotionOptions, MotionResult } from "../../project/motion/write.ts";
export type { PackOptions, PackResult } from "../../project/pack/pack.ts";
export type { BuiltProps } from "../../project/props/sets.ts";
export { projectRecipes } from "../../project/settings/contents.ts";
export { type CrowdOptions, type CrowdResult, makeCrowd } from "./crowd/make-crowd.ts";
export { nodeZlib } from "./zlib.ts";
export type { LoadOptions };

export const build = here(building.build);
export const check = here(checking.check);
export const findRecipe = here(finding.findRecipe);
export const exportForPainting = here(painting.exportForPainting);
export const importPaintings = here(painting.importPaintings);
export const fitPicture = here(fitting.fitPicture);
export const readMockup = here(mockups.readMockup);
export const importToFolder = here(importing.importToFolder);
export const convertMotion = here(motions.convertMotion);
export const pack = here(packing.pack);
export const readPaletteFile = here(palettes.readPaletteFile);
export const findProjectFile = here(projectFiles.findProjectFile);
export const buildProps = here(props.buildProps);
export const bundledCharacterNames = here(recipes.bundledCharacterNames);
export const bundledPeopleNames = here(recipes.bundledPeopleNames);
export const bundledCoatNames = here(recipes.bundledCoatNames);
export const bundledBuildNames = here(rigs.bundledBuildNames);
export const loadTemplateFolder = here(templateFolders.loadTemplateFolder);
export const loadRigTemplate = here(loadNamedRig);
export const readImage = nodeHost.readImage;

/** Reads recipes from disk, with all that they refer to and all that their project says. */
export class Loader extends loading.Loader {
  constructor(options?: LoadOptions) {
    super(nodeHost, options);
  }
}

/** A `spriteskin.toml`, read. */
export class Project extends projects.Project {
  constructor(file: string) {
    super(nodeHost, file);
  }
}

/** Replaces whatever is at the path. */
export function writePng(path: string, picture: Image | IndexedImage): void {
  writeFile(nodeHost, path, encodePng(picture, nodeHost.zlib));
}

function here<Rest extends unknown[], Result>(
  task: (host: Host, ...rest: Rest) => Result,
): (...rest: Rest) => Result {
  return (...rest) => task(nodeHost, ...rest);
}
