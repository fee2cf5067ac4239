import { emptyReport, type Place, type Problem, type Report, throwIfAny } from "../../base/problem.ts";
import { parseToml } from "../../base/toml.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Choose, Loader } from "../loading/loader.ts";
import { pathFrom } from "../loading/recipes.ts";
import type { ImportedFrame } from "./import-file.ts";

/** An Aseprite file, and the recipe whose `linked` key names it. */
interface LinkedFile {
  readonly file: string;
  readonly place: Place;
}

export interface LinkedEdits {
  /** The frames that were stored. */
  readonly stored: readonly ImportedFrame[];
  /** Why others could not be, such as a conflict. */
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/**
 * Takes in what has been saved in a recipe's linked file, and in its parents', since they were last imported.
 * @param dry write nothing, and report each file that has edits as an error.
 */
export async function takeLinked(recipe: Recipe, loader: Loader, dry = false): Promise<LinkedEdits> {
  const edits = { stored: [] as ImportedFrame[], errors: [] as Problem[], warnings: [] as Problem[] };
  for (const link of linksOf(recipe, loader)) {
    loader.sources.add(link.file);
    if (!loader.host.isFile(link.file)) {
      const message = `there is no file \`${link.file}\`, so nothing is taken from it; export it again, or remove \`linked\``;
      edits.warnings.push({ ...link.place, message });
      continue;
    }
    const { importLinked } = await import("./import-linked.ts");
    const { stored, errors, warnings } = await importLinked(link, loader, dry);
    edits.stored.push(...stored);
    edits.errors.push(...errors);
    edits.warnings.push(...warnings);
  }
  return edits;
}

/**
 * Loads a recipe with its linked files' edits taken in, for whatever makes a game's art.
 * @throws InputError if they cannot all be taken.
 */
export async function loadWithLinked(
  loader: Loader,
  path: string,
  report: Report = emptyReport(),
  choose?: Choose,
): Promise<Outfit> {
  const outfit = await loader.load(path, report, choose);
  const { stored, errors, warnings } = await takeLinked(outfit.recipe, loader);
  report.warnings.push(...warnings);
  throwIfAny(errors);
  return stored.length > 0 ? loader.load(path, report, choose) : outfit;
}

/** Says which linked files have edits that a recipe does not show yet. Nothing is written. */
export async function linkedWarnings(recipe: Recipe, loader: Loader): Promise<Problem[]> {
  const { errors, warnings } = await takeLinked(recipe, loader, true);
  return [...errors, ...warnings];
}

/** The eldest first. A parent's paintings show on its children, so its file matters to them too. */
function linksOf({ lineage, linked }: Recipe, loader: Loader): LinkedFile[] {
  const inherited = lineage.slice(1).flatMap((parent) => {
    const file = loader.read(parent);
    const document = file.text.includes("linked") ? parseToml(file) : undefined;
    const value = document?.value.linked;
    return document && typeof value === "string" ? { value, place: document.placeOfKey(["linked"]) } : [];
  });
  return [...inherited.toReversed(), ...(linked ? [linked] : [])].map(({ value, place }) => ({
    file: pathFrom(place.file, value),
    place,
  }));
}
