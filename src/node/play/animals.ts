import { type OutputFile, sheetFiles } from "../../export/formats.ts";
import { type Problem, type Report, throwIfAny } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import type { Scene } from "../../props/scene-model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dress } from "../../skin/dress.ts";
import type { Loader } from "../loader.ts";
import { findRecipeFrom, recipeName } from "../recipes.ts";
import { nodeZlib } from "../zlib.ts";

/**
 * The sheet of each of a scene's animals. Those of one recipe get the same list.
 * @throws InputError if a recipe is missing or broken, or lacks an animation that its `rests` name.
 */
export async function animalFiles(
  { animals }: Scene,
  file: TextFile,
  loader: Loader,
  report: Report,
): Promise<OutputFile[][]> {
  const document = parseToml(file);
  const built = new Map<string, { outfit: Outfit; files: OutputFile[] }>();
  const sheets: OutputFile[][] = [];
  const problems: Problem[] = [];
  for (const [index, { recipe, rests = {} }] of animals.entries()) {
    const path = findRecipeFrom({ value: recipe, place: document.placeOf(["animals", index, "recipe"]) });
    loader.sources.add(path);
    const animal = built.get(path) ?? withSheet(await loader.load(path, report), recipeName(path));
    built.set(path, animal);
    sheets.push(animal.files);

    const known = animal.outfit.template.animations.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    for (const name of Object.keys(rests).filter((rest) => !known.includes(rest))) {
      const place = document.placeOfKey(["animals", index, "rests", name]);
      problems.push({ ...place, message: unknownName("animation", name, known) });
    }
  }
  throwIfAny(problems);
  return sheets;
}

function withSheet(outfit: Outfit, name: string): { outfit: Outfit; files: OutputFile[] } {
  return { outfit, files: sheetFiles({ character: dress(outfit, { name }), zlib: nodeZlib }) };
}
