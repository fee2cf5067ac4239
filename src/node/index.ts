/** The library's side that reads and writes files: the project's functions, on this machine. docs/api.md lists it. */
import { encodePng } from "../codecs/png.ts";
import type { Image, IndexedImage } from "../pixels/image.ts";
import * as building from "./build/build.ts";
import * as checking from "./check.ts";
import * as finding from "./find-recipe.ts";
import * as painting from "./finish/paint.ts";
import * as fitting from "./fit/fit.ts";
import * as mockups from "./fit/mockup.ts";
import type { Host } from "./host/host.ts";
import * as importing from "./import/import.ts";
import * as loading from "./loader.ts";
import { nodeHost } from "./node-host.ts";
import * as packing from "./pack/pack.ts";
import * as palettes from "./project/palette.ts";
import * as projects from "./project/project.ts";
import * as projectFiles from "./project/project-file.ts";
import type { LoadOptions } from "./project/settings.ts";
import * as props from "./props.ts";
import * as recipes from "./recipes.ts";
import * as rigs from "./rigs.ts";
import * as templateFolders from "./template-folder.ts";
import { loadNamedRig } from "./template-names.ts";
import { writeFile } from "./writing/unguarded.ts";

export type { BuildOptions, BuildResult } from "./build/build.ts";
export type { CheckOptions } from "./check.ts";
export { type CrowdOptions, type CrowdResult, makeCrowd } from "./crowd.ts";
export { loadSubject, type PaintImportOptions, type PaintImportResult } from "./finish/paint.ts";
export type { FitOptions } from "./fit/fit.ts";
export type { ImportRequest, ImportResult } from "./import/import.ts";
export type { PackOptions, PackResult } from "./pack/pack.ts";
export { projectRecipes } from "./project/contents.ts";
export type { BuiltProps } from "./props.ts";
export type { RigOptions } from "./rig-templates.ts";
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
export const pack = here(packing.pack);
export const readPaletteFile = here(palettes.readPaletteFile);
export const findProjectFile = here(projectFiles.findProjectFile);
export const buildProps = here(props.buildProps);
export const bundledCharacterNames = here(recipes.bundledCharacterNames);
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
