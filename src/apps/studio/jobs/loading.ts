import { join } from "pathe";
import { collectingFrom } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { Loader } from "../../../project/loading/loader.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { host } from "./host.ts";

/** Deep enough for a template's label files, items in subfolders, and a rig's moves and stances. */
const DEPTH = 3;

let loader: Loader | undefined;
/** How each of the loader's sources stood when it was first consulted. */
const stamps = new Map<string, string>();
let generation = 0;
/** The recipe whose sources the loader has, for certain. */
let watched: string | undefined;

/** Runs a job with a loader that keeps its templates and items from job to job, until one of their files changes. */
export async function withLoader<T>(job: (loader: Loader) => Promise<T>): Promise<T> {
  sourcesGeneration();
  loader ??= new Loader(host);
  const { sources } = loader;
  try {
    return await job(loader);
  } finally {
    for (const source of sources) if (!stamps.has(source)) stamps.set(source, stampOf(source, DEPTH));
  }
}

/** Runs a job on a recipe as it stands in the editor, as if that had been saved. */
export function withOutfit<T>(recipe: TextFile, job: (outfit: Outfit, loader: Loader) => T): Promise<T> {
  return host.disk.withDraft(recipe, () =>
    withLoader(async (loader) => job(await loader.load(recipe.path), loader)),
  );
}

/** A number that rises whenever a file behind the loader has changed. */
export function sourcesGeneration(): number {
  if ([...stamps].some(([source, stamp]) => stampOf(source, DEPTH) !== stamp)) {
    loader = undefined;
    watched = undefined;
    stamps.clear();
    generation++;
  }
  return generation;
}

/** Makes sure that a recipe's files are among those behind the loader, whichever panel is on show. */
export async function watchSourcesOf(recipe: TextFile): Promise<void> {
  sourcesGeneration();
  if (watched === recipe.path) return;
  await collectingFrom(
    [],
    withLoader((loader) => loader.load(recipe)),
  );
  watched = recipe.path;
}

/** The edition of each of the user's files among some sources. */
export function editionsOf(sources: Iterable<string>, depth = DEPTH): [path: string, edition: string][] {
  return [...sources].flatMap((path): [string, string][] => {
    if (host.resolve(path).startsWith(host.packageFolder)) return [];
    if (host.isFile(path)) return [[host.resolve(path), String(host.disk.editionOf(path))]];
    const names = host.isFolder(path) && depth > 0 ? host.listFolder(path) : [];
    return editionsOf(
      names.map((name) => join(path, name)),
      depth - 1,
    );
  });
}

function stampOf(path: string, depth: number): string {
  if (host.resolve(path).startsWith(host.packageFolder)) return "";
  if (host.isFile(path)) return `(${host.disk.editionOf(path)})`;
  if (!host.isFolder(path) || depth === 0) return "";
  return `[${host.listFolder(path).map((name) => name + stampOf(join(path, name), depth - 1))}]`;
}
