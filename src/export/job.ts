import type { Problem } from "../base/problem.ts";
import type { Zlib } from "../codecs/zlib.ts";
import type { Character } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import type { FindDummy } from "./icons/displays.ts";
import type { FindBust } from "./portrait/kit.ts";
import type { SheetPictures } from "./sheet/arrange.ts";
import type { ArrangedSheet } from "./sheet/sheet.ts";

export interface OutputFile {
  /** Its path inside the character's folder, with `/` between folders. */
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** All that a format is given. */
export interface ExportJob {
  /** The name of the character's folder, which no other character of the build has. */
  readonly name: string;
  readonly outfit: Outfit;
  /** With only the chosen animations and facings. */
  readonly character: Character;
  /** With every animation and facing. */
  readonly whole: Character;
  /** Where the chosen frames lie in `sheet.png`. */
  readonly sheet: ArrangedSheet;
  readonly pictures: SheetPictures;
  /** Every format of this build, for one that can refer to another's files. */
  readonly formats: readonly string[];
  readonly zlib: Zlib;
  /** Gives the text of one of the scripts in the package's `assets/engines`. Without it, none is written. */
  readHelper?(name: string): string;
  /** Without it, a person's portrait is only their sprite enlarged. */
  readonly findBust?: FindBust;
  /** Without it, an icon is its item as the wearer's template shows it. */
  readonly findDummy?: FindDummy;
  /** Receives what a format had to leave out. */
  readonly warnings: Problem[];
}

export function jsonFile(name: string, value: unknown): OutputFile {
  return { name, content: `${JSON.stringify(value)}\n` };
}

export function warn({ outfit, warnings }: Pick<ExportJob, "outfit" | "warnings">, message: string): void {
  warnings.push({ file: outfit.recipe.path, message });
}
