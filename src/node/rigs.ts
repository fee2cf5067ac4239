import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { collecting, emptyReport, InputError, type Problem, type Report } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { parseToml } from "../input/toml.ts";
import { composeTemplate } from "../rig/compose.ts";
import type { Rig } from "../rig/model.ts";
import type { RigFiles } from "../rig/read/rig.ts";
import { readRig, stemOf } from "../rig/read/rig.ts";
import { readSkeletonKeys } from "../rig/read/skeleton.ts";
import type { Template } from "../template/model.ts";
import { unpackTemplate } from "../template/pack.ts";
import type { Proportions } from "../template/proportions.ts";
import { isFile, isFolder, listFolder, readBytes, readText, readTextFiles } from "./files.ts";
import { isFolderOf } from "./folder-kinds.ts";
import { packagePath } from "./package-root.ts";

export interface RigOptions {
  /** A creature has none, and passes over these. */
  readonly proportions?: Proportions;
  /** Each `.toml` file in these folders adds an animation, or replaces the one of its name. */
  readonly poseFolders?: readonly string[];
  /** Pose files that a sheet carried, which those in `poseFolders` replace. */
  readonly poses?: readonly TextFile[];
}

export const BUNDLED_RIG = packagePath("assets", "rig");
const BUNDLED_CREATURES = packagePath("assets", "creatures");
const SKELETON_FILE = "skeleton.toml";

/** Read once, since a crowd composes it in many proportions. */
let bundledRig: Rig | undefined;
let folderOfBuild: ReadonlyMap<string, string> | undefined;

/** The mannequins, which wear the wardrobe. The default build comes first. */
export function humanoidBuildNames(): string[] {
  return buildNamesIn(BUNDLED_RIG);
}

/** The mannequins, and then the creatures. */
export function bundledBuildNames(): string[] {
  return [...bundledFolders().keys()];
}

/** Whether a path is a rig's folder, or a build file in one. */
export function isRigReference(reference: string): boolean {
  return isRigFolder(reference) || isBuildFile(reference);
}

/** The folder of the rig that a bundled name, a build file or a rig's folder belongs to. */
export function rigFolderOf(reference: string): string {
  return locate(reference).folder;
}

/** Whether a rig is a creature's, which has no proportions to change. */
export function isCreatureRig(reference: string): boolean {
  return !("parts" in readSkeletonKeys(parseToml(readText(join(rigFolderOf(reference), SKELETON_FILE)))));
}

/** @param reference as `templateNamed` gives it, so a bundled name here is always the bundled template. */
export function loadRigTemplate(reference: string, options: RigOptions = {}): Template {
  const { proportions = {}, poseFolders = [], poses = [] } = options;
  const { folder, build } = locate(reference);
  const addedPoses = [...poses, ...poseFolders.flatMap(readPoseFolder)];
  const isAsBundled = bundledFolders().get(build) === folder && addedPoses.length === 0;
  const isPlain = Object.values(proportions).every((pixels) => !pixels);
  const packPath = compiledPath(`${build}.bin`);
  if (isAsBundled && isPlain && isFile(packPath)) return unpackTemplate(readBytes(packPath));

  if (isAsBundled && folder === BUNDLED_RIG) {
    const jsonPath = compiledPath("rig.json");
    bundledRig ??= isFile(jsonPath)
      ? (JSON.parse(readText(jsonPath).text) as Rig)
      : readRig(readRigFiles(folder));
    return composeTemplate(bundledRig, build, proportions);
  }
  const files = readRigFiles(folder);
  return composeTemplate(readRig({ ...files, poses: [...files.poses, ...addedPoses] }), build, proportions);
}

/** Checks every file of the rig that a reference belongs to. */
export function checkRig(reference: string): Report {
  return reportOn(() => readRig(readRigFiles(rigFolderOf(reference))));
}

/**
 * Checks a pose file against the rig whose `poses` folder holds it, or else against the rig of `reference`.
 * With neither, it is the mannequin's, unless a creature accepts all of the same lines and more.
 */
export function checkPoseFile(path: string, reference?: string): Report {
  const checkAgainst = (folder: string): Report =>
    reportOn(() => readRig({ ...readRigFiles(folder), poses: [readText(path)] }));
  const owner = dirname(dirname(resolve(path)));
  if (isRigFolder(owner)) return checkAgainst(owner);
  if (reference !== undefined) return checkAgainst(rigFolderOf(reference));
  let best = checkAgainst(BUNDLED_RIG);
  for (const folder of new Set(bundledFolders().values())) {
    if (best.errors.length === 0 || folder === BUNDLED_RIG) continue;
    const report = checkAgainst(folder);
    const [lines, bestLines] = [report, best].map(({ errors }) => new Set(errors.map(({ line }) => line)));
    if (lines.size < bestLines.size && [...lines].every((line) => bestLines.has(line))) best = report;
  }
  return best;
}

export function readRigFiles(folder: string): RigFiles {
  const read = (name: string): RigFiles["poses"] => readTextFiles(join(folder, name), ".toml");
  const skeleton = readText(join(folder, SKELETON_FILE));
  return { skeleton, stamps: read("stamps"), builds: read("builds"), poses: read("poses") };
}

/** Beside the compiled code, so that running from the sources always composes afresh. */
function compiledPath(name: string): string {
  return join(fileURLToPath(new URL(/* @vite-ignore */ "../rigs", import.meta.url)), name);
}

function bundledFolders(): ReadonlyMap<string, string> {
  if (!folderOfBuild) {
    const creatures = listFolder(BUNDLED_CREATURES).map((name) => join(BUNDLED_CREATURES, name));
    const folders = [BUNDLED_RIG, ...creatures.filter(isRigFolder).sort()];
    folderOfBuild = new Map(folders.flatMap((folder) => buildNamesIn(folder).map((name) => [name, folder])));
  }
  return folderOfBuild;
}

function locate(reference: string): { folder: string; build: string } {
  const bundled = bundledFolders().get(reference);
  if (bundled !== undefined) return { folder: bundled, build: reference };
  if (isRigFolder(reference)) return { folder: reference, build: buildNamesIn(reference)[0] ?? "" };
  if (isBuildFile(reference)) return { folder: join(dirname(reference), ".."), build: stemOf(reference) };
  const message = `${unknownName("build", reference, bundledBuildNames())} (a rig of your own is a folder with ${SKELETON_FILE})`;
  throw new InputError({ file: reference, message });
}

function isRigFolder(path: string): boolean {
  return isFolderOf("rig", path);
}

function isBuildFile(path: string): boolean {
  const folder = dirname(resolve(path));
  return isToml(path) && isFile(path) && basename(folder) === "builds" && isRigFolder(dirname(folder));
}

function isToml(name: string): boolean {
  return name.toLowerCase().endsWith(".toml");
}

function buildNamesIn(folder: string): string[] {
  return listFolder(join(folder, "builds")).filter(isToml).map(stemOf).sort();
}

function readPoseFolder(folder: string): RigFiles["poses"] {
  if (!isFolder(folder))
    throw new InputError({ file: folder, message: "there is no such folder of pose files" });
  return readTextFiles(folder, ".toml");
}

function reportOn(read: () => Rig): Report {
  const report = emptyReport();
  const rig = collecting(report.errors, read);
  if (!rig) return report;
  for (const build of Object.keys(rig.builds)) {
    if (report.errors.length === 0) collecting(report.errors, () => composeTemplate(rig, build));
  }
  report.warnings.push(...unknownBuilds(rig));
  return report;
}

function unknownBuilds({ poses, builds }: Rig): Problem[] {
  const namedBuilds = poses.flatMap(({ base, frames }) => [base, ...frames].flatMap((layer) => layer.builds));
  const patches = poses.flatMap((pose) => pose.patches);
  const patched = patches.flatMap(({ builds: names = [], buildsPlace }) =>
    names.map((name) => ({ name, place: buildsPlace })),
  );
  return [...namedBuilds, ...patched]
    .filter(({ name }) => !Object.hasOwn(builds, name))
    .map(({ name, place }) => ({ ...place, message: unknownName("build", name, Object.keys(builds)) }));
}
