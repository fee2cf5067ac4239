import { encodePng } from "../codecs/png.ts";
import { checkImageSize } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import type { Image, IndexedImage } from "../pixels/image.ts";
import { decodeImage } from "./decode-image.ts";
import { readBytes, writeFile } from "./files.ts";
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

export function writePng(path: string, picture: Image | IndexedImage): void {
  writeFile(path, encodePng(picture, nodeZlib));
}
