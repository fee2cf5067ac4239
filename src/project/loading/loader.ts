import { emptyReport, InputError, type Report, throwIfAny } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Item, Located, Recipe } from "../../recipe/model.ts";
import type { FindItem } from "../../recipe/read-wear.ts";
import { checkRulesToRun } from "../../recipe/rule-count.ts";
import { stemOf } from "../../rig/read/rig.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { lintAnimationNames } from "../../skin/lint/rules.ts";
import { withPaintings } from "../../skin/painting/compile.ts";
import { readRecipe } from "../../skin/read.ts";
import { requestOf } from "../../skin/rig-request.ts";
import type { Choice } from "../../template/choice.ts";
import { withFaces } from "../../template/faces.ts";
import type { Template } from "../../template/model.ts";
import { ANSWERS } from "../../template/mount.ts";
import { SheetRecipe } from "../carried/read.ts";
import type { OutfitSources } from "../carried/write.ts";
import type { Host } from "../host/host.ts";
import { type LoadOptions, Settings } from "../settings/settings.ts";
import { RecipeFinder } from "./find-recipe.ts";
import { asRider, MountLoader, type Seat } from "./mounts.ts";
import { paintingFolders, readPaintings } from "./paintings.ts";
import { isSheetPath, pathFrom } from "./recipes.ts";
import { isRigReference } from "./rigs.ts";
import { TemplateLoader } from "./template-loader.ts";
import { isBundledTemplate } from "./template-names.ts";
import { Wardrobe } from "./wardrobe.ts";

/** Gives the frames of an outfit that will be drawn. */
export type Choose = (outfit: Outfit) => Choice;

const ITEMS_BESIDE_A_RECIPE = "items";

/**
 * Reads recipes from disk, with all that they refer to and all that their project says.
 * Recipes that share a template load it once.
 */
export class Loader {
  readonly host: Host;
  /** Every file and folder consulted so far. */
  readonly sources: Set<string>;
  readonly wardrobe: Wardrobe;
  readonly options: LoadOptions;
  readonly settings: Settings;
  readonly recipes: RecipeFinder;
  private readonly templates: TemplateLoader;
  private readonly mounts = new MountLoader(this);
  private readonly sheets = new Map<string, SheetRecipe>();

  /** @param riderScale makes it a loader of mounts, for riders whose build has this scale. */
  constructor(host: Host, options: LoadOptions = {}, riderScale?: number) {
    this.host = host;
    this.options = options;
    this.wardrobe = new Wardrobe(host);
    this.settings = new Settings(host, options);
    this.sources = this.settings.sources;
    this.recipes = new RecipeFinder(this.settings);
    this.templates = new TemplateLoader(this.settings, (recipe) => this.sheetOf(recipe), riderScale);
  }

  /** The sources, and the places where a missing one may yet be written. */
  get watched(): string[] {
    return [...new Set([...this.sources, ...this.settings.sought])];
  }

  /** The colours that everything is locked to, if an option or the project names a palette. */
  palette(): Promise<readonly Rgba[] | undefined> {
    return this.settings.palette();
  }

  /** The folders of items that every recipe may wear. */
  itemFolders(): string[] {
    return this.settings.itemFolders();
  }

  /**
   * Reads and compiles a recipe, given as its path or as its text.
   * @throws InputError with all of its errors.
   */
  async load(source: string | TextFile, report: Report = emptyReport(), choose?: Choose): Promise<Outfit> {
    const outfit = await this.loadLeniently(source, report, choose);
    throwIfAny(report.errors);
    return outfit;
  }

  /** As `load`, but errors that leave a recipe to look at only go to the report. */
  async loadLeniently(source: string | TextFile, report = emptyReport(), choose?: Choose): Promise<Outfit> {
    try {
      const file = typeof source === "string" ? this.read(source) : source;
      const written = asRider(this.settings.withProjectFolders(this.readLineage(file, report)));
      const findTool = (name: Located<string>): Item =>
        this.wardrobe.find(name, this.itemFoldersFor(written.path, written.itemFolders), report);
      const recipe = {
        ...this.templates.completed(written, findTool, report),
        lock: await this.paletteOf(written),
      };
      const template = await this.templates.templateOf(recipe, report.warnings, (name, seat) =>
        this.mounts.load(recipe, name, seat, report),
      );
      checkRulesToRun(recipe, template.plan);
      if (recipe.parts.size + recipe.rules.length + recipe.grids.size === 0) {
        const message = "the recipe paints nothing, so the figure is solid ink; add [parts] or [[wear]]";
        report.warnings.push({ file: recipe.path, line: 1, message });
      }
      lintAnimationNames(recipe, template, report);
      const outfit = compileRecipe(
        this.wardrobe.withoutMisfits(recipe, template.plan.name, report),
        template,
        report.errors,
      );
      const sheet = this.sheetOf(recipe);
      report.warnings.push(...(sheet?.gapsIn(template, choose?.(outfit) ?? {}) ?? []));
      const folders = paintingFolders(this.host, recipe, this.options.paintings);
      for (const folder of [...folders.own, ...folders.shared]) this.sources.add(folder);
      // A sheet has its shared paintings inside it already.
      const onDisk =
        isSheetPath(recipe.path) && !this.options.paintings ? { ...folders, shared: [] } : folders;
      const carried = sheet?.paintings(report);
      const paintings = readPaintings(this.host, recipe, outfit.template, onDisk, report, carried);
      return withPaintings(outfit, paintings, report.warnings);
    } catch (error) {
      throw error instanceof InputError ? new InputError([...report.errors, ...error.problems]) : error;
    }
  }

  /** Recipes that share a template have the same one of these, which is much quicker to find than the template. */
  templateKeyOf(recipe: Recipe): string {
    const { mount, poses } = recipe;
    const { proportions, camera, posture, moves, hands } = requestOf(recipe);
    const { reference } = this.templates.templateReference(recipe);
    return JSON.stringify([
      reference,
      proportions,
      camera,
      posture,
      moves,
      poses?.value,
      mount?.value,
      hands,
    ]);
  }

  /** One for the recipes that are ridden, which the options about a rider's template do not concern. */
  forMounts({ camera, scale }: Seat): Loader {
    const { project, items, paintings, palette } = this.options;
    const anims = Object.values(ANSWERS);
    return new Loader(this.host, { project, items, paintings, palette, camera, anims }, scale);
  }

  /** Takes in a sheet that is inside another, and gives the path that it can then be read by. */
  adopt(sheet: SheetRecipe): string {
    return this.host.remembered(this.sheets, sheet.path, () => sheet).path;
  }

  /** The template that the options name, or the default one. */
  async template(): Promise<Template> {
    return withFaces(await this.templates.templateOf());
  }

  /** Every item that a recipe could name, for a body plan. The default plan is the humanoid. */
  itemsFor(recipe: Recipe, planName?: string): Item[] {
    return this.wardrobe.all(this.itemFoldersFor(recipe.path, recipe.itemFolders), planName);
  }

  /** The texts behind an outfit that was loaded here by its path, for its sheet to carry. */
  sourcesOf({ recipe, template }: Outfit): OutfitSources {
    const { reference } = this.templates.templateReference(recipe);
    const isBundled = isBundledTemplate(this.host, reference);
    const folders =
      isBundled || isRigReference(this.host, reference) ? this.templates.poseFolders(recipe) : [];
    const ridden = template.mount && this.mounts.behind(template.mount);
    const poses = [
      ...this.templates.carriedPoses(recipe),
      ...folders.flatMap((folder) => this.host.readTextFiles(folder, ".toml")),
    ];
    return {
      template: { name: template.name, isBundled },
      poses: new Map(poses.map((file) => [stemOf(file.path), file])),
      mount: ridden && { outfit: ridden.outfit, sources: ridden.loader.sourcesOf(ridden.outfit) },
    };
  }

  /** A recipe's text, which for a sheet is the recipe that it carries. */
  read(path: string): TextFile {
    this.sources.add(path);
    if (!isSheetPath(path)) return this.host.readText(path);
    return this.host.remembered(this.sheets, path, () => new SheetRecipe(this.host, path)).file;
  }

  /** A recipe with its parents and items, and nothing compiled. */
  readLineage(file: TextFile, report: Report): Recipe {
    // Parents are all read before any item is looked for.
    let eldest = file.path;
    const findParent = (name: Located<string>): TextFile => {
      eldest = this.recipes.parent(name);
      return this.read(eldest);
    };
    const findItem: FindItem = (name, written, _, feature) =>
      this.sheets.get(eldest)?.item(name.value, report) ?? this.findItem(name, written, report, feature);
    return readRecipe(file, { findParent, findItem }, report);
  }

  /** The sheet that a recipe is, or extends. A sheet has no parent, so only the eldest of a lineage can be one. */
  sheetOf({ lineage }: Recipe): SheetRecipe | undefined {
    return this.sheets.get(lineage[lineage.length - 1]);
  }

  /** A sheet keeps the palette that it was made on, unless an option says otherwise. One that extends it need not. */
  private async paletteOf(recipe: Recipe): Promise<readonly Rgba[] | undefined> {
    const carried = this.options.palette === undefined ? this.sheetOf(recipe)?.palette : undefined;
    return (isSheetPath(recipe.path) ? carried : undefined) ?? (await this.palette()) ?? carried;
  }

  private readonly findItem: FindItem = (name, written, report, feature) =>
    this.wardrobe.find(name, this.itemFoldersFor(name.place.file, written), report, feature);

  /** Beside the file, then those that it names, then the option's and the project's. */
  itemFoldersFor(file: string, written: readonly Located<string>[]): string[] {
    const nearby = isSheetPath(file) ? [] : [pathFrom(file, ITEMS_BESIDE_A_RECIPE)];
    for (const folder of nearby) this.settings.sought.add(folder);
    const own = written.filter(({ place }) => place.file !== this.settings.project?.file);
    const folders = [
      ...nearby.filter(this.host.isFolder),
      ...this.settings.folders(own, this.options.items),
      ...(this.settings.project?.paths("items") ?? []),
    ];
    for (const folder of folders) this.sources.add(folder);
    return folders;
  }
}
