import { join, resolve } from "node:path";
import { emptyReport, InputError, inFileOrder, type Problem, type Report } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import type { Outfit } from "../../skin/compile.ts";
import { removeFile } from "../files.ts";
import { Loader } from "../loader.ts";
import { projectProps, projectRecipes } from "../project/contents.ts";
import { DEFAULT_OUT, PROJECT_FILE, type Project } from "../project/project.ts";
import { buildProps, withTiledFiles } from "../props.ts";
import { bundledRecipeNames, bundledRecipePath, findRecipe, recipesByName } from "../recipes.ts";
import { type BuiltCharacter, buildOne, type CharacterOptions, linkedFileOf } from "./character.ts";
import type { BuildMemory } from "./memory.ts";
import { type Change, Outputs } from "./outputs.ts";

/** What is not given here comes from the loader's project. */
export interface BuildOptions extends CharacterOptions {
  readonly out?: string;
  /** Write nothing, and report as errors the outputs that are missing, stale or left over. */
  readonly check?: boolean;
  /** Delete the project's outputs that are left over. */
  readonly prune?: boolean;
  readonly loader?: Loader;
  readonly memory?: BuildMemory;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface BuildResult {
  readonly characters: readonly BuiltCharacter[];
  readonly props: readonly Pick<BuiltCharacter, "name" | "files" | "changed">[];
  /** The left-over files that were deleted. */
  readonly removed: readonly string[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const PROPS_FOLDER = "props";
const INDEX_FILE = "index.json";
const CHANGE_MESSAGES: Record<Change["kind"], string> = {
  missing: "missing: `spriteskin build` would write it",
  stale: "stale: `spriteskin build` would change it",
};
const LEFT_OVER = "left over: the project no longer makes it; `spriteskin build --prune` deletes it";

/**
 * Builds recipes, each into a folder of its name under `out`. With none, it builds the project, or else the
 * bundled cast. A recipe with errors writes nothing and does not stop the others.
 */
export async function build(references: readonly string[], options: BuildOptions = {}): Promise<BuildResult> {
  return new Build(options).run(references);
}

/** The recipes that a build of these references takes. */
export function recipesToBuild(
  references: readonly string[],
  { settings, sources, options }: Loader,
): string[] {
  if (references.length > 0) return references.map(findRecipe);
  const { project } = settings;
  if (!project && options.project !== undefined)
    throw new InputError({ file: options.project, message: `there is no ${PROJECT_FILE} in or above it` });
  return project ? projectRecipes(project, sources) : bundledRecipeNames().map(bundledRecipePath);
}

class Build {
  private readonly options: BuildOptions;
  private readonly loader: Loader;
  private readonly project?: Project;
  private readonly outputs: Outputs;
  private readonly errors: Problem[] = [];
  private readonly warnings: Problem[] = [];
  /** The Aseprite files that people paint in, which may once have been outputs. */
  private readonly linked = new Set<string>();
  private readonly animations = new Set<string>();

  constructor(options: BuildOptions) {
    this.options = options;
    this.loader = options.loader ?? new Loader();
    this.project = this.loader.settings.project;
    this.outputs = new Outputs(options.out ?? this.project?.out ?? DEFAULT_OUT, options.check);
  }

  async run(references: readonly string[]): Promise<BuildResult> {
    const { options, loader, outputs, project } = this;
    const whole = references.length === 0 ? project : undefined;
    const recipes = recipesByName(recipesToBuild(references, loader));
    const propSets = whole ? projectProps(whole) : [];
    // A palette that cannot be read is one error, and not one for each recipe.
    await loader.settings.palette();

    const characters: BuiltCharacter[] = [];
    for (const [name, path] of recipes) {
      characters.push(...(await this.attempt((report) => this.buildCharacter(name, path, report))));
      options.onProgress?.(characters.length, recipes.size);
    }
    const props: BuildResult["props"][number][] = [];
    for (const [name, folder] of propSets)
      props.push(...(await this.attempt((report) => this.buildPropSet(name, folder, report))));
    if (whole && recipes.size > 0 && !options.anims) this.checkAnimationNames(whole);

    const removed = characters.length + props.length > 0 ? this.finishFolder(characters, whole) : [];
    if (options.check)
      this.errors.push(
        ...outputs.changes.map(({ file, kind }) => ({ file, message: CHANGE_MESSAGES[kind] })),
      );
    return {
      characters,
      props,
      removed,
      errors: inFileOrder(this.errors),
      warnings: inFileOrder(this.warnings),
    };
  }

  private async attempt<T>(job: (report: Report) => Promise<T>): Promise<T[]> {
    const report = emptyReport();
    try {
      return [await job(report)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.errors.push(...error.problems);
      return [];
    } finally {
      this.warnings.push(...report.warnings);
    }
  }

  private async buildCharacter(name: string, path: string, report: Report): Promise<BuiltCharacter> {
    const { loader, outputs } = this;
    const outfit = await loader.load(path, report);
    const linked = linkedFileOf(outfit.recipe);
    if (linked) this.linked.add(resolve(linked));
    const buildIt = this.options.memory?.buildOne ?? buildOne;
    return buildIt(name, outfit, { ...this.choicesFor(outfit), loader, outputs }, report.warnings);
  }

  private choicesFor({ template }: Outfit): CharacterOptions {
    const { formats, export: usual = {} } = this.project?.keys ?? {};
    const known = template.animations.flatMap(({ name, aliases }) => [name, ...aliases]);
    for (const name of known) this.animations.add(name);
    // One list serves people and animals, so each takes what it has. With none of them, it is told so.
    const shared = usual.anims?.filter((name) => known.includes(name));
    const { options } = this;
    return {
      formats: options.formats ?? formats,
      anims: options.anims ?? (shared?.length === 0 ? usual.anims : shared),
      facings: options.facings ?? usual.facings,
      scale: options.scale ?? usual.scale,
      padding: options.padding ?? usual.padding,
      extrude: options.extrude ?? usual.extrude,
      pack: options.pack ?? usual.pack,
      zip: options.zip ?? usual.zip,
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
    folder: string,
    report: Report,
  ): Promise<BuildResult["props"][number]> {
    const { loader, outputs } = this;
    loader.sources.add(folder);
    const atlas = buildProps(folder, await loader.settings.palette());
    const formats = this.options.formats ?? this.project?.keys.formats;
    const { files, warnings } = formats?.includes("tiled") ? await withTiledFiles(folder, atlas) : atlas;
    report.warnings.push(...warnings);
    const made = files.map((file) => ({ ...file, name: `${PROPS_FOLDER}/${name}/${file.name}` }));
    return { name, files: made.map((file) => join(outputs.folder, file.name)), changed: outputs.put(made) };
  }

  /** Writes the index and the record, and returns the files that were deleted. */
  private finishFolder(characters: readonly BuiltCharacter[], whole: Project | undefined): string[] {
    const { options, outputs, project } = this;
    const built = characters.map(({ name }) => name);
    // After an error there is no telling which files the project still makes.
    const isComplete = whole !== undefined && this.errors.length === 0;
    const names = [...new Set([...built, ...(isComplete ? [] : outputs.characters())])].sort();
    const ordered = names.toSorted((a, b) => Number(b === "template") - Number(a === "template"));
    outputs.put([{ name: INDEX_FILE, content: `${JSON.stringify(ordered)}\n` }]);
    if (!whole && (!project || resolve(project.out) !== resolve(outputs.folder))) return [];

    const pathOf = (name: string): string => join(outputs.folder, name);
    const earlier = outputs.earlier().filter((name) => !this.linked.has(resolve(pathOf(name))));
    const leftOver = isComplete ? earlier.map(pathOf) : [];
    const isPruning = isComplete && options.prune && !options.check;
    outputs.putRecord(isPruning ? [] : earlier);
    if (isPruning) {
      for (const file of leftOver) removeFile(file);
      return leftOver;
    }
    (options.check ? this.errors : this.warnings).push(
      ...leftOver.map((file) => ({ file, message: LEFT_OVER })),
    );
    return [];
  }
}
