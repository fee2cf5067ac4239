import { basename } from "node:path";
import { emptyReport, InputError, type Place, type Report, throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { remembered } from "../pixels/remembered.ts";
import type { Located, Recipe } from "../recipe/model.ts";
import { readRecipe } from "../recipe/read-recipe.ts";
import type { FindItem } from "../recipe/read-wear.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { lintAnimationNames } from "../skin/lint/rules.ts";
import { withPaintings } from "../skin/painting/compile.ts";
import type { Template } from "../template/model.ts";
import { isFolder, readText, readTextFiles } from "./files.ts";
import { paintingFolders, readPaintings } from "./paintings.ts";
import { findParentRecipe, isSheetPath, pathFrom } from "./recipes.ts";
import { bundledBuildNames, isRigReference, loadRigTemplate } from "./rigs.ts";
import { loadRigWithPoses, SheetRecipe } from "./sheet-recipe.ts";
import type { OutfitSources } from "./sheet-recipe-write.ts";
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
  private readonly sheets = new Map<string, SheetRecipe>();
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
      const recipe = this.readLineage(file, report);
      const template = await this.templateOf(recipe, report);
      if (recipe.parts.size + recipe.rules.length + recipe.grids.size === 0) {
        const message = "the recipe paints nothing, so the figure is solid ink; add [parts] or [[wear]]";
        report.warnings.push({ file: recipe.path, line: 1, message });
      }
      lintAnimationNames(recipe, template, report);
      const outfit = compileRecipe(recipe, template, report.errors);
      const folders = paintingFolders(recipe, this.options.paintings);
      for (const folder of [...folders.own, ...folders.shared]) this.sources.add(folder);
      // A sheet has its shared paintings inside it already.
      const onDisk =
        isSheetPath(recipe.path) && !this.options.paintings ? { ...folders, shared: [] } : folders;
      const carried = this.sheetOf(recipe)?.paintings(report) ?? [];
      const paintings = [...carried, ...readPaintings(recipe, template, onDisk, report)];
      return withPaintings(outfit, paintings, report.warnings);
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

  /** The texts behind an outfit that was loaded here by its path, for its sheet to carry. */
  sourcesOf({ recipe, template }: Outfit): OutfitSources {
    const sheet = this.sheetOf(recipe);
    const { reference } = this.templateReference(recipe);
    const isBundled = bundledBuildNames().includes(reference);
    const folders = isBundled || isRigReference(reference) ? this.poseFolders(recipe) : [];
    return {
      lineage: recipe.lineage.map((path) => this.read(path)),
      template: { name: template.name, isBundled },
      poses: [...(sheet?.poses ?? []), ...folders.flatMap((folder) => readTextFiles(folder, ".toml"))],
      textOf: (path) => sheet?.itemFile(path) ?? readText(path),
    };
  }

  /** A recipe's text, which for a sheet is the recipe that it carries. */
  read(path: string): TextFile {
    this.sources.add(path);
    if (!isSheetPath(path)) return readText(path);
    return remembered(this.sheets, path, () => new SheetRecipe(path)).file;
  }

  private readLineage(file: TextFile, report: Report): Recipe {
    // Parents are all read before any item is looked for.
    let eldest = file.path;
    const findParent = (name: Located<string>): TextFile => {
      eldest = findParentRecipe(name);
      return this.read(eldest);
    };
    const findItem: FindItem = (name, written) =>
      this.sheets.get(eldest)?.item(name.value, report) ?? this.findItem(name, written, report);
    return readRecipe(file, { findParent, findItem }, report);
  }

  /** A sheet has no parent, so only the eldest of a lineage can be one. */
  private sheetOf({ lineage }: Recipe): SheetRecipe | undefined {
    return this.sheets.get(lineage[lineage.length - 1]);
  }

  private poseFolders({ poses }: Recipe): string[] {
    return this.folders(poses ? [poses] : [], this.options.poses).toReversed();
  }

  private templateOf(recipe: Recipe, report: Report): Promise<Template> {
    const { reference, place } = this.templateReference(recipe);
    const isBundled = bundledBuildNames().includes(reference);
    if (!isBundled) this.sources.add(reference);

    if (isBundled || isRigReference(reference)) {
      const rigOptions = { proportions: recipe.proportions, poseFolders: this.poseFolders(recipe) };
      const carried = this.sheetOf(recipe)?.poses ?? [];
      return this.once(JSON.stringify([reference, rigOptions, carried]), async () =>
        carried.length > 0
          ? loadRigWithPoses(reference, rigOptions, carried)
          : loadRigTemplate(reference, rigOptions),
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

  private templateReference(recipe: Recipe): { reference: string; place: Place } {
    const { template, path } = recipe;
    const given = this.options.template;
    if (given !== undefined) return { reference: given, place: { file: given } };
    if (!template)
      return (
        this.sheetOf(recipe)?.bundledTemplate() ?? { reference: DEFAULT_TEMPLATE, place: { file: path } }
      );
    const isBundled = bundledBuildNames().includes(template.value);
    return {
      reference: isBundled ? template.value : pathFrom(template.place.file, template.value),
      place: template.place,
    };
  }

  private readonly findItem: FindItem = (name, written, report) => {
    const beside = pathFrom(name.place.file, ITEMS_BESIDE_A_RECIPE);
    const nearby = isSheetPath(name.place.file) ? [] : [beside].filter(isFolder);
    const folders = [...nearby, ...this.folders(written, this.options.items)];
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
