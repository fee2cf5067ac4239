import { encodePng } from "../codecs/png.ts";
import type { OutputFile } from "../export/job.ts";
import { checkImageSize } from "../input/limits.ts";
import { InputError, type Problem } from "../input/problem.ts";
import type { Image, IndexedImage } from "../pixels/image.ts";
import { decodeImage } from "./decode-image.ts";
import { readBytes, writeFile } from "./files.ts";
import { writeOutput } from "./writing/outputs.ts";
import { nodeZlib } from "./zlib.ts";

/** Decodes a PNG, JPEG or WebP. */
export async function readImage(path: string): Promise<Image> {
  const bytes = readBytes(path);
  try {
    return await decodeImage(bytes, (width, height) => checkImageSize(path, width, height));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = (error as Error).message.split("\n")[0];
    throw new InputError({ file: path, message: `cannot be read as a picture (${reason})` });
  }
}

export function pngFile(name: string, picture: Image | IndexedImage): OutputFile {
  return { name, content: encodePng(picture, nodeZlib) };
}

/** Writes a picture as an output, and returns a warning for any backup that was kept. */
export function writePicture(
  path: string,
  picture: Image | IndexedImage,
  options: Parameters<typeof writeOutput>[2],
): Problem[] {
  return writeOutput(path, encodePng(picture, nodeZlib), options);
}

export function writePng(path: string, picture: Image | IndexedImage): void {
  writeFile(path, encodePng(picture, nodeZlib));
}
