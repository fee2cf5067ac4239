import { basename, dirname } from "node:path";
import { InputError, type Place } from "../../base/problem.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Located, Recipe } from "../../recipe/model.ts";
import type { CameraName } from "../../template/camera.ts";
import type { Host } from "../host/host.ts";
import { NotedPaths } from "../host/noted-paths.ts";
import { pathFrom } from "../loading/recipes.ts";
import { readPaletteFile } from "./palette.ts";
import { Project, refuseMissing } from "./project.ts";
import { findProjectFile, PROJECT_FILE } from "./project-file.ts";

export interface LoadOptions {
  /** Where the search upward for `spriteskin.toml` starts. Default: the working folder. */
  readonly project?: string;
  /** A built-in name or a folder, used in place of every recipe's own template. */
  readonly template?: string;
  /** Used in place of every recipe's own camera, and the project's. */
  readonly camera?: CameraName;
  /** Any of these that is one of a rig's moves is added to every recipe. */
  readonly anims?: readonly string[];
  /** A folder of pose files, added to every recipe whose template is a rig. */
  readonly poses?: string;
  /** A folder of wardrobe items, searched after a recipe's own and before the project's and the bundled ones. */
  readonly items?: string;
  /** The folder of shared paintings, in place of the usual one. */
  readonly paintings?: string;
  /** A palette file, in place of the project's. With `false`, colours stay as they are written. */
  readonly palette?: string | false;
}

/** What the options and the project file say together. The options win. Each file is read once. */
export class Settings {
  readonly host: Host;
  readonly options: LoadOptions;
  /** The files that are consulted. */
  readonly sources: Set<string>;
  /** Where a file or a folder was looked for, and would be used if it came. */
  readonly sought: Set<string>;
  private readonly found = new Map<string, { readonly project?: Project }>();
  private readonly palettes = new Map<string, Promise<readonly Rgba[]>>();

  constructor(host: Host, options: LoadOptions) {
    this.host = host;
    this.options = options;
    this.sources = new NotedPaths(host, "source");
    this.sought = new NotedPaths(host, "sought");
  }

  /** @throws InputError if there is one, and it has errors. */
  get project(): Project | undefined {
    const { host } = this;
    const { project: start = "." } = this.options;
    return host.remembered(this.found, start, () => {
      const isThere = host.isFolder(start) || (basename(start) === PROJECT_FILE && host.isFile(start));
      if (this.options.project !== undefined && !isThere)
        throw new InputError({
          file: start,
          message: `give a ${PROJECT_FILE}, or a folder that is in its project`,
        });
      const file = findProjectFile(host, start);
      if (file !== undefined) this.sources.add(file);
      return { project: file === undefined ? undefined : this.readProject(file) };
    }).project;
  }

  async palette(): Promise<readonly Rgba[] | undefined> {
    const { project } = this;
    const file = this.options.palette ?? project?.paths("palette")[0];
    if (file === undefined || file === false) return undefined;
    this.sources.add(file);
    return this.host.remembered(this.palettes, file, () => readPaletteFile(this.host, file));
  }

  /** Where items that belong to no one recipe are looked for, before the bundled ones. */
  itemFolders(): string[] {
    const { items } = this.options;
    return [...(items === undefined ? [] : [items]), ...(this.project?.paths("items") ?? [])];
  }

  /** The folders that a recipe names, and then the one given as an option. Each must exist. */
  folders(written: readonly Located<string>[], given: string | undefined): string[] {
    const folders = [
      ...written.map(({ value, place }) => ({ path: pathFrom(place.file, value), place })),
      ...(given === undefined ? [] : [{ path: given, place: { file: given } }]),
    ];
    return folders.map(({ path, place }) => {
      this.sources.add(path);
      if (!this.host.isFolder(path))
        throw new InputError({ ...place, message: `there is no folder \`${path}\`` });
      return path;
    });
  }

  /** The template of recipes that name none, if the project has one. */
  defaultTemplate(): { reference: string; place: Place } | undefined {
    const { project } = this;
    const [template] = project?.written("template") ?? [];
    return project && template && { reference: project.templateAt(template.value), place: template.place };
  }

  /** The recipe with the project's folders written into it, so that `pack` and `paint` find them there. */
  withProjectFolders(recipe: Recipe): Recipe {
    const { project } = this;
    if (!project) return recipe;
    return {
      ...recipe,
      projectFolder: dirname(project.file),
      itemFolders: [...recipe.itemFolders, ...project.written("items")],
      sharedPaintings: recipe.sharedPaintings ?? project.written("paintings")[0],
    };
  }

  private readProject(file: string): Project {
    return new Project(this.host, file, (missing) => {
      for (const [path] of missing) this.sought.add(path);
      refuseMissing(missing);
    });
  }
}
