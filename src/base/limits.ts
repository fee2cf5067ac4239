import { InputError } from "./problem.ts";

/** Input past these is refused before anything is allocated for it. */
export const LIMITS = {
  imagePixels: 64_000_000,
  cellSide: 512,
  enlargement: 16,
  frames: 20_000,
  frameMs: 65_535,
  rules: 5_000,
  extendsDepth: 32,
  textBytes: 8 * 1024 * 1024,
  textLines: 200_000,
  tomlPieces: 100_000,
  tomlText: 100_000,
  tomlDepth: 32,
  inflatedBytes: 512 * 1024 * 1024,
} as const;

export function checkImageSize(file: string, width: number, height: number): void {
  if (width * height <= LIMITS.imagePixels) return;
  const limit = `${LIMITS.imagePixels / 1_000_000} megapixels`;
  throw new InputError({
    file,
    message: `a picture of ${width}×${height} pixels is past the limit of ${limit}`,
  });
}
