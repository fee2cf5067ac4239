import { join } from "node:path";
import { groupBy } from "../../base/lists.ts";
import { emptyReport, InputError, inFileOrder, type Problem, type Report } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { BufferPool } from "../../skin/canvas/buffer-pool.ts";
import type { Outfit } from "../../skin/compile.ts";
import { animationNamesOf } from "../../template/steps.ts";
import { fingerprintOf } from "../carried/write.ts";
import type { ImportedFrame } from "../finish/import-file.ts";
import { takeLinked } from "../finish/linked.ts";
import type { Host } from "../host/host.ts";
import { Loader } from "../loading/loader.ts";
import { forgetTemplates } from "../loading/recent-bodies.ts";
import { bundledRecipeNames, bundledRecipePath, recipesByName } from "../loading/recipes.ts";
import { buildProps, isBundledProps, PROPS_FILE, withEngineFiles } from "../props/sets.ts";
import { projectProps, projectRecipes } from "../settings/contents.ts";
import { DEFAULT_OUT, type Project } from "../settings/project.ts";
import { PROJECT_FILE } from "../settings/project-file.ts";
import { Refusal, type WriteOptions } from "../writing/outputs.ts";
import { RECORD_FILE } from "../writing/record.ts";
import type { BuildCache } from "./cache.ts";
import type { BuiltCharacter, CharacterOptions } from "./character.ts";
import { buildOne } from "./character.ts";
import { BuildFolder, PROPS_FOLDER } from "./folder.ts";
import { choiceFor } from "./frames-to-ship.ts";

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
  readonly props: readonly Pick<BuiltCharacter, "name" | "files" | "changed">[];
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

/** What came of making one product. */
interface Made<Built = BuildResult["props"][number]> {
  readonly built: Built;
  readonly warnings: readonly Problem[];
  /** It has something to take in or to refuse, which the next build must look at again. */
  readonly isUnsettled?: boolean;
}

/** Ends the cache's key for the last step of making a character. No name has a line break. */
const DRESSED = "\ndressed";

/** Sorts after every template's key, since taking in another's linked file may yet change these. */
const UNCHANGED = "unchanged";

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
  private readonly host: Host;
  private readonly options: BuildOptions;
  private readonly loader: Loader;
  private readonly project?: Project;
  private readonly folder: BuildFolder;
  private readonly errors: Problem[] = [];
  private readonly warnings: Problem[] = [];
  private readonly refused: string[] = [];
  private readonly painted: ImportedFrame[] = [];
  private readonly animations = new Set<string>();
  private readonly cache?: BuildCache;
  private readonly pool = new BufferPool();
  private gallery?: string;

  constructor(loader: Loader, options: BuildOptions, cache?: BuildCache) {
    this.host = loader.host;
    this.cache = cache;
    this.options = options;
    this.loader = loader;
    this.project = this.loader.settings.project;
    const out = options.out ?? this.project?.out ?? DEFAULT_OUT;
    this.folder = new BuildFolder(this.host, out, { force: options.force, dry: options.check });
    if (this.project && this.host.isSamePath(out, this.project.out)) cache?.open(this.project.file);
  }

  async run(references: readonly string[]): Promise<BuildResult> {
    const { options, loader, folder, project } = this;
    const whole = references.length === 0 ? project : undefined;
    const recipes = recipesByName(this.host, recipesToBuild(references, loader));
    const propSets = whole ? projectProps(whole, loader.settings.sought) : [];
    // A palette that cannot be read is one error, and not one for each recipe.
    await loader.settings.palette();

    const characters = await this.buildCharacters(recipes);
    const props: BuildResult["props"][number][] = [];
    for (const [name, set] of propSets)
      props.push(...(await this.attempt((report) => this.buildPropSet(name, set, report))));
    if (whole && recipes.size > 0 && !options.anims) this.checkAnimationNames(whole);
    const names = [...recipes.keys(), ...[...propSets].map(([name]) => `${PROPS_FOLDER}/${name}`)];
    this.cache?.save((key) => !whole || names.includes(key.replace(DRESSED, "")));

    const removed = characters.length + props.length > 0 ? await this.finishFolder(characters, whole) : [];
    if (options.check)
      this.errors.push(...folder.changes.map(({ file, kind }) => ({ file, message: CHANGE_MESSAGES[kind] })));
    return {
      characters,
      props,
      painted: this.painted,
      gallery: this.gallery,
      removed,
      refused: this.refused,
      errors: inFileOrder(this.errors),
      warnings: inFileOrder([...this.warnings, ...folder.warnings]),
    };
  }

  /** Those who share a template are built together, so that one at a time is in memory. */
  private async buildCharacters(recipes: ReadonlyMap<string, string>): Promise<BuiltCharacter[]> {
    const { loader, cache } = this;
    const keyOf = ([name, path]: readonly [string, string]): string =>
      recipes.size === 1 || cache?.isUnchanged(name) ? UNCHANGED : loader.templateKeyOf(path);
    const groups = groupBy([...recipes], keyOf);
    const built = new Map<string, BuiltCharacter>();
    for (const [turn, key] of [...groups.keys()].sort().entries()) {
      if (turn > 0 && key !== UNCHANGED) forgetTemplates();
      for (const [name, path] of groups.get(key) ?? []) {
        for (const one of await this.attempt((report) => this.buildCharacter(name, path, report)))
          built.set(name, one);
        this.options.onProgress?.(built.size, recipes.size);
      }
    }
    return [...recipes.keys()].flatMap((name) => built.get(name) ?? []);
  }

  private async attempt<T>(job: (report: Report) => Promise<T>): Promise<T[]> {
    const report = emptyReport();
    try {
      return [await job(report)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.errors.push(...error.problems);
      if (error instanceof Refusal) this.refused.push(...error.problems.map(({ file }) => file));
      return [];
    } finally {
      this.warnings.push(...report.warnings);
    }
  }

  /** Makes a product, unless the cache has it. @param asked what it depends on besides what it reads. */
  private async product<T extends Made>(
    key: string,
    name: string,
    asked: unknown,
    make: () => Promise<T>,
  ): Promise<T> {
    const { cache, folder } = this;
    if (!cache) return make();
    const noted = async (): Promise<T> => {
      const made = await make();
      cache.noteOutputs([...made.built.files, join(folder.path, name, RECORD_FILE)]);
      return made;
    };
    const holds = ({ built, isUnsettled }: T): boolean =>
      !isUnsettled && folder.vouchesFor(name, built.files);
    const [made, isReused] = await cache.step(key, [folder.path, asked], noted, holds);
    if (!isReused) return made;
    folder.keep(name, made.built.files);
    return { ...made, built: { ...made.built, changed: [], cached: true } };
  }

  private async buildCharacter(name: string, path: string, report: Report): Promise<BuiltCharacter> {
    const { loader, options } = this;
    const { loader: _, onProgress, force, prune, gallery, ...choices } = options;
    const made = await this.product(name, name, [path, choices, loader.options], async () => {
      const { outfit, isUnsettled } = await this.load(path, report);
      const { built, warnings } = await this.dress(name, outfit);
      const animations = animationNamesOf(outfit.template.animations);
      return { built, warnings: [...report.warnings.splice(0), ...warnings], animations, isUnsettled };
    });
    report.warnings.push(...made.warnings);
    for (const animation of made.animations) this.animations.add(animation);
    return made.built;
  }

  private async load(path: string, report: Report): Promise<{ outfit: Outfit; isUnsettled: boolean }> {
    const { loader } = this;
    const load = (): Promise<Outfit> => loader.load(path, report, (one) => this.choicesFor(one));
    const loaded = await load();
    // A frame that cannot be taken fails the build, but the rest of the character is still made.
    const { stored, errors, warnings } = await takeLinked(loaded.recipe, loader, this.options.check);
    this.painted.push(...stored);
    this.errors.push(...errors);
    report.warnings.push(...warnings);
    const outfit = stored.length > 0 ? await load() : loaded;
    // Loading has warned of these.
    for (const problem of this.options.check ? outfit.unplaced : [])
      this.errors.push(...report.warnings.splice(report.warnings.indexOf(problem), 1));
    return { outfit, isUnsettled: stored.length + errors.length > 0 };
  }

  /** A change that leaves an outfit as it was, such as to a comment or to the project's other keys, dresses nothing. */
  private dress(name: string, outfit: Outfit): Promise<Made<BuiltCharacter>> {
    const { host, loader, folder, pool } = this;
    const choices = this.choicesFor(outfit);
    const make = async (): Promise<Made<BuiltCharacter>> => {
      const warnings: Problem[] = [];
      pool.reset();
      return {
        built: await buildOne(name, outfit, { ...choices, loader, folder, pool }, warnings),
        warnings,
      };
    };
    const sources = this.cache && loader.sourcesOf(outfit);
    // Nothing but its files says what the user's own template draws.
    if (!sources?.template.isBundled) return make();
    const cells = loader.sheetOf(outfit.recipe)?.carried.cells;
    return this.product(
      name + DRESSED,
      name,
      [fingerprintOf(host, outfit, sources), cells, outfit.recipe.path, choices],
      make,
    );
  }

  private choicesFor(outfit: Outfit): CharacterOptions {
    const { formats, export: usual = {} } = this.project?.keys ?? {};
    const { options } = this;
    return {
      formats: options.formats ?? formats,
      ...choiceFor(outfit, this.loader, options),
      scale: options.scale ?? usual.scale,
      padding: options.padding ?? usual.padding,
      extrude: options.extrude ?? usual.extrude,
      pack: options.pack ?? usual.pack,
      zip: options.zip ?? usual.zip,
      recipe: options.recipe ?? usual.recipe,
    };
  }

  private checkAnimationNames(project: Project): void {
    if (this.errors.length > 0) return;
    for (const { value, place } of project.written("export", "anims")) {
      if (!this.animations.has(value))
        this.errors.push({ ...place, message: unknownName("animation", value, this.animations) });
    }
  }

  private async buildPropSet(
    name: string,
    set: string,
    report: Report,
  ): Promise<BuildResult["props"][number]> {
    const { host, loader, folder } = this;
    const place = `${PROPS_FOLDER}/${name}`;
    const formats = this.options.formats ?? this.project?.keys.formats;
    const made = await this.product(place, place, [set, formats, loader.options], async () => {
      loader.sources.add(set);
      const atlas = buildProps(host, set, await loader.settings.palette());
      const { files, warnings } = await withEngineFiles(host, set, atlas, formats);
      const source = isBundledProps(host, set) ? undefined : join(set, PROPS_FILE);
      const changed = folder.put({ name: place, files, source });
      return {
        built: { name, files: files.map((file) => join(folder.path, place, file.name)), changed },
        warnings,
      };
    });
    report.warnings.push(...made.warnings);
    return made.built;
  }

  /** Writes the index and the list, and returns the files that were deleted. */
  private async finishFolder(
    characters: readonly BuiltCharacter[],
    whole: Project | undefined,
  ): Promise<string[]> {
    const { options, loader, folder, project } = this;
    const names = characters.map(({ name }) => name);
    await this.attempt(async () => folder.putIndex(names, whole !== undefined && this.errors.length === 0));
    // A check has written no sheets, so the page can be known only if they are all up to date.
    const hasGallery = options.gallery || (whole !== undefined && !options.prune && folder.hasGallery);
    if (hasGallery && names.length > 0 && !(options.check && folder.changes.length > 0))
      for (const page of await this.attempt(async () => folder.putGallery(names)))
        if (options.gallery) this.gallery = page;

    // After an error there is no telling which files are still wanted.
    const isPruning = options.prune === true && !options.check;
    const leftOver =
      this.errors.length === 0 ? folder.leftOvers(whole !== undefined, loader.sources, isPruning) : [];
    if (whole || (project && this.host.isSamePath(project.out, folder.path))) folder.putList();
    if (isPruning) return leftOver;
    for (const file of leftOver)
      (options.check ? this.errors : this.warnings).push({ file, message: LEFT_OVER });
    return [];
  }
}
