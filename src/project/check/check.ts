import { basename, dirname, join } from "node:path";
import {
  collecting,
  emptyReport,
  InputError,
  inFileOrder,
  type Problem,
  type Report,
  reportOf,
} from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { tomlString } from "../../base/toml-text.ts";
import { findStalePaintings } from "../../finish/stale.ts";
import { findFlatRamps } from "../../query/craft-colors.ts";
import { findIdleRules } from "../../query/explain.ts";
import { fitsPlan } from "../../recipe/item-plans.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dress } from "../../skin/dress.ts";
import { lintRecipe } from "../../skin/lint/lint.ts";
import { takeLinked } from "../finish/linked.ts";
import type { Host } from "../host/host.ts";
import { findRecipe, isRecipe } from "../loading/find-recipe.ts";
import { hasKey, isSceneFile } from "../loading/folder-kinds.ts";
import { Loader } from "../loading/loader.ts";
import { isSheetPath, recipeAt, recipeName, recipesByName } from "../loading/recipes.ts";
import { isRigReference } from "../loading/rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "../loading/template-folder.ts";
import { isBundledTemplate, templateNamed } from "../loading/template-names.ts";
import { itemFilesIn } from "../loading/wardrobe.ts";
import { loadAnimals, loadScene, propsOfScene } from "../props/scenes.ts";
import { buildProps, findProps, isPropsFolder, loadProps, PROPS_FILE, SCENE_FILE } from "../props/sets.ts";
import { projectProps, projectRecipes } from "../settings/contents.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { PROJECT_FILE } from "../settings/project-file.ts";
import { writePicture } from "../writing/pictures.ts";
import { characterFindings, templateFindings } from "./craft.ts";
import { faultsInOtherDrawings } from "./drawings.ts";
import { type Finding, onceForEachCause, problemOf } from "./findings.ts";
import { ownershipOf } from "./ownership.ts";
import { paletteFindings, propFindings } from "./palette.ts";
import { checkPoseFile, checkRig, rigFindings } from "./rigs.ts";

export interface CheckOptions {
  readonly loader?: Loader;
  /** List each flaw of craft in every frame that shows it, and not once for each cause. */
  readonly all?: boolean;
  /** Where pictures of stale paintings go. Default `out`. */
  readonly out?: string;
  /** The set that scenes are checked against. Default: as `play` chooses. */
  readonly props?: string;
}

interface Checking extends CheckOptions {
  readonly loader: Loader;
  readonly out: string;
  /** Gathered over all that is checked, since many may share a cause. */
  readonly findings: Record<"warnings" | "notes", Finding[]>;
  /** Is given the user's own template of each recipe. */
  readonly onTemplate?: (reference: string) => void;
}

/** The files that stand for their whole folder, if it is of their kind. */
const FOLDER_TESTS = new Map([
  ["template.toml", isTemplateFolder],
  [PROPS_FILE, isPropsFolder],
]);
const TEMPLATE_OF_PLAN = { humanoid: "mannequin", quadruped: "cat", blob: "slime" };

/** Checks recipes, items, templates, rigs, props and scenes, or with none the project, and reports on all of them together. */
export async function check(
  host: Host,
  references: readonly string[],
  options: CheckOptions = {},
): Promise<Report> {
  const { loader = new Loader(host), all = false, out = DEFAULT_OUT } = options;
  const findings: Checking["findings"] = { warnings: [], notes: [] };
  const checking = { ...options, loader, out, findings };
  const reports =
    references.length > 0 ? await checkEach(new Set(references), checking) : await checkProject(checking);
  const tell = (found: readonly Finding[]): Problem[] =>
    all ? found.map(problemOf) : onceForEachCause(found);
  reports.push({ errors: [], warnings: tell(findings.warnings), notes: tell(findings.notes) });
  // A problem with a file as a whole is put on its first line, so that every entry has one.
  const every = (kind: keyof Report): Problem[] =>
    inFileOrder(
      reports.flatMap((report) => report[kind].map((problem) => ({ ...problem, line: problem.line ?? 1 }))),
    );
  return { errors: every("errors"), warnings: every("warnings"), notes: every("notes") };
}

async function checkEach(references: ReadonlySet<string>, options: Checking): Promise<Report[]> {
  const reports: Report[] = [];
  for (const reference of references)
    reports.push(await reportOf((report) => checkOne(reference, options, report)));
  return reports;
}

/** The templates that its recipes name join the list as they are met. */
function checkProject(options: Checking): Promise<Report[]> {
  const references = new Set(projectFiles(options.loader));
  return checkEach(references, { ...options, onTemplate: (reference) => references.add(reference) });
}

/** All that a project names. */
function projectFiles({ host, settings: { project } }: Loader): string[] {
  if (!project) {
    const message =
      "there is none here or above; name what to check, or start a project with `spriteskin init`";
    throw new InputError({ file: PROJECT_FILE, line: 1, message });
  }
  const poses = [...project.poses.values()].flatMap((entry) =>
    host.readTextFiles(project.pathOf(entry), ".toml"),
  );
  const templates = project.written("template").map((entry) => project.pathOf(entry));
  return [
    ...recipesByName(host, projectRecipes(project)).values(),
    ...project.paths("items").flatMap((folder) => itemFilesIn(host, folder)),
    ...poses.map(({ path }) => path),
    ...templates.filter((path) => isTemplateFolder(host, path) || isRigReference(host, path)),
    ...projectProps(project).values(),
  ];
}

async function checkOne(reference: string, options: Checking, report: Report): Promise<void> {
  const { loader, findings } = options;
  const { host } = loader;
  const add = (found: readonly Finding[]): void => {
    for (const finding of found) findings.warnings.push(finding);
  };

  const isKind = FOLDER_TESTS.get(basename(reference));
  const folder = isKind?.(host, dirname(reference)) ? dirname(reference) : reference;
  const namesRecipe = isRecipe(host, reference, loader.options);
  const rig = namesRecipe && !isRigReference(host, reference) ? undefined : rigNamed(host, reference);
  const mayBeProps = isPropsFolder(host, folder) || !namesRecipe;
  const propsFolder = mayBeProps ? collecting([], () => findProps(host, folder)) : undefined;
  if (basename(reference) === PROJECT_FILE || isProjectFolder(host, reference)) {
    const own = new Loader(host, { ...loader.options, project: reference });
    for (const one of await checkProject({ ...options, loader: own }))
      for (const kind of ["errors", "warnings", "notes"] as const) report[kind].push(...one[kind]);
  } else if (propsFolder) {
    const props = loadProps(host, propsFolder, report);
    const palette = await loader.palette();
    if (palette) report.warnings.push(...propFindings(host, propsFolder, props, palette));
    const scene = join(propsFolder, SCENE_FILE);
    if (report.errors.length === 0 && host.isFile(scene))
      await checkScene(scene, propsFolder, loader, report);
  } else if (isTemplateFolder(host, folder)) {
    const template = await loadTemplateFolder(host, folder, report.warnings);
    add(templateFindings(host, template, folder));
  } else if (rig !== undefined) {
    Object.assign(report, checkRig(host, rig));
    if (report.errors.length === 0) add(rigFindings(host, rig, loader.options.camera));
  } else if (isTomlWith(host, reference, "frames")) {
    const { template, camera } = loader.options;
    const { findings: found, ...checked } = checkPoseFile(
      host,
      reference,
      template && rigNamed(host, template),
      camera,
    );
    Object.assign(report, checked);
    add(found);
  } else {
    const path = findRecipe(host, reference, loader.options);
    if (isSceneFile(host, path)) {
      const props = options.props === undefined ? propsOfScene(loader, path) : findProps(host, options.props);
      return checkScene(path, props, loader, report);
    }
    const source = isTomlWith(host, path, "slot") ? await recipeWearing(path, loader, report) : path;
    if (source) await checkRecipe(source, options, report);
  }
}

/** @param source a recipe's path, or the text of one that tries an item on. */
async function checkRecipe(source: string | TextFile, options: Checking, report: Report): Promise<void> {
  const { loader, findings } = options;
  const { host } = loader;
  const outfit = await loader.loadLeniently(source, report);
  const ownership = ownershipOf(outfit, loader);
  const canBeDressed = report.errors.length === 0;
  lintRecipe(outfit, report);
  if (canBeDressed) {
    const { path, template } = outfit.recipe;
    const character = await checkDressed(outfit, options, report);
    const moved = paletteFindings(outfit, character, ownership);
    const recipe = typeof source === "string" ? path : undefined;
    for (const finding of [...moved.warnings, ...characterFindings(host, outfit, character, ownership)])
      findings.warnings.push({ ...finding, recipe });
    for (const finding of moved.notes) findings.notes.push({ ...finding, recipe });
    const named = template && templateNamed(host, template.value, dirname(template.place.file));
    if (
      named &&
      !isBundledTemplate(host, named) &&
      (isTemplateFolder(host, named) || isRigReference(host, named))
    )
      options.onTemplate?.(named);
  }
  // What lies in a bundled parent or item is not for the user to mend.
  Object.assign(report, {
    warnings: report.warnings.filter(ownership.owns),
    notes: report.notes.filter(ownership.owns),
  });
}

async function checkDressed(outfit: Outfit, { loader, out }: Checking, report: Report): Promise<Character> {
  const { host } = loader;
  const linked = await takeLinked(outfit.recipe, loader, true);
  report.errors.push(...linked.errors, ...faultsInOtherDrawings(host, outfit));
  report.warnings.push(...linked.warnings, ...findFlatRamps(outfit.recipe));
  const name = recipeName(host, outfit.recipe.path);
  const character = dress(outfit, { name });
  report.warnings.push(...findIdleRules(outfit, character));
  for (const { painting, address, changed, draw } of findStalePaintings({ outfit, character })) {
    const picture = join(out, name, "stale", `${basename(painting.path, ".toml")}.png`);
    report.warnings.push(
      ...(collecting(report.warnings, () => writePicture(host, picture, draw(), {})) ?? []),
    );
    const message = `stale: ${changed} px under this painting of ${address} have changed since it was made; see ${picture}`;
    report.warnings.push({ file: painting.path, message });
  }
  return character;
}

async function checkScene(path: string, props: string, loader: Loader, report: Report): Promise<void> {
  const { host } = loader;
  const file = host.readText(path);
  const scene = loadScene(host, file, buildProps(host, props).json, report.warnings);
  await loadAnimals(scene, file, loader, (recipe) => loader.load(recipe, report));
}

function rigNamed(host: Host, name: string): string | undefined {
  return [templateNamed(host, name)].find(
    (reference) => isBundledTemplate(host, reference) || isRigReference(host, reference),
  );
}

function isProjectFolder(host: Host, path: string): boolean {
  return (
    host.isFile(join(path, PROJECT_FILE)) &&
    !recipeAt(host, path) &&
    !isPropsFolder(host, path) &&
    !isTemplateFolder(host, path)
  );
}

/** An item is checked by wearing it, on the usual template or else on a bundled one that it fits. */
async function recipeWearing(
  itemPath: string,
  loader: Loader,
  report: Report,
): Promise<TextFile | undefined> {
  const text = `items = "."\nwear = [{ item = ${tomlString(recipeName(loader.host, itemPath))} }]`;
  const own = emptyReport();
  const item = loader.wardrobe.read(itemPath, own);
  if (loader.options.template !== undefined || fitsPlan(item, (await loader.template()).plan.name))
    return { path: itemPath, text };
  const [template] = Object.entries(TEMPLATE_OF_PLAN).flatMap(([plan, name]) =>
    fitsPlan(item, plan) ? name : [],
  );
  if (template) return { path: itemPath, text: `${text}\ntemplate = "${template}"` };
  Object.assign(report, own);
  report.notes.push({
    file: itemPath,
    message: "it was not tried on, since no bundled template fits it; give --template",
  });
  return undefined;
}

/** `frames` marks a pose file, and `slot` an item. */
function isTomlWith(host: Host, path: string, key: "frames" | "slot"): boolean {
  return host.isFile(path) && !isSheetPath(path) && hasKey(host, path, key);
}
