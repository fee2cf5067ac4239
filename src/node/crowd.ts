import { join } from "node:path";
import { type Crowd, memberOf, memberRecipe } from "../crowd/member.ts";
import { checkCrowdRules, readCrowdRules } from "../crowd/rules.ts";
import { type Figure, lineUp, standingFigure } from "../export/line-up.ts";
import { InputError } from "../input/problem.ts";
import { plainText, type TextFile } from "../input/text-file.ts";
import { contactSheet } from "../pixels/contact-sheet.ts";
import { PaletteLock } from "../pixels/lock/palette-lock.ts";
import { buildOne } from "./build-one.ts";
import { isFile, readText, writeFile } from "./files.ts";
import { projectBuild, requireHumanoid } from "./humanoids.ts";
import { writePng } from "./images.ts";
import { Loader, type LoadOptions } from "./loader.ts";
import { Outputs } from "./outputs.ts";
import { packagePath } from "./package-root.ts";
import { pathFrom, pathToWrite, RECIPE_FILE } from "./recipes.ts";
import { bundledBuildNames, humanoidBuildNames } from "./rigs.ts";

export interface CrowdOptions extends LoadOptions {
  readonly count: number;
  readonly seed: string;
  readonly out: string;
  /** A file of crowd rules, laid over the bundled ones. */
  readonly rules?: string;
  /** Make only every `of`th member. The shards 1 to `of`, or 0 to `of` − 1, make up the whole. */
  readonly shard?: { readonly index: number; readonly of: number };
  /** Replace recipes that differ from the crowd's own. */
  readonly force?: boolean;
  /** Write no sheets, as when a project will build them. */
  readonly recipesOnly?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface CrowdResult {
  readonly members: readonly string[];
  readonly overview: string;
}

const OVERVIEW = { members: 256, scale: 3 };

/** Makes a crowd: a folder for each member, with its recipe and its sheets, and one picture of them all. */
export async function makeCrowd(options: CrowdOptions): Promise<CrowdResult> {
  const { count, out, shard = { index: 1, of: 1 } } = options;
  const { poses, items, project, palette } = options;
  const loader = new Loader({ poses, items, project, palette });
  const crowd = await readCrowd(options, loader);
  const isLeftToProject = crowd.rules.slice(1).every(({ templates }) => !templates);
  const fixed = options.template ?? (isLeftToProject ? await projectBuild(loader) : undefined);
  if (options.template !== undefined) await requireHumanoid("crowd", options.template, options);
  const recipeOf = (number: number): TextFile & { name: string } => {
    const member = memberOf(crowd, number);
    const path = join(out, member.name, RECIPE_FILE);
    const isBundled = bundledBuildNames().includes(fixed ?? member.template);
    const template = fixed ?? (isBundled ? member.template : pathFrom(options.rules ?? "", member.template));
    const paths = {
      template: isBundled ? template : pathToWrite(path, template),
      items: options.items && pathToWrite(path, options.items),
    };
    return { name: member.name, path, text: memberRecipe(member, paths) };
  };

  const numbers = Array.from({ length: count }, (_, number) => number);
  const own = numbers.filter((number) => (number + 1) % shard.of === shard.index % shard.of);
  if (!options.force) for (const number of own) refuseToReplace(recipeOf(number));

  const members: string[] = [];
  for (const number of own) {
    const recipe = recipeOf(number);
    const outfit = await loader.load(recipe);
    writeFile(recipe.path, recipe.text);
    if (!options.recipesOnly) await buildOne(recipe.name, outfit, { loader, outputs: new Outputs(out) }, []);
    members.push(recipe.name);
    options.onProgress?.(members.length, own.length);
  }

  // Every shard draws the same overview, so that their outputs together are exactly the whole run's.
  const figures: Figure[] = [];
  for (const number of numbers.slice(0, OVERVIEW.members))
    figures.push(standingFigure(await loader.load(recipeOf(number)), "down_side"));
  const rows = lineUp(figures).map((image) => ({ images: [image] }));
  const overview = join(out, "overview.png");
  writePng(
    overview,
    contactSheet(rows, { scale: OVERVIEW.scale, columns: Math.ceil(Math.sqrt(rows.length * 1.8)) }),
  );
  return { members, overview };
}

async function readCrowd({ seed, rules: path }: CrowdOptions, loader: Loader): Promise<Crowd> {
  const items = loader.wardrobe.all(loader.itemFolders());
  const palette = await loader.palette();
  const rules = [packagePath("assets", "crowd.toml"), ...(path ? [path] : [])].map((file) =>
    readCrowdRules(readText(file)),
  );
  for (const file of rules) checkCrowdRules(file, items, humanoidBuildNames());
  return { seed, rules, items, lock: palette && PaletteLock.of(palette) };
}

function refuseToReplace({ path, text }: TextFile): void {
  if (!isFile(path) || plainText(readText(path)) === text) return;
  const message =
    "this recipe was edited, or is from another crowd; choose another --out, or replace it with --force";
  throw new InputError({ file: path, message });
}
