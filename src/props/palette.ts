import * as z from "zod";
import { formatVersion, readToml } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseToml } from "../base/toml.ts";
import { hexToRgba, type Rgba } from "../pixels/color.ts";
import { hexColor, legendCharacter } from "../recipe/fields.ts";

/** Character → colour. */
export type PropPalette = ReadonlyMap<string, Rgba>;

export const paletteSchema = z.strictObject({
  version: formatVersion("palette", 1),
  colors: z.record(legendCharacter, hexColor),
});

export function readPropPalette(file: TextFile): PropPalette {
  return toPalette(readToml(parseToml(file), paletteSchema).colors);
}

export function toPalette(colors: Readonly<Record<string, string>>): PropPalette {
  return new Map(Object.entries(colors).map(([character, hex]) => [character, hexToRgba(hex)]));
}
