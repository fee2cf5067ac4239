import { extname, join } from "node:path";
import { encodeGif } from "../../codecs/gif.ts";
import { previewFilm, previewSheet } from "../../export/preview.ts";
import type { Rgba } from "../../pixels/color.ts";
import { dress } from "../../skin/dress.ts";
import { writePicture } from "../images.ts";
import type { LoadOptions } from "../loader.ts";
import { type WriteOptions, writeOutput } from "../writing/outputs.ts";
import { loadOne } from "./load-one.ts";
import { type Outcome, picturePath } from "./outcome.ts";

export interface PreviewRequest extends LoadOptions, WriteOptions {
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
  warnings.push(
    ...(extname(file).toLowerCase() === ".gif"
      ? writeOutput(file, encodeGif(previewFilm(character, options)), options)
      : writePicture(file, previewSheet(character, options), options)),
  );
  return { json: { file, warnings }, pictures: [file], lines: [file], warnings };
}
