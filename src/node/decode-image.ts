import { bytesToImage, type Image } from "../pixels/image.ts";

/**
 * Colour profiles are ignored, since applying one shifts a palette's colours.
 * @param checkSize may throw, before any pixel is decoded.
 */
export async function decodeImage(
  bytes: Uint8Array,
  checkSize: (width: number, height: number) => void,
): Promise<Image> {
  // Loaded on first use: it is the slowest module to start, and most commands need no decoder.
  const { default: sharp } = await import("sharp");
  const picture = sharp(bytes, { ignoreIcc: true, autoOrient: true, limitInputPixels: false });
  const { width, height } = await picture.metadata();
  checkSize(width, height);
  const rgba = picture.toColourspace("srgb").ensureAlpha().raw({ depth: "uchar" });
  const { data, info } = await rgba.toBuffer({ resolveWithObject: true });
  return bytesToImage(info.width, info.height, data);
}
