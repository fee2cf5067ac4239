import { encodePng } from "../../codecs/png.ts";
import { stripsOf } from "../../template/steps.ts";
import { type ExportJob, jsonFile, type OutputFile, warn } from "../job.ts";
import { distinctSafeNames } from "../names.ts";
import { splitIntoLayers } from "./split.ts";

const HELPERS = ["equip.js", "equip.gd"];

/** The body and each worn item as an atlas and a JSON file, from which a game can put any outfit together. */
export default function layerFiles(job: ExportJob): OutputFile[] {
  const { outfit, character, sheet, zlib, warnings, readHelper } = job;
  if (sheet.scale !== 1) warn(job, "layers are not enlarged; scale the figure in the game");
  const chosen = new Set(stripsOf(character).map(({ name }) => name));
  const layers = splitIntoLayers(outfit, warnings, chosen);
  const names = distinctSafeNames(layers.map(({ json }) => json.name));
  const helpers = readHelper
    ? HELPERS.map((name) => ({ name: `layers/${name}`, content: readHelper(name) }))
    : [];
  const files = layers.flatMap(({ json, image }, index) => [
    { name: `layers/${names[index]}.png`, content: encodePng(image, zlib) },
    jsonFile(`layers/${names[index]}.json`, {
      ...json,
      image: `${names[index]}.png`,
      credit: outfit.template.credit,
    }),
  ]);
  return [...files, ...helpers];
}
