import { isAbsolute, join, normalize, relative } from "pathe";
import { hasSameContent } from "../../codecs/same-content.ts";
import type { ExportOptions } from "../../export/export-files.ts";
import { standingViews } from "../../fit/standing.ts";
import { LIMITS } from "../../input/limits.ts";
import { formatProblem, InputError, throwIfAny } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import type { BuildResult } from "../../node/build/build.ts";
import { isFile, readBytes, readText } from "../../node/files.ts";
import { DEFAULT_OUT } from "../../node/project/project.ts";
import { nodeZlib } from "../../node/zlib.ts";
import type { Outfit } from "../../skin/compile.ts";
import { FACINGS } from "../../template/facing.ts";
import { withDraft } from "../host/disk.ts";
import { SCRATCH } from "../host/mounts.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { sparing } from "./drafts.ts";
import type { Link } from "./export-link.ts";
import type { Unpacked } from "./export-unpack.ts";
import { withLoader } from "./loading.ts";

export interface ExportOrder {
  readonly recipe: TextFile;
  readonly options: ExportOptions;
}

export interface ExportedFile {
  /** Its path inside the character's folder. */
  readonly name: string;
  readonly content: Uint8Array;
}

export interface Exported {
  readonly name: string;
  readonly frames: number;
  readonly cell: readonly [width: number, height: number];
  readonly files: readonly ExportedFile[];
  readonly warnings: readonly string[];
}

/** What the recipe's template has to choose from. */
export interface ExportChoices {
  readonly anims: readonly string[];
  readonly facings: readonly string[];
  readonly hasSource: boolean;
  /** What the project builds with, and where to. */
  readonly usual: ExportOptions;
  readonly out: string;
}

const STAGING = join(SCRATCH, "export");
/** About how much packing saves. */
const PACKED_SHARE = 1 / 4;
/** As `build` writes it: a list of names. */
const OUR_INDEX = /^\[(".*")?\]\s*$/;

export function exportChoices(recipe: TextFile): Promise<ExportChoices> {
  return withDraft(recipe, () =>
    withLoader(async (loader) => {
      const { animations, sourceSize } = (await loader.load(recipe.path)).template;
      const { project } = loader.settings;
      const drawn = new Set(animations.flatMap(({ strips }) => strips.map(({ direction }) => direction)));
      return {
        anims: animations.map(({ name }) => name),
        facings: FACINGS.filter((facing) => drawn.has(facing)),
        hasSource: sourceSize !== undefined,
        usual: { ...project?.keys.export, formats: project?.keys.formats },
        out: project?.out ?? DEFAULT_OUT,
      };
    }),
  );
}

/** The files that `build` would write. */
export async function exportCharacter(order: ExportOrder): Promise<Exported> {
  const { characters, warnings } = await buildInto(STAGING, order);
  const [{ name, frames, cell, files }] = characters;
  const folder = join(STAGING, name);
  return {
    name,
    frames,
    cell,
    files: files.map((path) => ({ name: relative(folder, path), content: readBytes(path) })),
    warnings: warnings.map(formatProblem),
  };
}

export async function zipExport({ name, files }: Exported): Promise<Uint8Array> {
  return (await import("../../export/zip.ts")).zipFolder(name, files);
}

/** The files in an output folder that writing an export there would change. */
export function exportClashes({ out, exported }: { out: string; exported: Exported }): string[] {
  refuseOutside(out);
  const index = join(out, "index.json");
  const changed = exported.files.flatMap(({ name, content }) => {
    const path = join(out, exported.name, name);
    return isFile(path) && !hasSameContent(readBytes(path), content, nodeZlib) ? path : [];
  });
  return isFile(index) && !OUR_INDEX.test(readText(index).text) ? [index, ...changed] : changed;
}

export async function writeExport({ out, ...order }: ExportOrder & { out: string }): Promise<void> {
  refuseOutside(out);
  await buildInto(out, order);
}

export async function linkToCharacter(recipe: TextFile): Promise<Link> {
  return (await import("./export-link.ts")).linkTo(recipe);
}

/** Makes a folder of the character in a link's fragment. A trial only says which. */
export async function takeLink(request: {
  fragment: string;
  isTrial: boolean;
  unwritten?: string;
}): Promise<Unpacked> {
  const { unpackLink } = await import("./export-link.ts");
  return sparing(request.unwritten, () => unpackLink(request.fragment, request.isTrial));
}

/** Makes a folder of the character that a sheet carries. */
export async function takeSheet({
  sheet,
  unwritten,
}: {
  sheet: DroppedFile;
  unwritten?: string;
}): Promise<Unpacked> {
  const { unpackSheet } = await import("./export-unpack.ts");
  const stem = sheet.name.replace(/\.png$/i, "");
  return sparing(unwritten, () => unpackSheet(sheet, /^sheet\b/i.test(stem) ? "reopened" : stem));
}

async function buildInto(out: string, { recipe, options }: ExportOrder): Promise<BuildResult> {
  const { build } = await import("../../node/build/build.ts");
  return withDraft(recipe, () =>
    withLoader(async (loader) => {
      refuseVastSheet(await loader.load(recipe.path), options);
      const result = await build([recipe.path], { ...options, zip: false, out, loader });
      throwIfAny(result.errors);
      return result;
    }),
  );
}

/** A browser that runs out of memory closes the whole page, and the unsaved recipe with it. */
function refuseVastSheet(outfit: Outfit, options: ExportOptions): void {
  // Gear makes the cell larger than the template's.
  const cell = standingViews(outfit).at(0)?.character ?? outfit.template;
  const { anims, facings, scale = 1, padding = 0, extrude = 0, pack } = options;
  const frames = outfit.template.animations
    .filter(({ name }) => anims?.includes(name) ?? true)
    .flatMap(({ strips }) => strips.filter(({ direction }) => facings?.includes(direction) ?? true))
    .flatMap(({ steps }) => steps).length;
  const spaced = (length: number): number => length * scale + padding + 2 * extrude;
  const pixels = frames * spaced(cell.width) * spaced(cell.height) * (pack ? PACKED_SHARE : 1);
  if (pixels <= LIMITS.imagePixels) return;
  const size = `the sheet would have about ${Math.round(pixels / 1_000_000)} megapixels`;
  const message = `${size}, too many for a browser; lower the scale, or choose fewer animations or facings`;
  throw new InputError({ file: outfit.recipe.path, message });
}

function refuseOutside(out: string): void {
  if (!isAbsolute(out) && normalize(out).split("/")[0] !== "..") return;
  throw new InputError({ file: out, message: "name a folder inside the studio's own, such as sprites" });
}
