import { basename, dirname, extname, join } from "node:path";
import { collecting, InputError, type Report } from "../../base/problem.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import {
  ANY_CHARACTER,
  formatPaintingName,
  type PaintingName,
  parsePaintingName,
} from "../../recipe/painting/name.ts";
import { readPainting } from "../../recipe/painting/read.ts";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { withOldPaintingsMigrated } from "./old-paintings.ts";
import { hasOwnFolder, isBundledRecipe, pathFrom, recipeName, writtenPath } from "./recipes.ts";

const PAINTINGS = "paintings";

export interface PaintingFolders {
  /** One for each recipe of the lineage. Their files have no key. */
  readonly own: readonly string[];
  /** Their files' names end in a key. New ones are written to the first. */
  readonly shared: readonly string[];
}

/** @param given a shared folder named on the command line. */
export function paintingFolders(host: Host, recipe: Recipe, given?: string): PaintingFolders {
  const { path, lineage, sharedPaintings, projectFolder = "." } = recipe;
  const forBundled = join(projectFolder, PAINTINGS);
  const named = sharedPaintings && writtenPath(sharedPaintings);
  if (named && !host.isFolder(named))
    throw new InputError({ ...sharedPaintings.place, message: `there is no folder \`${named}\`` });
  const usual = isBundledRecipe(host, path)
    ? forBundled
    : pathFrom(path, hasOwnFolder(path) ? join("..", PAINTINGS) : PAINTINGS);
  // Paintings on a bundled character cannot go in the package, so they go in the project or working folder.
  const shared = [
    given ?? named ?? usual,
    ...(lineage.some((path) => isBundledRecipe(host, path)) ? [forBundled] : []),
  ];
  return {
    own: lineage.map((file) =>
      join(dirname(file), hasOwnFolder(file) ? PAINTINGS : `${recipeName(host, file)}.${PAINTINGS}`),
    ),
    shared: [...new Map(shared.map((folder) => [host.resolve(folder), folder])).values()],
  };
}

/**
 * The paintings for a recipe, the least specific first: any character's, the build's, its parents' and its own.
 * @param carried those of the sheet that it was read from or extends, which lie under all the others.
 */
export function readPaintings(
  host: Host,
  recipe: Recipe,
  template: Template,
  folders: PaintingFolders,
  report: Report,
  carried: readonly Painting[] = [],
): Painting[] {
  const { lineage } = recipe;
  const read = (folder: string, key: string | undefined): Painting[] => {
    const files = host.listFolder(folder).filter((name) => extname(name).toLowerCase() === ".toml");
    const paintings = files.flatMap((file) => {
      const path = join(folder, file);
      const name = parsePaintingName(basename(file, extname(file)));
      if (!name?.direction)
        report.warnings.push({
          file: path,
          line: 1,
          message: "not used: a painting is named like walk--side--2.toml",
        });
      if (!name?.direction || name.key !== key) return [];
      return collecting(report.errors, () => readPainting(host.readText(path), name)) ?? [];
    });
    // What rides through a whole strip lies under what was painted on one of its frames.
    return paintings.sort((a, b) => Number(a.position !== undefined) - Number(b.position !== undefined));
  };
  const shared = (key: string): Painting[] =>
    folders.shared.toReversed().flatMap((folder) => read(folder, key));
  const generations = lineage.map((file, index) => [
    ...shared(recipeName(host, file)),
    ...read(folders.own[index], undefined),
  ]);
  const all = [...shared(ANY_CHARACTER), ...shared(template.name), ...generations.toReversed().flat()];
  const owners = new Map(generations.flatMap((own, index) => own.map(({ path }) => [path, index])));
  const distinct = new Map(all.map((painting) => [painting.path, painting]));
  const paintings = [
    ...carried.map((painting) => ({ ...painting, isShared: lineage.length > 1 })),
    ...[...distinct.values()].map((painting) => ({ ...painting, isShared: owners.get(painting.path) !== 0 })),
  ];
  return withOldPaintingsMigrated(host, paintings, recipe, template, ({ path }) => owners.get(path) ?? 0);
}

/** Where a new painting of a recipe is kept, and the key that it then has. */
export function paintingHome(
  host: Host,
  { path }: Recipe,
  folders: PaintingFolders,
  name: PaintingName,
): { path: string; key?: string; exists: boolean } {
  const key = name.key ?? (isBundledRecipe(host, path) ? recipeName(host, path) : undefined);
  const folder = key === undefined ? folders.own[0] : folders.shared[0];
  const home = join(folder, `${formatPaintingName({ ...name, key })}.toml`);
  return { path: home, key, exists: host.isFile(home) };
}
