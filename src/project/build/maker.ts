import { join } from "node:path";
import { groupBy } from "../../base/lists.ts";
import { emptyReport, type Problem, type Report } from "../../base/problem.ts";
import { BufferPool } from "../../skin/canvas/buffer-pool.ts";
import type { Outfit } from "../../skin/compile.ts";
import { animationNamesOf } from "../../template/steps.ts";
import { fingerprintOf } from "../carried/write.ts";
import { takeLinked } from "../finish/linked.ts";
import type { Loader } from "../loading/loader.ts";
import { forgetTemplates } from "../loading/recent-bodies.ts";
import { buildProps, isBundledProps, PROPS_FILE, withEngineFiles } from "../props/sets.ts";
import { RECORD_FILE } from "../writing/record.ts";
import { type Attempt, attempt, type Findings } from "./attempt.ts";
import type { BuildCache } from "./cache.ts";
import { type BuiltCharacter, buildOne, type CharacterOptions } from "./character.ts";
import { type BuildFolder, PROPS_FOLDER } from "./folder.ts";
import { choiceFor } from "./frames-to-ship.ts";

export type BuiltPropSet = Pick<BuiltCharacter, "name" | "files" | "changed">;

type MakerOptions = CharacterOptions & { readonly check?: boolean };

/** What came of making one product, as the cache keeps it. */
interface Made<Built = BuiltPropSet> {
  readonly built: Built;
  readonly warnings: readonly Problem[];
  /** It had a linked file's edits to take in or to refuse, so the next build must look at it again. */
  readonly isUnsettled?: boolean;
}

/** Ends the cache's key for the last step of making a character. No name has a line break. */
const DRESSED = "\ndressed";

/** Makes the products of one build, a character or a set of props each, except those that the cache has. */
export class ProductMaker {
  /** Every animation that one of the characters has. */
  readonly animations = new Set<string>();
  private readonly loader: Loader;
  private readonly folder: BuildFolder;
  private readonly options: MakerOptions;
  private readonly cache?: BuildCache;
  private readonly pool = new BufferPool();

  /** @param options the cache tells one request from another by all of these. */
  constructor(loader: Loader, folder: BuildFolder, options: MakerOptions, cache?: BuildCache) {
    this.loader = loader;
    this.folder = folder;
    this.options = options;
    this.cache = cache;
  }

  /** @param recipes paths by name. They are made in another order, but the results are in this one. */
  async characters(
    recipes: ReadonlyMap<string, string>,
    onProgress?: (done: number, total: number) => void,
  ): Promise<Attempt<BuiltCharacter>[]> {
    const isCached = (name: string, path: string): boolean =>
      this.cache?.isUpToDate(name, [this.folder.path, this.askedOf(path)]) ?? false;
    const { cached = [], due = [] } = Object.fromEntries(
      groupBy([...recipes], ([name, path]) => (isCached(name, path) ? "cached" : "due")),
    );
    const prepared = new Map<string, Attempt<string>>();
    for (const [name, path] of due.length > 1 ? due : [])
      prepared.set(name, await attempt(this.folder, (found) => this.prepare(path, found)));
    const groups = groupBy(due, ([name]) => prepared.get(name)?.result ?? "");
    const attempts = new Map<string, Attempt<BuiltCharacter>>();
    let done = 0;
    const make = async (group: readonly (readonly [string, string])[] = []): Promise<void> => {
      for (const [name, path] of group) {
        const one = await attempt(this.folder, (found) => this.character(name, path, found));
        // Errors are found again.
        const { painted = [], warnings = [] } = prepared.get(name) ?? {};
        one.painted.unshift(...painted);
        one.warnings.unshift(...warnings);
        attempts.set(name, one);
        if (one.result) done++;
        onProgress?.(done, recipes.size);
      }
    };
    for (const [index, turn] of [...groups.keys()].sort().entries()) {
      // So that one template at a time is in memory.
      if (index > 0) forgetTemplates();
      await make(groups.get(turn));
    }
    // Last, since taking in another's linked file may yet change these.
    await make(cached);
    return [...recipes.keys()].flatMap((name) => attempts.get(name) ?? []);
  }

  propSet(name: string, set: string): Promise<Attempt<BuiltPropSet>> {
    const { loader, folder } = this;
    const { host } = loader;
    const place = placeOfProps(name);
    const formats = this.options.formats ?? loader.settings.project?.keys.formats;
    return attempt(folder, async (found) => {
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
      found.warnings.push(...made.warnings);
      return made.built;
    });
  }

  /** @param only the names of all the characters and sets of props that there are, if those are known. */
  saveCache(only?: { characters: Iterable<string>; props: Iterable<string> }): void {
    const names = only && new Set([...only.characters, ...[...only.props].map(placeOfProps)]);
    this.cache?.save((key) => names?.has(key.replace(DRESSED, "")) ?? true);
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

  /** Returns the key of a recipe's template. It takes in linked files, whose edits others may share, before any is dressed. */
  private async prepare(path: string, found: Findings): Promise<string> {
    const { loader } = this;
    const recipe = loader.readLineage(loader.read(path), emptyReport());
    const edits = this.options.check ? undefined : await takeLinked(recipe, loader);
    if (edits?.stored.length) {
      found.painted.push(...edits.stored);
      found.warnings.push(...edits.warnings);
    }
    return loader.templateKeyOf(recipe);
  }

  private askedOf(path: string): unknown {
    return [path, this.options, this.loader.options];
  }

  private async character(name: string, path: string, found: Findings): Promise<BuiltCharacter> {
    const made = await this.product(name, name, this.askedOf(path), async () => {
      const { outfit, isUnsettled } = await this.load(path, found);
      const { built, warnings } = await this.dress(name, outfit);
      const animations = animationNamesOf(outfit.template.animations);
      return { built, warnings: [...found.warnings.splice(0), ...warnings], animations, isUnsettled };
    });
    found.warnings.push(...made.warnings);
    for (const animation of made.animations) this.animations.add(animation);
    return made.built;
  }

  private async load(path: string, found: Findings): Promise<{ outfit: Outfit; isUnsettled: boolean }> {
    const { loader } = this;
    const { check } = this.options;
    // Loading throws its errors.
    const report: Report = { errors: [], warnings: found.warnings, notes: [] };
    const load = (): Promise<Outfit> => loader.load(path, report, (one) => this.choicesFor(one));
    const loaded = await load();
    // A frame that cannot be taken fails the build, but the rest of the character is still made.
    const { stored, errors, warnings } = await takeLinked(loaded.recipe, loader, check);
    found.painted.push(...stored);
    found.errors.push(...errors);
    found.warnings.push(...warnings);
    const outfit = stored.length > 0 ? await load() : loaded;
    // Loading has warned of these, but they fail a check.
    for (const problem of check ? outfit.unplaced : [])
      found.errors.push(...found.warnings.splice(found.warnings.indexOf(problem), 1));
    return { outfit, isUnsettled: stored.length + errors.length > 0 };
  }

  /** A change that leaves an outfit as it was, such as to a comment or to the project's other keys, dresses nothing. */
  private dress(name: string, outfit: Outfit): Promise<Made<BuiltCharacter>> {
    const { loader, folder, pool } = this;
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
      [fingerprintOf(loader.host, outfit, sources), cells, outfit.recipe.path, choices],
      make,
    );
  }

  private choicesFor(outfit: Outfit): CharacterOptions {
    const { formats, export: usual = {} } = this.loader.settings.project?.keys ?? {};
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
}

function placeOfProps(name: string): string {
  return `${PROPS_FOLDER}/${name}`;
}
