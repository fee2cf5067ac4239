import { basename } from "node:path";
import { emptyReport, InputError, type Place, type Report, throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import type { Located, Recipe } from "../recipe/model.ts";
import { readRecipe } from "../recipe/read-recipe.ts";
import type { FindItem } from "../recipe/read-wear.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { lintAnimationNames } from "../skin/lint/rules.ts";
import { withPaintings } from "../skin/painting/compile.ts";
import type { Template } from "../template/model.ts";
import { isFolder, readText } from "./files.ts";
import { paintingFolders, readPaintings } from "./paintings.ts";
import { findParentRecipe, pathFrom } from "./recipes.ts";
import { bundledBuildNames, isRigReference, loadRigTemplate } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";
import { Wardrobe } from "./wardrobe.ts";

export const DEFAULT_TEMPLATE = "mannequin";
const ITEMS_BESIDE_A_RECIPE = "items";

export interface LoadOptions {
  /** A built-in name or a folder, used in place of every recipe's own template. */
  readonly template?: string;
  /** A folder of pose files, added to every recipe whose template is a rig. */
  readonly poses?: string;
  /** A folder of wardrobe items, searched after a recipe's own and before the bundled ones. */
  readonly items?: string;
  /** The folder of shared paintings, in place of the usual one. */
  readonly paintings?: string;
}

/** Reads recipes from disk, with all that they refer to. Recipes that share a template load it once. */
export class Loader {
  /** Every file and folder consulted so far, for whoever wants to watch them. */
  readonly sources = new Set<string>();
  readonly wardrobe = new Wardrobe();
  private readonly templates = new Map<string, Promise<Template>>();
  private readonly options: LoadOptions;

  constructor(options: LoadOptions = {}) {
    this.options = options;
  }

  /**
   * Reads and compiles a recipe, given as its path or as its text.
   * @throws InputError with all of its errors.
   */
  async load(source: string | TextFile, report: Report = emptyReport()): Promise<Outfit> {
    const outfit = await this.loadLeniently(source, report);
    throwIfAny(report.errors);
    return outfit;
  }

  /** As `load`, but errors that leave a recipe to look at only go to the report. */
  async loadLeniently(source: string | TextFile, report: Report): Promise<Outfit> {
    try {
      const file = typeof source === "string" ? this.read(source) : source;
      const recipe = readRecipe(
        file,
        { findParent: (name) => this.read(findParentRecipe(name)), findItem: this.findItem },
        report,
      );
      const template = await this.templateOf(recipe, report);
      if (recipe.parts.size + recipe.rules.length + recipe.grids.size === 0) {
        const message = "the recipe paints nothing, so the figure is solid ink; add [parts] or [[wear]]";
        report.warnings.push({ file: recipe.path, line: 1, message });
      }
      lintAnimationNames(recipe, template, report);
      const outfit = compileRecipe(recipe, template, report.errors);
      const folders = paintingFolders(recipe, this.options.paintings);
      for (const folder of [...folders.own, ...folders.shared]) this.sources.add(folder);
      return withPaintings(outfit, readPaintings(recipe, template, folders, report), report.warnings);
    } catch (error) {
      throw error instanceof InputError ? new InputError([...report.errors, ...error.problems]) : error;
    }
  }

  /** The template that the options name, or the default one. */
  async template(): Promise<Template> {
    return (
      await this.loadLeniently({ path: this.options.template ?? DEFAULT_TEMPLATE, text: "" }, emptyReport())
    ).template;
  }

  private read(path: string): TextFile {
    this.sources.add(path);
    return readText(path);
  }

  private templateOf(recipe: Recipe, report: Report): Promise<Template> {
    const { reference, place } = this.templateReference(recipe);
    const isBundled = bundledBuildNames().includes(reference);
    if (!isBundled) this.sources.add(reference);

    if (isBundled || isRigReference(reference)) {
      const rigOptions = {
        proportions: recipe.proportions,
        poseFolders: this.folders(recipe.poses ? [recipe.poses] : [], this.options.poses).toReversed(),
      };
      return this.once(JSON.stringify([reference, rigOptions]), async () =>
        loadRigTemplate(reference, rigOptions),
      );
    }
    if (!isTemplateFolder(reference)) throw new InputError({ ...place, message: whyNoTemplate(reference) });
    if (Object.keys(recipe.proportions).length > 0 || recipe.poses) {
      report.warnings.push({
        ...place,
        message: "`proportions` and `poses` need a rig, so this template ignores them",
      });
    }
    return this.once(reference, () => loadTemplateFolder(reference, report.warnings));
  }

  private templateReference({ template, path }: Recipe): { reference: string; place: Place } {
    const given = this.options.template;
    if (given !== undefined) return { reference: given, place: { file: given } };
    if (!template) return { reference: DEFAULT_TEMPLATE, place: { file: path } };
    const isBundled = bundledBuildNames().includes(template.value);
    return {
      reference: isBundled ? template.value : pathFrom(template.place.file, template.value),
      place: template.place,
    };
  }

  private readonly findItem: FindItem = (name, written, report) => {
    const beside = pathFrom(name.place.file, ITEMS_BESIDE_A_RECIPE);
    const folders = [...[beside].filter(isFolder), ...this.folders(written, this.options.items)];
    for (const folder of folders) this.sources.add(folder);
    return this.wardrobe.find(name, folders, report);
  };

  /** The folders that a recipe names, and then the one given as an option. Each must exist. */
  private folders(written: readonly Located<string>[], given: string | undefined): string[] {
    const folders = [
      ...written.map(({ value, place }) => ({ path: pathFrom(place.file, value), place })),
      ...(given === undefined ? [] : [{ path: given, place: { file: given } }]),
    ];
    return folders.map(({ path, place }) => {
      this.sources.add(path);
      if (!isFolder(path)) throw new InputError({ ...place, message: `there is no folder \`${path}\`` });
      return path;
    });
  }

  private once(key: string, load: () => Promise<Template>): Promise<Template> {
    const template = this.templates.get(key) ?? load();
    this.templates.set(key, template);
    return template;
  }
}

function whyNoTemplate(reference: string): string {
  if (isFolder(reference))
    return `\`${reference}\` has no template.toml; \`spriteskin import\` makes a template`;
  if (/\.(png|ase|aseprite)$/i.test(reference))
    return "a template is a folder; make one with `spriteskin import`";
  return `there is no folder \`${reference}\`, and it is an ${unknownName("template", basename(reference), bundledBuildNames())}`;
}
