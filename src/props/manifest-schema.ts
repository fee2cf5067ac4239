import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { formatVersion } from "../base/schema.ts";
import { hexColor, legendCharacter, share } from "../recipe/fields.ts";

const MOST_FRAMES = 256;

const side = z.int().min(1).max(LIMITS.cellSide);
const name = z
  .string()
  .regex(/^[^\\/:*?"<>|@.\p{Control}][^\\/:*?"<>|@\p{Control}]*$/u, "a name must also do as a file's name");
/** Keys that describe concept art. They change nothing here. */
const ignored = (...keys: string[]): Record<string, z.ZodOptional<z.ZodUnknown>> =>
  Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));

export const propSchema = z.object({
  w: side,
  h: side,
  kind: z.enum(["solid", "decal", "flyer"]).default("solid"),
  base: z.int().min(0).max(LIMITS.cellSide).optional(),
  anim: z.array(z.int().min(1).max(65_535)).min(1).max(MOST_FRAMES).optional(),
  glow: hexColor.optional(),
  glow_anim: z.array(z.number().min(0).max(100)).optional(),
  emissive: z.string().optional(),
  emissive_partial: z.record(legendCharacter, share).default({}),
  variants: z.record(name, z.record(legendCharacter, hexColor)).default({}),
  ...ignored("cell", "alpha_min", "outline"),
});

export const sheetSchema = z.object({
  kind: z.string().optional(),
  tile: side.default(16),
  emissive_tiles: z.record(z.string(), z.string()).default({}),
  items: z.record(name, z.unknown()).default({}),
  ...ignored(
    "file",
    "cols",
    "rows",
    "cell",
    "alpha_min",
    "outline",
    "inset",
    "tile_colors",
    "contrast",
    "normalize",
  ),
});

export const manifestSchema = z.strictObject({
  version: formatVersion("props", 1),
  sheets: z.array(z.unknown()).min(1),
});
