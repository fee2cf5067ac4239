import { basename, extname } from "node:path";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import { encodeAseprite } from "../../codecs/aseprite/write.ts";
import { encodePng } from "../../codecs/png.ts";
import { rowsToPicture, rowsToSprite } from "../../finish/export.ts";
import { type Incoming, pictureToIncoming, spriteToIncoming } from "../../finish/incoming.ts";
import { type NewColor, newColorsIn, withNewColors } from "../../finish/new-colors.ts";
import { EVERYTHING, rowsAt, type Subject } from "../../finish/slots.ts";
import { saysNothing, type Taken, takeIn } from "../../finish/take-in.ts";
import { emptyReport, InputError, inFileOrder, type Problem } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import { formatPainting } from "../../recipe/painting.ts";
import { ANY_CHARACTER, parsePaintingName } from "../../recipe/painting-name.ts";
import { dress } from "../../skin/dress.ts";
import { answersTo } from "../../template/steps.ts";
import { isFile, readBytes, readText, removeFile, writeFile } from "../files.ts";
import { readImage } from "../images.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { paintingFolders, paintingHome } from "../paintings.ts";
import { isBundledRecipe, recipeName } from "../recipes.ts";
import { nodeZlib } from "../zlib.ts";
import { isAsepriteName, writeUnlessDrawnOn } from "./drawings.ts";

export interface PaintImportOptions extends LoadOptions {
  /** Where the frames go, if the file's name or tags do not say. */
  readonly frame?: string;
  /** Share the paintings with a build, with `any` character, or with one of the recipe's parents. */
  readonly for?: string;
  readonly ride?: string;
  readonly whole?: boolean;
  readonly addColors?: boolean;
  readonly force?: boolean;
  readonly dry?: boolean;
}

export interface ImportedFrame extends Pick<Taken, "address" | "status" | "reasons"> {
  readonly file: string;
  readonly pixels: number;
  readonly painting?: string;
  /** The painting's text, or nothing if its file goes. */
  readonly text?: string;
}

export interface PaintImportResult {
  readonly frames: ImportedFrame[];
  readonly newColors: NewColor[];
  readonly errors: Problem[];
  readonly warnings: Problem[];
}

export async function loadSubject(
  path: string,
  loader: Loader,
  warnings: Problem[] = [],
  text?: string,
): Promise<Subject> {
  const report = emptyReport();
  const outfit = await loader.load(text === undefined ? path : { path, text }, report);
  warnings.push(...report.warnings);
  return { outfit, character: dress(outfit, { name: recipeName(path) }) };
}

/** Writes the frames at an address for painting: as an Aseprite file if `out` is named like one, else as a PNG. */
export function exportForPainting(
  subject: Subject,
  address: string,
  out: string,
  options: { scale?: number; force?: boolean } = {},
): number {
  const rows = rowsAt(subject, address, subject.outfit.recipe.path);
  const bytes = isAsepriteName(out)
    ? encodeAseprite(rowsToSprite(subject, rows), nodeZlib)
    : encodePng(rowsToPicture(subject, rows, options.scale ?? 1), nodeZlib);
  writeUnlessDrawnOn(out, bytes, options.force);
  return rows.reduce((count, { slots }) => count + slots.length, 0);
}

/** Takes painted files back. A file or frame that fails is reported and skipped, and the rest are still taken. */
export async function importPaintings(
  path: string,
  files: readonly string[],
  options: PaintImportOptions,
): Promise<PaintImportResult> {
  const result: PaintImportResult = { frames: [], newColors: [], errors: [], warnings: [] };
  const loader = new Loader(options);
  for (const file of files) {
    // Loaded again for each file, since the one before it may have painted the same frame.
    const subject = await loadSubject(path, loader, result.warnings);
    try {
      await importFile(subject, file, loader, options, result);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.errors.push(...error.problems);
    }
  }
  return { ...result, warnings: inFileOrder(result.warnings) };
}

async function importFile(
  first: Subject,
  file: string,
  loader: Loader,
  options: PaintImportOptions,
  result: PaintImportResult,
): Promise<void> {
  const { path } = first.outfit.recipe;
  let taken = await takeFile(first, file, options);
  const newColors = newColorsIn(taken, first);
  result.newColors.push(...newColors);

  if (options.addColors && newColors.length > 0) {
    if (isBundledRecipe(path))
      throw new InputError({
        file,
        message: "a bundled recipe cannot get new colours; paint on one that `extends` it",
      });
    const text = withNewColors(readText(path), newColors);
    taken = await takeFile(await loadSubject(path, loader, [], text), file, options);
    if (!options.dry) writeFile(path, text);
  } else {
    for (const { color, nearest, pixels, role } of newColors) {
      const offer = `--add-colors gives it the slot \`${role}\``;
      result.warnings.push({
        file,
        message: `no role has the colour ${color} (${pixels} px); the nearest is \`${nearest}\`, or ${offer}`,
      });
    }
  }

  for (const { address, status, reasons, changes, painting } of taken) {
    const text = painting && !saysNothing(painting) ? formatPainting(painting) : undefined;
    if (painting && !options.dry) {
      if (text === undefined) removeFile(painting.path);
      else writeFile(painting.path, text);
    }
    result.frames.push({
      file,
      address,
      status,
      reasons,
      pixels: changes.length,
      painting: painting?.path,
      text,
    });
    const verdict = status === "skipped" ? "was skipped" : "was forced";
    (status === "skipped" ? result.errors : result.warnings).push(
      ...reasons.map((reason) => ({ file, message: `${address} ${verdict}: ${reason}` })),
    );
  }
}

async function takeFile(subject: Subject, file: string, options: PaintImportOptions): Promise<Taken[]> {
  const { recipe, template } = subject.outfit;
  const named = parsePaintingName(basename(file, extname(file)));
  const wanted = options.for ?? named?.key;
  const keys = [ANY_CHARACTER, template.name, ...recipe.lineage.map(recipeName)];
  if (wanted !== undefined && !keys.includes(wanted))
    throw new InputError({ file, message: unknownName("key", wanted, keys) });

  const addressInName =
    named &&
    [named.animation, named.direction, named.position].filter((piece) => piece !== undefined).join("/");
  const { incoming, source } = await readIncoming(subject, file, options, addressInName);
  const folders = paintingFolders(recipe, options.paintings);
  return takeIn(subject, incoming, {
    ...options,
    source,
    key: wanted === recipeName(recipe.path) ? undefined : wanted,
    homeOf: (name) => {
      const home = paintingHome(recipe, folders, name);
      return { ...home, exists: isFile(home.path) };
    },
  });
}

async function readIncoming(
  subject: Subject,
  file: string,
  { frame, force = false }: PaintImportOptions,
  addressInName: string | undefined,
): Promise<{ incoming: Incoming; source?: string }> {
  const bytes = readBytes(file);
  const sprite = isAseprite(bytes) ? parseAseprite(file, bytes, nodeZlib) : undefined;
  if (sprite && sprite.tags.length > 0 && frame === undefined)
    return { incoming: spriteToIncoming(subject, sprite, file), source: basename(file) };

  const isKnown = (name: string): boolean =>
    name === EVERYTHING || subject.outfit.template.animations.some((animation) => answersTo(animation, name));
  const address =
    frame ?? (addressInName?.includes("/") || isKnown(addressInName ?? "") ? addressInName : undefined);
  if (address === undefined) {
    throw new InputError({
      file,
      message:
        "its name does not say where it goes; name it like walk--side--2.png, or give --frame walk/side/2",
    });
  }
  if (sprite) return { incoming: spriteToIncoming(subject, sprite, file, address), source: basename(file) };
  return { incoming: pictureToIncoming(subject, await readImage(file), file, address, force) };
}
