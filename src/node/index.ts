/** The library's side that reads and writes files. docs/api.md lists it. */
export { type BuildOptions, type BuildResult, build } from "./build.ts";
export { type CheckOptions, check } from "./check.ts";
export { type CrowdOptions, type CrowdResult, makeCrowd } from "./crowd.ts";
export { type FitOptions, fitPicture } from "./fit.ts";
export { readImage, writePng } from "./images.ts";
export { type ImportRequest, type ImportResult, importToFolder } from "./import.ts";
export { Loader, type LoadOptions } from "./loader.ts";
export { readMockup } from "./mockup.ts";
export { type PackOptions, type PackResult, pack } from "./pack.ts";
export {
  exportForPainting,
  importPaintings,
  loadSubject,
  type PaintImportOptions,
  type PaintImportResult,
} from "./paint.ts";
export { readPaletteFile } from "./palette.ts";
export { findProjectFile, Project } from "./project.ts";
export { projectRecipes } from "./project-contents.ts";
export { type BuiltProps, buildProps } from "./props.ts";
export { bundledCharacterNames, bundledCoatNames, findRecipe } from "./recipes.ts";
export { bundledBuildNames, loadRigTemplate, type RigOptions } from "./rigs.ts";
export { loadTemplateFolder } from "./template-folder.ts";
export { nodeZlib } from "./zlib.ts";
