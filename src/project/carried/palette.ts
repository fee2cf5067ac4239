import { InputError } from "../../base/problem.ts";
import type { Chunk } from "../../codecs/png.ts";
import { readPngText, textChunk } from "../../codecs/png-text.ts";
import { hexToRgba, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import type { Host } from "../host/host.ts";

const KEYWORD = "spriteskin palette";
const COLORS = /^#[0-9a-f]{6}(?: #[0-9a-f]{6}){1,255}$/;
const LONGEST = 256 * "#rrggbb ".length;

/** The palette that a sheet was locked to. It is sorted, so that reordering its file changes no output. */
export function paletteChunk(palette: readonly Rgba[]): Chunk {
  return textChunk(KEYWORD, palette.map(rgbaToHex).sort().join(" "));
}

export function readSheetPalette(host: Host, file: string, bytes: Uint8Array): Rgba[] | undefined {
  try {
    const text = readPngText(bytes, KEYWORD, host.zlib, LONGEST);
    if (text === undefined || COLORS.test(text)) return text?.split(" ").map(hexToRgba);
  } catch {
    // Reported below, like text that is not colours.
  }
  throw new InputError({ file, message: "the palette that this picture carries is damaged" });
}
