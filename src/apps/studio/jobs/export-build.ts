// The studio's exports are `build` itself, run on the recipe and the strokes as they stand.

import { isAbsolute, join, normalize } from "pathe";
import { emptyReport, formatProblem, InputError, throwIfAny } from "../../../base/problem.ts";
import { zipFolder } from "../../../export/zip.ts";
import { type BuildOptions, type BuildResult, build } from "../../../project/build/build.ts";
import type { CharacterOptions } from "../../../project/build/character.ts";
import { loadWithLinked } from "../../../project/finish/linked.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import { asIfSaved } from "./drafts.ts";
import type { Draft } from "./draw-store.ts";
import { refuseVastSheet } from "./export-choices.ts";
import { linkTo, type SharedLink } from "./export-link.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";

export interface ExportOrder extends Draft {
  /** Only what the user has changed. The rest is the project's to say, as on the command line. */
  readonly options: CharacterOptions;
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

export interface WriteOrder extends ExportOrder {
  readonly out: string;
  readonly force: boolean;
}

export type Written =
  | { readonly files: readonly string[]; readonly warnings: readonly string[] }
  /** Nothing was written, since these files are not ours. */
  | { readonly refused: readonly string[] };

/** Only ever there during a trial, so nothing is in the way. */
const PREVIEW_FOLDER = ".spriteskin-preview";

/** The character's files. Nothing is written, not even the paintings that a linked file would bring. */
export function previewBuild(order: ExportOrder): Promise<Exported> {
  return onTrial(order, async () => {
    const { characters, errors, warnings } = await buildOnce(order, { out: PREVIEW_FOLDER, zip: false });
    throwIfAny(errors);
    const [{ name, frames, cell, files }] = characters;
    const folder = join(PREVIEW_FOLDER, name);
    return {
      name,
      frames,
      cell,
      files: files.map((path) => ({ name: host.relative(folder, path), content: host.readBytes(path) })),
      warnings: warnings.map(formatProblem),
    };
  });
}

export function zipBuild({ name, files }: Exported): Uint8Array {
  return zipFolder(name, files);
}

/** A link to what a build would show, so with the edits in linked files too. */
export function shareBuild(order: ExportOrder): Promise<SharedLink> {
  return onTrial(order, async () => {
    await withLoader((loader) => loadWithLinked(loader, order.recipe.path, emptyReport()));
    return linkTo(order.recipe, order.options);
  });
}

export async function writeBuild(order: WriteOrder): Promise<Written> {
  const { out, force } = order;
  if (isAbsolute(out) || normalize(out).split("/")[0] === "..")
    throw new InputError({ file: out, message: "name a folder inside the studio's own, such as sprites" });
  let refused: readonly string[] = [];
  const write = async (): Promise<Written> => {
    const result = await buildOnce(order, { out, force });
    refused = result.refused;
    // An error also takes back whatever the build had written before it.
    throwIfAny(result.errors);
    return { files: result.characters[0].files, warnings: result.warnings.map(formatProblem) };
  };
  try {
    return await host.deflatingOnServer(() => asIfSaved(order, write));
  } catch (error) {
    if (refused.length === 0) throw error;
    return { refused: await onTrial(order, () => withAllBehind(refused, order)) };
  }
}

/** A refused build stops short of its later files, and `force` must replace none that was not named. */
async function withAllBehind(refused: readonly string[], order: WriteOrder): Promise<readonly string[]> {
  applyEdits(
    host,
    refused.filter(host.isFile).map((path) => ({ path, before: host.readBytes(path), after: undefined })),
  );
  const more = (await buildOnce(order, { out: order.out })).refused.filter((path) => !refused.includes(path));
  return more.length === 0 ? refused : withAllBehind([...refused, ...more], order);
}

function onTrial<T>(order: ExportOrder, job: () => Promise<T>): Promise<T> {
  return asIfSaved(order, () => host.disk.asTrial(job));
}

function buildOnce({ recipe, options }: ExportOrder, settings: BuildOptions): Promise<BuildResult> {
  return withLoader(async (loader) => {
    refuseVastSheet(await loader.load(recipe.path), loader, options);
    return build(host, [recipe.path], { ...options, ...settings, loader });
  });
}
