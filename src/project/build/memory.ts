import type { Problem } from "../../base/problem.ts";
import type { Outfit } from "../../skin/compile.ts";
import { fingerprintOf } from "../carried/write.ts";
import { type BuiltCharacter, buildOne } from "./character.ts";

interface Remembered {
  readonly inputs: string;
  readonly character: BuiltCharacter;
  readonly warnings: readonly Problem[];
}

/** Lets a watch skip the characters that a save did not touch. It lasts for one run of the program. */
export class BuildMemory {
  private readonly built = new Map<string, Remembered>();

  readonly buildOne: typeof buildOne = async (name, outfit, options, warnings) => {
    const { loader, folder, ...choices } = options;
    const inputs = inputsOf(outfit, options, [folder.path, outfit.recipe.path, choices]);
    const known = this.built.get(name);
    if (known && known.inputs === inputs && known.character.files.every(loader.host.isFile)) {
      folder.keep(name, known.character.files);
      warnings.push(...known.warnings);
      return { ...known.character, changed: [] };
    }
    const own: Problem[] = [];
    const character = await buildOne(name, outfit, options, own);
    warnings.push(...own);
    if (inputs === undefined) this.built.delete(name);
    else this.built.set(name, { inputs, character, warnings: own });
    return character;
  };
}

/** Undefined if its template is not a bundled one, and so may have changed. */
function inputsOf(
  outfit: Outfit,
  { loader }: Parameters<typeof buildOne>[2],
  choices: unknown,
): string | undefined {
  const sources = loader.sourcesOf(outfit);
  const cells = loader.sheetOf(outfit.recipe)?.carried.cells;
  const inputs = [fingerprintOf(loader.host, outfit, sources), cells, choices];
  return sources.template.isBundled ? JSON.stringify(inputs) : undefined;
}
