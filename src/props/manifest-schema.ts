import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { formatVersion } from "../base/schema.ts";
import { hexColor, legendCharacter, share } from "../recipe/fields.ts";
import { USUAL_TILE_SIDE } from "./atlas-json.ts";

const MOST_FRAMES = 256;

const side = z.int().min(1).max(LIMITS.cellSide);
const name = z
  .string()
  .regex(/^[^\\/:*?"<>|@.\p{Control}][^\\/:*?"<>|@\p{Control}]*$/u, "a name must also do as a file's name");
/** Keys that describe concept art. They change nothing here. */
const ignored = (...keys: string[]): Record<string, z.ZodOptional<z.ZodUnknown>> =>
  Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));

/** Whether `draft` outlines a prop. A prop's own wins over its sheet's, and that over the file's. */
const outline = z.boolean().optional();

export const propSchema = z.object({
  w: side,
  h: side,
  kind: z.enum(["solid", "decal", "flyer"]).default("solid"),
  base: z.int().min(0).max(LIMITS.cellSide).optional(),
  anim: z.array(z.int().min(1).max(LIMITS.frameMs)).min(1).max(MOST_FRAMES).optional(),
  glow: hexColor.optional(),
  glow_anim: z.array(z.number().min(0).max(100)).optional(),
  emissive: z.string().optional(),
  emissive_partial: z.record(legendCharacter, share).default({}),
  variants: z.record(name, z.record(legendCharacter, hexColor)).default({}),
  outline,
  ...ignored("cell", "alpha_min"),
});

export const sheetSchema = z.object({
  kind: z.string().optional(),
  tile: side.default(USUAL_TILE_SIDE),
  emissive_tiles: z.record(z.string(), z.string()).default({}),
  outline,
  items: z.record(name, z.unknown()).default({}),
  ...ignored("file", "cols", "rows", "cell", "alpha_min", "inset", "tile_colors", "contrast", "normalize"),
});

export const manifestSchema = z.strictObject({
  version: formatVersion("props", 1),
  outline,
  sheets: z.array(z.unknown()).min(1),
});
