import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { parseToml } from "../../base/toml.ts";
import { refuseNewer } from "../../base/version.ts";
import type { Chunk } from "../../codecs/png.ts";
import { readPngText, textChunk } from "../../codecs/png-text.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import { FACINGS } from "../../template/facing.ts";
import { PATH_KEYS } from "./recipe-table.ts";

const KEYWORD = "spriteskin";
/** Version 2 has no `mount`. Version 1 carries all that any frame could need, and so has no `cells`, `anims` or `facings`. */
const VERSION = 3;

/** Gear may reach a cell's length past each side of the template's. */
const LONGEST_REACH = 3 * LIMITS.cellSide;

const namedTexts = z.array(z.object({ name: z.string(), text: z.string() })).max(LIMITS.frames);

/** A cell, with its top left corner counted from the pivot. */
const cell = z.object({
  x: z.int().min(-LONGEST_REACH).max(LONGEST_REACH),
  y: z.int().min(-LONGEST_REACH).max(LONGEST_REACH),
  width: z.int().min(1).max(LONGEST_REACH),
  height: z.int().min(1).max(LONGEST_REACH),
});

const figureSchema = z.object({
  /** TOML, with its parents merged in. */
  recipe: z.string(),
  /** A template that is not bundled cannot be carried, only named. */
  template: z.object({ name: z.string(), isBundled: z.boolean() }),
  items: namedTexts,
  poses: namedTexts,
  /** The least specific first. */
  paintings: namedTexts,
  /** The template's and the sheet's. Frames that were left out may have made them larger than the rest need. */
  cells: z.object({ template: cell, sheet: cell }).optional(),
  /** What was chosen, if not everything was. Only those frames are sure to come out as they would have. */
  anims: z.array(z.string()).min(1).max(LIMITS.frames).optional(),
  facings: z.array(z.enum(FACINGS)).max(FACINGS.length).optional(),
});

/** The recipe's `mount` is only a label for the one that is here. */
const carriedSchema = figureSchema.extend({ mount: figureSchema.optional() });

/** All that a sheet carries in order to be built again. Its names are labels, and never paths to be read. */
export type CarriedRecipe = z.output<typeof carriedSchema>;

/** Undefined if it is too long ever to be read back. */
export function carriedChunk(carried: CarriedRecipe, zlib: Zlib): Chunk | undefined {
  const text = JSON.stringify({ version: VERSION, ...carried });
  return new TextEncoder().encode(text).length > LIMITS.textBytes
    ? undefined
    : textChunk(KEYWORD, text, zlib);
}

/** The version of what a PNG carries, or undefined if it carries nothing that can be read. */
export function carriedVersion(bytes: Uint8Array, zlib: Zlib): unknown {
  try {
    return JSON.parse(readPngText(bytes, KEYWORD, zlib, LIMITS.textBytes) ?? "{}").version;
  } catch {
    return undefined;
  }
}

/** Reads what a PNG carries. Anyone may have written it, so a recipe that names any file is refused. */
export function readCarried(file: string, bytes: Uint8Array, zlib: Zlib): CarriedRecipe {
  const refuse = (message: string): InputError => new InputError({ file, message });
  const damaged = refuse("the recipe that this picture carries is damaged, or too large");
  let written: { version?: unknown } | null;
  try {
    written = JSON.parse(readPngText(bytes, KEYWORD, zlib, LIMITS.textBytes) ?? "null");
  } catch {
    throw damaged;
  }
  if (written === null)
    throw refuse(
      "this picture carries no recipe; only a sheet.png that `build` wrote without --no-recipe does, and editing or uploading it may drop that",
    );
  refuseNewer("sheet", written.version, VERSION, { file });

  const { data: carried } = carriedSchema.safeParse(written);
  if (!carried) throw damaged;
  const [own, ofMount] = [carried, carried.mount].map(
    (one) => parseToml({ path: file, text: one?.recipe ?? "" }).value,
  );
  const names = (key: string): boolean => Object.hasOwn(own, key) || Object.hasOwn(ofMount, key);
  const isMountAFile = Object.hasOwn(carried.mount ? ofMount : own, "mount");
  const pathKey = isMountAFile ? "mount" : PATH_KEYS.find(names);
  if (pathKey)
    throw refuse(`the recipe that this picture carries sets \`${pathKey}\`, but it may not name files`);
  return carried;
}
