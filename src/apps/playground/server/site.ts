import { setImmediate } from "node:timers/promises";
import { InputError, type Problem, type Report, reportOf } from "../../../base/problem.ts";
import type { OutputFile } from "../../../export/job.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { bundledPage } from "../../../hosts/node/page.ts";
import { findRecipe } from "../../../project/loading/find-recipe.ts";
import { isSceneFile } from "../../../project/loading/folder-kinds.ts";
import { Loader } from "../../../project/loading/loader.ts";
import { bundledCharacterNames, bundledRecipePath, recipesByName } from "../../../project/loading/recipes.ts";
import { propsOfScene } from "../../../project/props/scenes.ts";
import { findProps } from "../../../project/props/sets.ts";
import type { LoadOptions } from "../../../project/settings/settings.ts";
import { SITE_FILES, type SiteFolder, type SiteManifest } from "../scene/site.ts";
import { animalFiles } from "./animals.ts";
import { playerFiles, playerLoader } from "./cast.ts";
import { animalFolders, builtFolder, type CharacterFolder, digest, filesIn } from "./folders.ts";
import { BUNDLED_PROPS, type BuiltStage, buildStage, fallbackStage, publishedStage } from "./stage.ts";
import { StockCast, stockRevision } from "./stock-cast.ts";

export interface PlayOptions extends LoadOptions {
  /** A folder of props, or a bundled set's name. */
  readonly props?: string;
  readonly scene?: string;
  /** Where the site is published. It then holds only what its scene and the project's game show. */
  readonly out?: string;
}

/** A part of the site that is built on its own. It returns the files and folders that it was made from. */
export type SitePart = () => Promise<string[]>;

/** The playground's files, in memory. A part that fails to build keeps the files that it last had. */
export class PlaySite {
  readonly parts: readonly SitePart[];
  private readonly options: PlayOptions;
  private readonly page = bundledPage("playground");
  private readonly reports = new Map<string, Report>();
  /** In the order given, with a gap for one that has never built. */
  private readonly own: (CharacterFolder | undefined)[] = [];
  private stock: StockCast;
  private extras: readonly CharacterFolder[] = [];
  private animals: readonly CharacterFolder[] = [];
  private stage?: BuiltStage;

  /** @throws InputError if a recipe, the props or the scene cannot be found. */
  constructor(references: readonly string[], options: PlayOptions) {
    // With no recipes, the load options are meant for the bundled cast, which is then watched like any other.
    const { template, camera, poses, items, paintings } = options;
    const isCastAltered = [template, camera, poses, items, paintings].some(Boolean);
    const cast = isCastAltered
      ? bundledCharacterNames(nodeHost).map((name) => bundledRecipePath(nodeHost, name))
      : [];
    const recipes = [
      ...recipesByName(
        nodeHost,
        (references.length > 0 ? references : cast).map((one) => findRecipe(nodeHost, one, options)),
      ),
    ];
    const props = options.props === undefined ? undefined : findProps(nodeHost, options.props);

    if (options.scene !== undefined && !nodeHost.isFile(options.scene))
      throw new InputError({ file: options.scene, message: "there is no such scene file" });
    for (const [, file] of recipes)
      if (isSceneFile(nodeHost, file))
        throw new InputError({ file, message: "this is a scene, not a recipe; give it with --scene" });
    this.options = options;
    // Until the palette has been read, which may fail, someone must stand under the errors.
    this.stock = new StockCast(this.plainLoader(false), "");
    this.parts = [
      () => this.buildStage(props),
      ...recipes.map(
        ([name, path], index) =>
          () =>
            this.buildCharacter(name, path, index),
      ),
    ];
  }

  get errors(): Problem[] {
    return [...this.reports.values()].flatMap(({ errors }) => errors);
  }

  get warnings(): Problem[] {
    return [...this.reports.values()].flatMap(({ warnings }) => warnings);
  }

  /** @param events where a server pushes its news. */
  manifest(events?: string): SiteManifest {
    const own = this.own.filter((folder) => folder !== undefined);
    const listed = (folders: readonly SiteFolder[]): SiteFolder[] =>
      folders.map(({ path, revision }) => ({ path, revision }));
    const players = listed(this.players);
    const guests = listed(own.slice(1));
    const extras = listed(this.extras);
    const animals = listed(this.animals);
    const revision = digest([
      JSON.stringify([players, guests, extras, animals]),
      ...(this.stage?.files ?? []).map(({ content }) => content),
    ]);
    return { events, revision, players, guests, extras, animals };
  }

  async find(path: string, events?: string): Promise<OutputFile["content"] | undefined> {
    const folder = this.folders.find((other) => path.startsWith(`${other.path}/`));
    const files = folder ? await filesIn(folder) : this.rootFiles(events);
    return files.find(({ name }) => name === path)?.content;
  }

  async allFiles(): Promise<OutputFile[]> {
    const files = this.rootFiles();
    for (const folder of this.folders) files.push(...(await filesIn(folder)));
    return files;
  }

  /** Makes what a page asks for first, while its reader is still opening it. */
  async warmUp(): Promise<void> {
    for (const { files } of [this.players[0], ...this.extras]) {
      await setImmediate();
      await files();
    }
  }

  /** The only animations that may be shown, if any are left out. On the author's own machine, none is. */
  private animsOf({ settings }: Loader): readonly string[] | undefined {
    return this.options.out === undefined ? undefined : settings.project?.keys.export?.anims;
  }

  /** A character of the user's takes the place of a bundled one of the same name. */
  private get players(): CharacterFolder[] {
    const own = this.own.filter((folder) => folder !== undefined);
    const taken = own.map(({ path }) => path.toLowerCase());
    return [...own, ...this.stock.players.filter(({ path }) => !taken.includes(path))];
  }

  private get folders(): CharacterFolder[] {
    return [...this.players, ...this.extras, ...new Set(this.animals)];
  }

  private rootFiles(events?: string): OutputFile[] {
    const manifest = { name: SITE_FILES.manifest, content: `${JSON.stringify(this.manifest(events))}\n` };
    return [...this.page, ...(this.stage?.files ?? []), manifest];
  }

  private async buildStage(givenProps: string | undefined): Promise<string[]> {
    const { scene } = this.options;
    const loader = this.plainLoader();
    for (const path of [scene, givenProps]) if (path !== undefined) loader.sources.add(path);
    await this.reporting("stage", async (report) => {
      const palette = await loader.palette();
      const anims = this.animsOf(loader);
      const revision = stockRevision(loader, palette);
      if (revision !== this.stock.revision) this.stock = new StockCast(loader, revision, anims);

      const props = givenProps ?? (scene === undefined ? BUNDLED_PROPS : propsOfScene(loader, scene));
      loader.sources.add(props);
      const stage = buildStage(props, scene, palette);
      report.warnings.push(...stage.warnings);
      this.animals = animalFolders(await animalFiles(stage, loader, anims, report));
      this.stage = this.options.out === undefined ? stage : publishedStage(stage, props, palette, anims);
    });
    // Broken from the start, it still needs something to show its errors over.
    this.stage ??= fallbackStage();
    this.extras = this.stock.extrasFor(this.stage.scene);
    return loader.watched;
  }

  /** For those whom the options do not dress. They still keep to the palette. */
  private plainLoader(palette = this.options.palette): Loader {
    return new Loader(nodeHost, { project: this.options.project, palette });
  }

  private async buildCharacter(name: string, path: string, index: number): Promise<string[]> {
    const loader = playerLoader(this.options);
    await this.reporting(`characters/${name}`, async (report) => {
      this.own[index] = builtFolder(
        `characters/${name}`,
        await playerFiles(path, loader, this.animsOf(loader), report),
      );
    });
    return [path, ...loader.watched];
  }

  private async reporting(part: string, build: (report: Report) => Promise<void>): Promise<void> {
    this.reports.set(part, await reportOf(build));
  }
}
