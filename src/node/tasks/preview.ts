import { extname, join } from "node:path";
import { encodeGif } from "../../codecs/gif.ts";
import { previewFilm, previewSheet } from "../../export/preview.ts";
import type { Rgba } from "../../pixels/color.ts";
import { dress } from "../../skin/dress.ts";
import { writeFile } from "../files.ts";
import { writePng } from "../images.ts";
import type { LoadOptions } from "../loader.ts";
import { loadOne } from "./load-one.ts";
import { type Outcome, picturePath } from "./outcome.ts";

export interface PreviewRequest extends LoadOptions {
  readonly out?: string;
  readonly gif?: boolean;
  readonly anims?: string[];
  readonly facings?: string[];
  readonly scale: number;
  readonly columns?: number;
  readonly background?: Rgba;
}

/** Writes an enlarged contact sheet, or a GIF. */
export async function previewTask(reference: string, options: PreviewRequest): Promise<Outcome> {
  const { name, outfit, warnings } = await loadOne(reference, options);
  const character = dress(outfit, { name });
  const file = picturePath(options.out ?? join("out", name), options.gif ? "preview.gif" : "preview.png");
  if (extname(file).toLowerCase() === ".gif") writeFile(file, encodeGif(previewFilm(character, options)));
  else writePng(file, previewSheet(character, options));
  return { json: { file, warnings }, pictures: [file], lines: [file], warnings };
}
