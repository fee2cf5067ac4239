import { basename, dirname, extname, sep } from "node:path";
import { collecting, emptyReport, InputError } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { Located, Recipe } from "../../../recipe/model.ts";
import { ANY_CHARACTER, parsePaintingName } from "../../../recipe/painting/name.ts";
import { readRecipe } from "../../../skin/read.ts";
import { RecipeFinder } from "../../loading/find-recipe.ts";
import { paintingFolders } from "../../loading/paintings.ts";
import { isSheetPath, pathFrom, recipeName, writtenPath } from "../../loading/recipes.ts";
import { isRigReference, poseFoldersOf, rigFolderOf } from "../../loading/rigs.ts";
import { isTemplateFolder } from "../../loading/template-folder.ts";
import { TemplateLoader } from "../../loading/template-loader.ts";
import { itemFilesIn } from "../../loading/wardrobe.ts";
import type { Settings } from "../../settings/settings.ts";
import type { Snapshot } from "./snapshot.ts";

/** The user's own files that a recipe is drawn from. All paths are absolute. */
export interface Sources {
  readonly parents: readonly string[];
  /** Those that are on disk: parents, items, poses and paintings. */
  readonly files: readonly string[];
  /** Whether the recipe would read a file at this path. */
  uses(path: string): boolean;
  /** Whether it is a painting for this recipe alone. */
  isPrivate(path: string): boolean;
}

/** A folder, and which of its files' stems count. */
type FolderSearch = readonly [folder: string, counts: (stem: string) => boolean];

/**
 * Unlike the loader, this needs none of the files to be there or to be sound, which is when one goes back.
 * @param template the name of the recipe's template, if that is known.
 * @param snapshot read the recipe and its parents from this, and not from disk.
 */
export function findSources(
  path: string,
  settings: Settings,
  template?: string,
  snapshot?: Snapshot,
): Sources {
  const { host } = settings;
  const { recipe, parents, items } = readLineage(path, settings, snapshot);
  const paintings = recipe ? paintingPlaces(recipe, settings, template) : { own: [], shared: [] };
  const poses = recipe
    ? poseFolders(recipe, settings).map((folder): FolderSearch => [folder, () => true])
    : [];
  const places = [...paintings.own, ...paintings.shared, ...poses];
  const isIn = (file: string, [folder, counts]: FolderSearch): boolean =>
    dirname(file) === host.resolve(folder) && counts(stemOf(file));
  const isItem = (file: string, [folder, counts]: FolderSearch): boolean =>
    [dirname(file), dirname(dirname(file))].includes(host.resolve(folder)) && counts(stemOf(file));
  const uses = (file: string): boolean =>
    extname(file).toLowerCase() === ".toml" &&
    !file.startsWith(host.packagePath("assets") + sep) &&
    (parents.includes(file) ||
      places.some((place) => isIn(file, place)) ||
      items.flat().some((place) => isItem(file, place)));

  // An item hides those of its name in later folders. In a snapshot, the one that it holds is the one that counts.
  const itemFiles = items.flatMap((search) => {
    const found = search.map((place) =>
      itemFilesIn(host, host.resolve(place[0])).filter((file) => isItem(file, place)),
    );
    const last = search.findIndex((place, at) =>
      snapshot
        ? [...snapshot.files].some(([file, content]) => content && isItem(file, place))
        : found[at].length > 0,
    );
    return found.slice(0, last < 0 ? undefined : last + 1).flat();
  });
  const listed = places.flatMap(([folder]) =>
    host.listFolder(folder).map((name) => host.resolve(folder, name)),
  );
  return {
    parents,
    files: [...new Set([...parents, ...itemFiles, ...listed])].filter(
      (file) => uses(file) && host.isFile(file),
    ),
    uses,
    isPrivate: (file) => paintings.own.some((place) => isIn(file, place)),
  };
}

/** `items` has, for each worn item, the folders that it is looked for in. */
function readLineage(
  path: string,
  settings: Settings,
  snapshot: Snapshot | undefined,
): { recipe?: Recipe; parents: string[]; items: FolderSearch[][] } {
  const { host } = settings;
  const parents: string[] = [];
  const items: FolderSearch[][] = [];
  const read = (file: string, content: Uint8Array | undefined): TextFile => {
    if (isSheetPath(file)) return { path: file, text: "" };
    return content ? { path: file, text: new TextDecoder().decode(content) } : host.readText(file);
  };
  const findParent = (name: Located<string>): TextFile => {
    const held = snapshot?.parents[parents.length];
    const isDeleted =
      held !== undefined && !host.isFile(held) && recipeName(host, held) === recipeName(host, name.value);
    const parent = isDeleted ? held : host.resolve(new RecipeFinder(settings).parent(name));
    parents.push(parent);
    return read(parent, snapshot?.files.get(parent));
  };
  const findItem = ({ value, place }: Located<string>, written: readonly Located<string>[]): never => {
    const named = written.map((folder) => writtenPath(folder));
    const folders = [pathFrom(place.file, "items"), ...named, ...settings.itemFolders()];
    items.push(folders.map((folder) => [folder, (stem) => stem === value.normalize()]));
    // The rest of the recipe is read without it.
    throw new InputError({ ...place, message: "not read" });
  };
  const recipe = collecting([], () =>
    readRecipe(read(host.resolve(path), snapshot?.recipe), { findParent, findItem }, emptyReport()),
  );
  return { recipe: recipe && settings.withProjectFolders(recipe), parents, items };
}

function paintingPlaces(
  recipe: Recipe,
  settings: Settings,
  template: string | undefined,
): Record<"own" | "shared", FolderSearch[]> {
  const { host } = settings;
  const { sharedPaintings: written, lineage } = recipe;
  const given = settings.options.paintings ?? (written && writtenPath(written));
  const { own, shared } = paintingFolders(host, { ...recipe, sharedPaintings: undefined }, given);
  const keyed = (folders: readonly string[], keys: readonly (string | undefined)[]): FolderSearch[] =>
    folders.map((folder) => [
      folder,
      (stem) => {
        const name = parsePaintingName(stem);
        return name?.direction !== undefined && keys.includes(name.key);
      },
    ]);
  const [name, ...parents] = lineage.map((path) => recipeName(host, path));
  return {
    own: [...keyed(own.slice(0, 1), [undefined]), ...keyed(shared, [name])],
    shared: [
      ...keyed(own.slice(1), [undefined]),
      ...keyed(shared, [ANY_CHARACTER, template ?? ANY_CHARACTER, ...parents]),
    ],
  };
}

function poseFolders(recipe: Recipe, settings: Settings): string[] {
  const { host } = settings;
  const { reference } = new TemplateLoader(settings, () => undefined).templateReference(recipe);
  if (isTemplateFolder(host, reference)) return [];
  return [
    isRigReference(host, reference) ? poseFoldersOf(host, rigFolderOf(host, reference)) : [],
    settings.project?.posesFor(reference) ?? [],
    recipe.poses ? writtenPath(recipe.poses) : [],
    settings.options.poses ?? [],
  ].flat();
}

function stemOf(path: string): string {
  return basename(path, extname(path)).normalize();
}
