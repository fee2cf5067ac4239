import { emptyReport, type Problem } from "../../base/problem.ts";
import { encodePng } from "../../codecs/png.ts";
import { nodeHost } from "../../hosts/node/node-host.ts";
import { nodeZlib } from "../../hosts/node/zlib.ts";
import type { Image } from "../../pixels/image.ts";
import { choiceFor } from "../../project/build/frames-to-ship.ts";
import { loadWithLinked } from "../../project/finish/linked.ts";
import type { Loader } from "../../project/loading/loader.ts";
import { recipeName } from "../../project/loading/recipes.ts";
import { pack } from "../../project/pack/pack.ts";
import { playedAnimations } from "../../project/pack/template.ts";
import type { LoadOptions } from "../../project/settings/settings.ts";
import { DressedSheet } from "../../runtime/dressed-sheet.ts";
import { dressAnimations } from "../../runtime/dressing.ts";
import { chosenAnimations } from "../../template/choice.ts";
import type { RecipeRequest } from "./request.ts";

/** Hands a file to the bundler or the development server, and returns a JavaScript expression for its URL. */
export type Publish = (name: string, content: Uint8Array) => string;

export interface RecipeModule {
  readonly code: string;
  readonly warnings: readonly Problem[];
}

/** A module whose default export is a pack's URL. */
export async function packModule(
  { recipe, others, anims, wear }: RecipeRequest,
  options: LoadOptions,
  loader: Loader,
  publish: Publish,
): Promise<RecipeModule> {
  const { bytes, warnings } = await pack(nodeHost, [recipe, ...others], { ...options, anims, wear }, loader);
  return {
    code: `export default ${publish(`${recipeName(nodeHost, recipe)}.skinpack`, bytes)};\n`,
    warnings,
  };
}

/** A module whose default export is a `SheetFiles`. */
export async function sheetModule(
  request: RecipeRequest,
  loader: Loader,
  publish: Publish,
): Promise<RecipeModule> {
  const report = emptyReport();
  const outfit = await loadWithLinked(loader, request.recipe, report, (one) =>
    choiceFor(one, loader, request),
  );
  const name = recipeName(nodeHost, request.recipe);
  const played = { ...outfit, animations: playedAnimations(outfit, loader, request.anims) };
  const { anims, facings } = choiceFor(outfit, loader, request);
  const animations = chosenAnimations(played, {
    anims: anims && played.animations.map((one) => one.name),
    facings,
  });
  const sheet = new DressedSheet(dressAnimations(outfit, name, animations), []);

  // Indices would bring along a palette of every colour in the recipe.
  const urlOf = (suffix: string, image: Image): string =>
    publish(`${name}${suffix}.png`, encodePng(image, nodeZlib));
  const fields = [
    `json: JSON.parse(${JSON.stringify(JSON.stringify(sheet.json))})`,
    `url: ${urlOf("", sheet.colorImage())}`,
    `normalUrl: ${urlOf("_normal", sheet.normalImage())}`,
    ...(sheet.json.emissive ? [`emissiveUrl: ${urlOf("_emissive", sheet.emissiveImage())}`] : []),
  ];
  return { code: `export default { ${fields.join(", ")} };\n`, warnings: report.warnings };
}
