import { encodePng } from "../codecs/png.ts";
import { checkImageSize } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import { bytesToImage, type Image, type IndexedImage } from "../pixels/image.ts";
import { readBytes, writeFile } from "./files.ts";
import { nodeZlib } from "./zlib.ts";

/** Decodes a PNG, JPEG or WebP. Colour profiles are ignored, since applying one shifts a palette's colours. */
export async function readImage(path: string): Promise<Image> {
  const bytes = readBytes(path);
  // Loaded on first use: it is the slowest module to start, and most commands need no decoder.
  const { default: sharp } = await import("sharp");
  try {
    const picture = sharp(bytes, { ignoreIcc: true, autoOrient: true, limitInputPixels: false });
    const { width, height } = await picture.metadata();
    checkImageSize(path, width, height);
    const rgba = picture.toColourspace("srgb").ensureAlpha().raw({ depth: "uchar" });
    const { data, info } = await rgba.toBuffer({ resolveWithObject: true });
    return bytesToImage(info.width, info.height, data);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = (error as Error).message.split("\n")[0];
    throw new InputError({ file: path, message: `cannot be read as a picture (${reason})` });
  }
}

export function writePng(path: string, picture: Image | IndexedImage): void {
  writeFile(path, encodePng(picture, nodeZlib));
}
