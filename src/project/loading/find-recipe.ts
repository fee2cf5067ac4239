import { dirname, join } from "node:path";
import { collecting, InputError, type Place } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { Located } from "../../recipe/model.ts";
import { folded, type Host } from "../host/host.ts";
import { searchProject } from "../settings/contents.ts";
import { Project } from "../settings/project.ts";
import { findProjectFile } from "../settings/project-file.ts";
import { type LoadOptions, Settings } from "../settings/settings.ts";
import {
  bundledRecipe,
  hasOwnFolder,
  isBareName,
  noSuchRecipe,
  parentPlaces,
  RECIPE_FILE,
  recipeAt,
  recipeName,
  recipesByName,
  writtenPath,
} from "./recipes.ts";

type Where = Pick<LoadOptions, "project">;

/** A recipe as someone names it. */
interface Wanted {
  readonly name: string;
  /** Where it may lie, the first choice first. */
  readonly places: readonly string[];
  /** The file that names it. A command's recipe has none. */
  readonly namedIn?: string;
  /** What it cannot be, unless there is nothing else. */
  readonly except?: string;
}

/**
 * The file of a recipe given as a TOML file, a sheet, a folder holding `recipe.toml`, or a name. The user's own
 * recipe of that name, in the working folder or the project, comes before a bundled one.
 */
export function findRecipe(host: Host, reference: string, { project }: Where = {}): string {
  return new RecipeFinder(new Settings(host, { project })).given(reference);
}

export function isRecipe(host: Host, reference: string, { project }: Where = {}): boolean {
  return new RecipeFinder(new Settings(host, { project })).has(reference);
}

/** Whoever names a recipe, it is looked for nearby, then among the project's characters, then among the bundled. */
export class RecipeFinder {
  private readonly host: Host;
  private readonly settings: Settings;
  /** By the folder of the file that asks. */
  private readonly projects = new Map<string, Project | undefined>();
  /** By the project's file, since each of a thousand recipes may ask. */
  private readonly listings = new Map<string, string[]>();

  constructor(settings: Settings) {
    this.host = settings.host;
    this.settings = settings;
  }

  has(reference: string): boolean {
    return this.lookUp(byCommand(reference)) !== undefined;
  }

  /** One that a command is given. */
  given(reference: string): string {
    if (this.host.isFolder(reference) && !this.has(reference))
      throw new InputError({ file: reference, message: `this folder has no ${RECIPE_FILE}` });
    return this.find(byCommand(reference), { file: reference }, ".");
  }

  /** One that a file such as a scene names. */
  written(name: Located<string>): string {
    const { value, place } = name;
    const own = writtenPath(name);
    const wanted = { name: value, places: [own, `${own}.toml`], namedIn: place.file };
    return this.find(wanted, place, dirname(place.file));
  }

  /** The one that `extends` names. A recipe may share its name with the character that it extends. */
  parent(name: Located<string>): string {
    const { value, place } = name;
    const wanted = { name: value, places: parentPlaces(name), namedIn: place.file, except: place.file };
    return this.find(wanted, place, join(dirname(place.file), hasOwnFolder(place.file) ? ".." : "."));
  }

  /** @param folder holds names to suggest. */
  private find(wanted: Wanted, place: Place, folder: string): string {
    const { host, settings } = this;
    for (const path of wanted.places) settings.sought.add(path);
    const found = this.lookUp(wanted);
    if (found) return found;

    // The list may be older than the recipe, and a recipe that is yet to come may be put in any of its folders.
    const project = this.projectOf(wanted);
    const recipes = project ? searchProject(project, settings.sought).recipes : [];
    if (project) this.listings.set(project.file, recipes);
    const late = this.lookUp(wanted);
    if (late) return late;
    const names = recipes.map((path) => recipeName(host, path));
    throw noSuchRecipe(host, place, wanted.name, folder, names);
  }

  private lookUp(wanted: Wanted): string | undefined {
    const { host } = this;
    const { name, places, except } = wanted;
    const isOther = (path: string): boolean => except === undefined || !host.isSamePath(path, except);
    const nearby = places.flatMap((path) => recipeAt(host, path) ?? []);
    if (nearby.some(isOther) || !isBareName(name)) return nearby.find(isOther) ?? nearby[0];
    const named = this.recipesOf(wanted).filter((path) => isOther(path) && host.isFile(path));
    const [own] = recipesByName(host, named).values();
    return own ?? bundledRecipe(host, name) ?? nearby[0];
  }

  /** The project's recipes of the wanted name. */
  private recipesOf(wanted: Wanted): string[] {
    const project = this.projectOf(wanted);
    if (!project) return [];
    const found = this.host.unnoted(() => this.named(project, wanted.name));
    // Only this much of the list matters, so a new recipe of another name changes nothing here.
    this.host.note("named", JSON.stringify([project.file, wanted.name]), found.join("\n"));
    return found;
  }

  /** Asks again what `recipesOf` noted. */
  answerTo(subject: string): string {
    const [file, name]: string[] = JSON.parse(subject);
    const project = collecting([], () => new Project(this.host, file, () => {}));
    return project ? this.named(project, name).join("\n") : "no project";
  }

  private named(project: Project, name: string): string[] {
    const all = remembered(this.listings, project.file, () => searchProject(project).recipes);
    return all.filter((path) => folded(recipeName(this.host, path)) === folded(name));
  }

  /** A name in a file means the same from any working folder, and in a copy of the project as git had it. */
  private projectOf({ namedIn }: Wanted): Project | undefined {
    const { host, settings } = this;
    if (namedIn === undefined) return settings.project;
    return this.host.remembered(this.projects, dirname(namedIn), () => {
      const file = findProjectFile(host, dirname(namedIn));
      // Only its list of recipes is wanted, so it may lack its palette or its folders.
      const around = file === undefined ? undefined : collecting([], () => new Project(host, file, () => {}));
      return around ?? settings.project;
    });
  }
}

function byCommand(reference: string): Wanted {
  return { name: reference, places: [reference, `${reference}.toml`] };
}
