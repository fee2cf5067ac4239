import { basename, dirname, join } from "node:path";
import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";
import { isSceneFile } from "../loading/folder-kinds.ts";
import { bundledRecipe, RECIPE_FILE, recipeAt } from "../loading/recipes.ts";
import { isRigReference } from "../loading/rigs.ts";
import { isTemplateFolder } from "../loading/template-folder.ts";
import { findProps, isPropsFolder } from "../props/sets.ts";
import type { Project } from "./project.ts";
import { PROJECT_FILE } from "./project-file.ts";

export const USUAL_HOME = "characters";
export const DEFAULT_RECIPES = `${USUAL_HOME}/**`;
/** Folders whose TOML files are never recipes. */
const NOT_RECIPES = /^(?:node_modules|items|poses|(?:.*\.)?paintings)$/i;
const WILDCARD = /[*?]/;
/** Links can make folders go round for ever. */
const DEEPEST = 12;

/**
 * The files of a project's recipes, in the order of its patterns.
 * @param searched is given each folder that was listed, since a new recipe may appear there.
 * @throws InputError for a pattern that matches nothing.
 */
export function projectRecipes(project: Project, searched?: Set<string>): string[] {
  const { recipes, problems } = searchProject(project, searched);
  throwIfAny(problems);
  return recipes;
}

export function searchProject(
  project: Project,
  searched = new Set<string>(),
): { recipes: string[]; problems: Problem[] } {
  const { host, keys, file } = project;
  const usual = { value: DEFAULT_RECIPES, place: { file, line: 1 } };
  const patterns = keys.recipes === undefined ? [usual] : project.written("recipes");
  const search = new RecipeSearch(project, searched);
  const found = new Map<string, string>();
  const problems: Problem[] = [];

  for (const { value, place } of patterns) {
    const isExclusion = value.startsWith("!");
    const pattern = isExclusion ? value.slice(1) : value;
    const matches = search.matches(pattern);
    // A project of props alone need not have the usual folder.
    if (matches.length === 0 && (keys.recipes !== undefined || !keys.props)) {
      const message = `no recipe matches \`${pattern}\`; \`recipes\` counts from the folder of ${PROJECT_FILE}`;
      problems.push({ ...place, message });
    }
    for (const path of matches) {
      if (isExclusion) found.delete(host.resolve(path));
      else found.set(host.resolve(path), path);
    }
  }
  return { recipes: [...found.values()], problems };
}

/** The folders that a project's patterns search, where a new character may therefore be found. */
export function recipeHomes(project: Project): string[] {
  const { host, keys } = project;
  const patterns = [keys.recipes ?? DEFAULT_RECIPES].flat().filter((pattern) => !pattern.startsWith("!"));
  return patterns.flatMap((pattern) => {
    const { start, wild } = splitPattern(project, pattern);
    return wild.length > 0 || (host.isFolder(start) && !recipeAt(host, start)) ? start : [];
  });
}

/**
 * The project's folders of props, by the name of each one's atlas.
 * @param sought is given each place where one was looked for, since it may yet come.
 */
export function projectProps(project: Project, sought?: Set<string>): Map<string, string> {
  const { host } = project;
  const folders = new Map<string, string>();
  for (const entry of project.written("props")) {
    const own = project.pathOf(entry);
    sought?.add(own);
    const isBareName = basename(entry.value) === entry.value && !host.isFolder(own);
    const folder = collecting([], () => findProps(host, isBareName ? entry.value : own));
    const refuse = (message: string): InputError => new InputError({ ...entry.place, message });
    if (!folder) throw refuse(`there is no props.toml in \`${entry.value}\``);
    const name = basename(host.resolve(folder));
    if (folders.has(name)) throw refuse(`two folders of props are named \`${name}\`; rename one of them`);
    folders.set(name, folder);
  }
  return folders;
}

class RecipeSearch {
  private readonly host: Host;
  private readonly project: Project;
  private readonly searched: Set<string>;
  private readonly reserved: ReadonlySet<string>;

  constructor(project: Project, searched: Set<string>) {
    this.host = project.host;
    this.project = project;
    this.searched = searched;
    const named = [...project.written("items"), ...project.written("paintings"), ...project.poses.values()];
    const folders = [project.out, ...named.map((entry) => project.pathOf(entry))];
    this.reserved = new Set(folders.map((folder) => this.host.resolve(folder)));
  }

  matches(pattern: string): string[] {
    const { start, wild } = splitPattern(this.project, pattern);
    if (!this.host.isFolder(start)) this.searched.add(start);
    if (wild.length > 0) return this.walk(start, wild, 0);
    if (this.host.isFolder(start) && !recipeAt(this.host, start)) return this.walk(start, ["**"], 0);
    const found =
      recipeAt(this.host, start) ?? recipeAt(this.host, `${start}.toml`) ?? bundledRecipe(this.host, pattern);
    return found ? [found] : [];
  }

  private walk(path: string, [piece, ...rest]: readonly string[], depth: number): string[] {
    if (piece === undefined) return tomlAt(this.host, path);
    if (!this.host.isFolder(path) || depth > DEEPEST) return [];
    this.searched.add(path);
    const entries = this.host
      .listFolder(path)
      .map((name) => join(path, name))
      .filter((entry) => !this.isOtherThanRecipes(entry));
    if (piece === "**") {
      const here = this.walk(path, rest.length > 0 ? rest : ["*"], depth);
      return [...here, ...entries.flatMap((entry) => this.walk(entry, [piece, ...rest], depth + 1))];
    }
    const wanted = expressionOf(piece);
    return entries
      .filter((entry) => wanted.test(basename(entry).normalize()))
      .flatMap((entry) => this.walk(entry, rest, depth + 1));
  }

  private isOtherThanRecipes(path: string): boolean {
    // What lies beside a recipe.toml is that character's own: its log, its review, its paintings.
    if (this.host.isFile(join(dirname(path), RECIPE_FILE))) return basename(path) !== RECIPE_FILE;
    if (!this.host.isFolder(path)) return basename(path) === PROJECT_FILE || isSceneFile(this.host, path);
    return (
      NOT_RECIPES.test(basename(path)) ||
      this.reserved.has(this.host.resolve(path)) ||
      [isTemplateFolder, isRigReference, isPropsFolder].some((is) => is(this.host, path)) ||
      this.host.isFile(join(path, PROJECT_FILE))
    );
  }
}

/** The path before a pattern's first wildcard, and its pieces from there on. */
function splitPattern(project: Project, pattern: string): { start: string; wild: string[] } {
  const pieces = pattern.split("/");
  const first = pieces.findIndex((piece) => WILDCARD.test(piece));
  const start = project.pathOf({ value: first < 0 ? pattern : pieces.slice(0, first).join("/") });
  return { start, wild: first < 0 ? [] : pieces.slice(first).filter(Boolean) };
}

function tomlAt(host: Host, path: string): string[] {
  return [path, join(path, RECIPE_FILE)].filter((file) => /\.toml$/i.test(file) && host.isFile(file));
}

/** Case is ignored, so that a pattern matches the same files on every system. */
function expressionOf(piece: string): RegExp {
  const escaped = piece.normalize().replace(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "iu");
}
