/** The library's side that reads and writes files. */
export { type BuildOptions, type BuildResult, build } from "./build.ts";
export { check } from "./check.ts";
export { type CrowdOptions, type CrowdResult, makeCrowd } from "./crowd.ts";
export { readImage, writePng } from "./images.ts";
export { importToFolder } from "./import.ts";
export { Loader, type LoadOptions } from "./loader.ts";
export { readMockup } from "./mockup.ts";
export { exportForPainting, importPaintings, loadSubject } from "./paint.ts";
export { buildProps } from "./props.ts";
export { findRecipe } from "./recipes.ts";
export { loadRigTemplate } from "./rigs.ts";
export { loadTemplateFolder } from "./template-folder.ts";
export { nodeZlib } from "./zlib.ts";
