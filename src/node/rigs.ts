import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { collecting, emptyReport, InputError, type Problem, type Report } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import { composeTemplate } from "../rig/compose.ts";
import { type Rig, type RigFiles, readRig, stemOf } from "../rig/read-rig.ts";
import { jsonToRig } from "../rig/rig-json.ts";
import type { Template } from "../template/model.ts";
import { unpackTemplate } from "../template/pack.ts";
import type { Proportions } from "../template/proportions.ts";
import { isFile, isFolder, listFolder, readBytes, readText, readTextFiles } from "./files.ts";
import { packagePath } from "./package-root.ts";

export interface RigOptions {
  readonly proportions?: Proportions;
  /** Each `.toml` file in these folders adds an animation, or replaces the one of its name. */
  readonly poseFolders?: readonly string[];
}

export const BUNDLED_RIG = packagePath("assets", "rig");
const SKELETON_FILE = "skeleton.toml";

/** Read once, since a crowd composes it in many proportions. */
let bundledRig: Rig | undefined;

/** The default build comes first. */
export function bundledBuildNames(): string[] {
  return buildNamesIn(BUNDLED_RIG);
}

/** Whether a path is a rig's folder, or a build file in one. */
export function isRigReference(reference: string): boolean {
  return isRigFolder(reference) || isBuildFile(reference);
}

/**
 * @param reference a bundled build's name, a build file, or a rig's folder, which means its first build.
 * @example loadRigTemplate("mannequin-slim", { proportions: { foot_size: 1 } })
 */
export function loadRigTemplate(reference: string, options: RigOptions = {}): Template {
  const { proportions = {}, poseFolders = [] } = options;
  const { folder, build } = locate(reference);
  const isPlain = poseFolders.length === 0 && Object.values(proportions).every((pixels) => !pixels);
  const packPath = compiledPath(`${build}.bin`);
  if (folder === BUNDLED_RIG && isPlain && isFile(packPath)) return unpackTemplate(readBytes(packPath));

  if (folder === BUNDLED_RIG && poseFolders.length === 0) {
    const jsonPath = compiledPath("rig.json");
    bundledRig ??= isFile(jsonPath) ? jsonToRig(readText(jsonPath).text) : readRig(readRigFiles(folder));
    return composeTemplate(bundledRig, build, proportions);
  }
  const files = readRigFiles(folder);
  const poses = [...files.poses, ...poseFolders.flatMap(readPoseFolder)];
  return composeTemplate(readRig({ ...files, poses }), build, proportions);
}

/** Checks every file of the rig that a reference belongs to. */
export function checkRig(reference: string): Report {
  return reportOn(() => readRig(readRigFiles(locate(reference).folder)));
}

/** Checks a pose file against the rig whose `poses` folder holds it, or else against the bundled one. */
export function checkPoseFile(path: string): Report {
  const owner = dirname(dirname(resolve(path)));
  const folder = isRigFolder(owner) ? owner : BUNDLED_RIG;
  return reportOn(() => readRig({ ...readRigFiles(folder), poses: [readText(path)] }));
}

export function readRigFiles(folder: string): RigFiles {
  const read = (name: string): RigFiles["poses"] => readTextFiles(join(folder, name), ".toml");
  const skeleton = readText(join(folder, SKELETON_FILE));
  return { skeleton, stamps: read("stamps"), builds: read("builds"), poses: read("poses") };
}

/** Beside the compiled code, so that running from the sources always composes afresh. */
function compiledPath(name: string): string {
  return join(fileURLToPath(new URL("../rigs", import.meta.url)), name);
}

function locate(reference: string): { folder: string; build: string } {
  const bundled = bundledBuildNames();
  if (bundled.includes(reference)) return { folder: BUNDLED_RIG, build: reference };
  if (isRigFolder(reference)) return { folder: reference, build: buildNamesIn(reference)[0] ?? "" };
  if (isBuildFile(reference)) return { folder: join(dirname(reference), ".."), build: stemOf(reference) };
  const message = `${unknownName("build", reference, bundled)} (a rig of your own is a folder with ${SKELETON_FILE})`;
  throw new InputError({ file: reference, message });
}

function isRigFolder(path: string): boolean {
  return isFile(join(path, SKELETON_FILE));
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
  for (const build of rig.builds.keys()) {
    if (report.errors.length === 0) collecting(report.errors, () => composeTemplate(rig, build));
  }
  report.warnings.push(...patchesForNoBuild(rig));
  return report;
}

function patchesForNoBuild({ poses, builds }: Rig): Problem[] {
  const patches = poses.flatMap((pose) => pose.patches);
  return patches.flatMap(({ builds: names = [], buildsPlace }) =>
    names
      .filter((name) => !builds.has(name))
      .map((name) => ({ ...buildsPlace, message: unknownName("build", name, builds.keys()) })),
  );
}
