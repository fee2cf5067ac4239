import { InputError, inFileOrder, type Problem, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { ImportedFrame } from "../finish/import-file.ts";
import type { Host } from "../host/host.ts";
import { Loader } from "../loading/loader.ts";
import { bundledRecipeNames, bundledRecipePath, recipesByName } from "../loading/recipes.ts";
import { projectProps, projectRecipes } from "../settings/contents.ts";
import { DEFAULT_OUT, type Project } from "../settings/project.ts";
import { PROJECT_FILE } from "../settings/project-file.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import { type Attempt, attempt, type Findings } from "./attempt.ts";
import type { BuildCache } from "./cache.ts";
import type { BuiltCharacter, CharacterOptions } from "./character.ts";
import { BuildFolder } from "./folder.ts";
import { type BuiltPropSet, ProductMaker } from "./maker.ts";

/** What is not given here comes from the loader's project. */
export interface BuildOptions extends CharacterOptions, WriteOptions {
  readonly out?: string;
  /**
   * Write nothing, and report as errors the outputs that are missing, stale or left over, linked files' edits, and
   * paintings that cannot be placed.
   */
  readonly check?: boolean;
  /** Delete the outputs that are left over: the project's, or those of the recipes that are named. */
  readonly prune?: boolean;
  /** Also write a page that shows the characters in motion. */
  readonly gallery?: boolean;
  readonly loader?: Loader;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface BuildResult {
  readonly characters: readonly BuiltCharacter[];
  readonly props: readonly BuiltPropSet[];
  /** The frames that were taken in from linked Aseprite files. */
  readonly painted: readonly ImportedFrame[];
  /** The page that `gallery` asked for. */
  readonly gallery?: string;
  /** The left-over files that were deleted. */
  readonly removed: readonly string[];
  /** The files that are not ours and stood in the way. Each has an error, and `force` would replace them. */
  readonly refused: readonly string[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const CHANGE_MESSAGES = {
  missing: "missing: `spriteskin build` would write it",
  stale: "stale: `spriteskin build` would change it",
};
const LEFT_OVER = "left over: an earlier build made it, and this one does not; `build --prune` deletes it";

/**
 * Builds recipes, each into a folder of its name under `out`. With none, it builds the project, or else the
 * bundled cast. A recipe with errors writes nothing and does not stop the others.
 */
export async function build(
  host: Host,
  references: readonly string[],
  options: BuildOptions = {},
): Promise<BuildResult> {
  return new Build(options.loader ?? new Loader(host), options).run(references);
}

/** As `build`, but skips what is up to date. @param options has a loader that the cache gave. */
export function rebuild(
  cache: BuildCache,
  references: readonly string[],
  options: BuildOptions & { loader: Loader },
): Promise<BuildResult> {
  // A check is asked for the whole truth, and may write nothing.
  return new Build(options.loader, options, options.check ? undefined : cache).run(references);
}

/** The recipes that a build of these references takes. */
function recipesToBuild(
  references: readonly string[],
  { host, settings, sources, options, recipes }: Loader,
): string[] {
  if (references.length > 0) return references.map((reference) => recipes.given(reference));
  const { project } = settings;
  if (!project && options.project !== undefined)
    throw new InputError({ file: options.project, message: `there is no ${PROJECT_FILE} in or above it` });
  return project
    ? projectRecipes(project, sources)
    : bundledRecipeNames(host).map((name) => bundledRecipePath(host, name));
}

class Build {
  private readonly options: BuildOptions;
  private readonly loader: Loader;
  private readonly folder: BuildFolder;
  /** The folder is the project's own `out`. */
  private readonly isUsualFolder: boolean;
  private readonly maker: ProductMaker;
  /** In the order in which they are told of. */
  private readonly attempts: Attempt<unknown>[] = [];

  constructor(loader: Loader, options: BuildOptions, cache?: BuildCache) {
    const { host, settings } = loader;
    const { project } = settings;
    const { loader: _, onProgress, force, prune, gallery, ...choices } = options;
    const out = options.out ?? project?.out ?? DEFAULT_OUT;
    this.options = options;
    this.loader = loader;
    this.folder = new BuildFolder(host, out, { force, dry: options.check });
    this.isUsualFolder = project !== undefined && host.isSamePath(out, project.out);
    this.maker = new ProductMaker(loader, this.folder, choices, cache);
    if (project && this.isUsualFolder) cache?.open(project.file);
  }

  async run(references: readonly string[]): Promise<BuildResult> {
    const { options, loader, maker, attempts } = this;
    const whole = references.length === 0 ? loader.settings.project : undefined;
    const recipes = recipesByName(loader.host, recipesToBuild(references, loader));
    const propSets = whole ? projectProps(whole, loader.settings.sought) : new Map<string, string>();
    // A palette that cannot be read is one error, and not one for each recipe.
    await loader.settings.palette();

    const characters = this.resultsOf(await maker.characters(recipes, options.onProgress));
    const props: BuiltPropSet[] = [];
    for (const [name, set] of propSets) props.push(...this.resultsOf([await maker.propSet(name, set)]));
    if (whole && recipes.size > 0 && !options.anims && !this.hasFailed)
      await this.step(() => this.checkAnimationNames(whole));
    maker.saveCache(whole && { characters: recipes.keys(), props: propSets.keys() });

    const names = characters.map(({ name }) => name);
    const { gallery, removed = [] } =
      names.length + props.length > 0 ? await this.finishFolder(names, whole !== undefined) : {};
    const outOfDate = (options.check ? attempts : [])
      .flatMap(({ changes }) => changes)
      .map(({ file, kind }) => ({ file, message: CHANGE_MESSAGES[kind] }));
    return {
      characters,
      props,
      painted: attempts.flatMap(({ painted }) => painted),
      gallery,
      removed,
      refused: attempts.flatMap(({ refused }) => refused),
      errors: inFileOrder([...attempts.flatMap(({ errors }) => errors), ...outOfDate]),
      warnings: inFileOrder(attempts.flatMap(({ warnings }) => warnings)),
    };
  }

  private get hasFailed(): boolean {
    return this.attempts.some(({ errors }) => errors.length > 0);
  }

  /** Keeps what the attempts have to tell. */
  private resultsOf<Result>(attempts: readonly Attempt<Result>[]): Result[] {
    this.attempts.push(...attempts);
    return attempts.flatMap(({ result }) => (result === undefined ? [] : [result]));
  }

  private async step<Result>(work: (found: Findings) => Result): Promise<Result | undefined> {
    return this.resultsOf([await attempt(this.folder, work)]).at(0);
  }

  private checkAnimationNames(project: Project): void {
    const { animations } = this.maker;
    throwIfAny(
      project
        .written("export", "anims")
        .filter(({ value }) => !animations.has(value))
        .map(({ value, place }) => ({ ...place, message: unknownName("animation", value, animations) })),
    );
  }

  /** Writes the index, the gallery and the list, and deletes or tells of what is left over. */
  private async finishFolder(names: readonly string[], isWhole: boolean): Promise<Partial<BuildResult>> {
    const { options, loader, folder } = this;
    const isPruning = options.prune === true && !options.check;
    await this.step(() => folder.putIndex(names, isWhole && !this.hasFailed));
    const gallery = await this.step(() => this.putGallery(names, isWhole && !this.hasFailed));
    const removed = await this.step(({ errors, warnings }) => {
      // After an error there is no telling which files are still wanted.
      const leftOver = this.hasFailed ? [] : folder.leftOvers(isWhole, loader.sources, isPruning);
      if (isPruning) return leftOver;
      for (const file of leftOver) (options.check ? errors : warnings).push({ file, message: LEFT_OVER });
      return [];
    });
    if (isWhole || this.isUsualFolder) await this.step(() => folder.putList());
    return { gallery, removed };
  }

  /**
   * Returns the page's path, if it was asked for. One that an earlier build wrote is kept up to date unasked.
   * @param areAll no other character is wanted any more.
   */
  private putGallery(names: readonly string[], areAll: boolean): string | undefined {
    const { options, folder } = this;
    // A check has written no sheets, so the page can be known only if they are all up to date.
    const isUnknown = options.check && this.attempts.some(({ changes }) => changes.length > 0);
    if (names.length === 0 || isUnknown) return undefined;
    if (options.gallery) return folder.putGallery(names);
    // Pruning deletes it instead.
    if (folder.hasGallery && !(areAll && options.prune)) folder.putGallery(names, { keepsOthers: !areAll });
    return undefined;
  }
}
