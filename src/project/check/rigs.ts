import { dirname } from "node:path";
import { mapValues } from "../../base/lists.ts";
import type { Problem, Report } from "../../base/problem.ts";
import { collecting, emptyReport } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { composeTemplate } from "../../rig/compose.ts";
import type { Rig } from "../../rig/model.ts";
import { readRig } from "../../rig/read/rig.ts";
import type { Host } from "../host/host.ts";
import { isFolderOf } from "../loading/folder-kinds.ts";
import { bundledRigFolders, mannequinFolder, readRigFiles, rigFolderOf } from "../loading/rigs.ts";

/** Checks every file of the rig that a reference belongs to. */
export function checkRig(host: Host, reference: string): Report {
  return reportOn(() => readRig(readRigFiles(host, rigFolderOf(host, reference))));
}

/**
 * Checks a pose file against the rig whose `poses` folder holds it, or else against the rig of `reference`.
 * With neither, it is the mannequin's, unless a creature accepts all of the same lines and more.
 */
export function checkPoseFile(host: Host, path: string, reference?: string): Report {
  const checkAgainst = (folder: string): Report =>
    reportOn(() => {
      const { stances = {}, ...files } = readRigFiles(host, folder);
      return readRig({ ...files, poses: [host.readText(path)], stances: mapValues(stances, () => []) });
    });
  const owner = dirname(dirname(host.resolve(path)));
  if (isFolderOf(host, "rig", owner)) return checkAgainst(owner);
  if (reference !== undefined) return checkAgainst(rigFolderOf(host, reference));
  let best = checkAgainst(mannequinFolder(host));
  for (const folder of new Set(bundledRigFolders(host).values())) {
    if (best.errors.length === 0 || folder === mannequinFolder(host)) continue;
    const report = checkAgainst(folder);
    const [lines, bestLines] = [report, best].map(({ errors }) => new Set(errors.map(({ line }) => line)));
    if (lines.size < bestLines.size && [...lines].every((line) => bestLines.has(line))) best = report;
  }
  return best;
}

function reportOn(read: () => Rig): Report {
  const report = emptyReport();
  const rig = collecting(report.errors, read);
  if (!rig) return report;
  for (const build of Object.keys(rig.builds)) {
    for (const stance of [undefined, ...Object.keys(rig.stances)])
      if (report.errors.length === 0)
        collecting(report.errors, () => composeTemplate(rig, build, { stance }));
  }
  report.warnings.push(...unknownBuilds(rig));
  return report;
}

function unknownBuilds({ poses: usual, stances, builds }: Rig): Problem[] {
  const poses = [usual, ...Object.values(stances)].flat();
  const namedBuilds = poses.flatMap(({ base, frames }) => [base, ...frames].flatMap((layer) => layer.builds));
  const patches = poses.flatMap((pose) => pose.patches);
  const patched = patches.flatMap(({ builds: names = [], buildsPlace }) =>
    names.map((name) => ({ name, place: buildsPlace })),
  );
  return [...namedBuilds, ...patched]
    .filter(({ name }) => !Object.hasOwn(builds, name))
    .map(({ name, place }) => ({ ...place, message: unknownName("build", name, Object.keys(builds)) }));
}
