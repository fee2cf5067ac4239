/** The library's side that reads and writes files. docs/api.md lists it. */
export { type BuildOptions, type BuildResult, build } from "./build/build.ts";
export { type CheckOptions, check } from "./check.ts";
export { type CrowdOptions, type CrowdResult, makeCrowd } from "./crowd.ts";
export { findRecipe } from "./find-recipe.ts";
export {
  exportForPainting,
  importPaintings,
  loadSubject,
  type PaintImportOptions,
  type PaintImportResult,
} from "./finish/paint.ts";
export { type FitOptions, fitPicture } from "./fit/fit.ts";
export { readMockup } from "./fit/mockup.ts";
export { readImage, writePng } from "./images.ts";
export { type ImportRequest, type ImportResult, importToFolder } from "./import/import.ts";
export { Loader, type LoadOptions } from "./loader.ts";
export { type PackOptions, type PackResult, pack } from "./pack/pack.ts";
export { projectRecipes } from "./project/contents.ts";
export { readPaletteFile } from "./project/palette.ts";
export { Project } from "./project/project.ts";
export { findProjectFile } from "./project/project-file.ts";
export { type BuiltProps, buildProps } from "./props.ts";
export { bundledCharacterNames, bundledCoatNames } from "./recipes.ts";
export type { RigOptions } from "./rig-templates.ts";
export { bundledBuildNames } from "./rigs.ts";
export { loadTemplateFolder } from "./template-folder.ts";
export { loadNamedRig as loadRigTemplate } from "./template-names.ts";
export { nodeZlib } from "./zlib.ts";
