import { encodePng } from "../codecs/png.ts";
import type { Zlib } from "../codecs/zlib.ts";
import { InputError, type Problem } from "../input/problem.ts";
import type { Character } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { dress } from "../skin/dress.ts";
import { stepsOf } from "../template/steps.ts";
import { layOutAsSource, layOutStrips } from "./layout.ts";
import { colorSheet, emissiveSheet, normalSheet } from "./sheet-images.ts";
import { SHEET_FILES, sheetJson } from "./sheet-json.ts";

export interface OutputFile {
  readonly name: string;
  readonly content: Uint8Array | string;
}

export interface ExportJob {
  readonly outfit: Outfit;
  readonly character: Character;
  readonly zlib: Zlib;
  /** Receives what a format had to leave out. */
  readonly warnings: Problem[];
}

export type Format = (job: ExportJob) => OutputFile[];

/** What `--format` can add beside the sheet. */
export const FORMATS: Readonly<Record<string, Format>> = { source: sourceFiles };

/** The files that every build writes. */
export function sheetFiles({ character, zlib }: Pick<ExportJob, "character" | "zlib">): OutputFile[] {
  const layout = layOutStrips(character);
  return [
    { name: SHEET_FILES.color, content: encodePng(colorSheet(character, layout), zlib) },
    { name: SHEET_FILES.emissive, content: encodePng(emissiveSheet(character, layout), zlib) },
    { name: SHEET_FILES.normal, content: encodePng(normalSheet(character, layout), zlib) },
    { name: SHEET_FILES.json, content: `${JSON.stringify(sheetJson(character, layout))}\n` },
  ];
}

/** The character in the layout of the sheet that its template came from, to drop in where that sheet was used. */
function sourceFiles({ outfit, character, zlib, warnings }: ExportJob): OutputFile[] {
  const { template, recipe } = outfit;
  const hasGrown = character.width !== template.width || character.height !== template.height;
  const inCell = hasGrown ? dress(outfit, { name: character.name, keepCell: true }) : character;
  const layout = layOutAsSource(inCell);
  if (!layout) {
    const message = `the \`source\` format needs an imported template, and \`${template.name}\` came from no sheet`;
    throw new InputError({ file: recipe.path, line: recipe.template?.place.line, message });
  }

  const cut = stepsOf(inCell).filter(({ step }) => step.source && step.frame.cropped > 0);
  if (cut.length > 0) {
    const pixels = cut.reduce((sum, { step }) => sum + step.frame.cropped, 0);
    const examples = cut.slice(0, 6).map(({ address }) => address);
    const cell = `${template.width}×${template.height}`;
    const where = `${cut.length} frames (${examples.join(", ")}${cut.length > examples.length ? ", …" : ""})`;
    warnings.push({
      file: recipe.path,
      message: `source.png keeps the ${cell} cell, which cropped ${pixels} pixels in ${where}`,
    });
  }
  return [{ name: "source.png", content: encodePng(colorSheet(inCell, layout), zlib) }];
}
