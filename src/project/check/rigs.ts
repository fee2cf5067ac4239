import { dirname } from "node:path";
import type { Problem, Report } from "../../base/problem.ts";
import { collecting, emptyReport } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { withEstimates } from "../../import/estimate/template.ts";
import { Composer } from "../../rig/compose.ts";
import type { Manner, Rig } from "../../rig/model.ts";
import { readRig, withPoses } from "../../rig/read/rig.ts";
import { repertoireOf } from "../../rig/repertoire.ts";
import type { CameraName } from "../../template/camera.ts";
import { withFaces } from "../../template/faces.ts";
import { ALL_MOVES, type RigRequest } from "../../template/request.ts";
import type { Host } from "../host/host.ts";
import { isFolderOf } from "../loading/folder-kinds.ts";
import { bundledRig, loadRigTemplate } from "../loading/rig-templates.ts";
import { bundledRigFolders, locateRig, mannequinFolder, readRigFiles, rigFolderOf } from "../loading/rigs.ts";
import { poseFindings } from "./craft.ts";
import type { Finding } from "./findings.ts";

/** Checks every file of the rig that a reference belongs to. */
export function checkRig(host: Host, reference: string): Report {
  return reportOn(() => readRig(readRigFiles(host, rigFolderOf(host, reference))));
}

/**
 * Checks a pose file against the rig whose `poses` folder holds it, or else against the rig of `reference`.
 * With neither, it is the mannequin's, unless a creature accepts all of the same lines and more.
 */
export function checkPoseFile(
  host: Host,
  path: string,
  reference?: string,
  camera?: CameraName,
): Report & { findings: Finding[] } {
  const rigIn = (folder: string): Rig => {
    const isBundled = [...bundledRigFolders(host).values()].includes(folder);
    const rig = isBundled ? bundledRig(host, folder) : readRig(readRigFiles(host, folder));
    const added = withPoses(rig, [host.readText(path)]);
    // Its own frames may be `like` the rig's, which are kept for that as moves that nothing asks for.
    const others = [...rig.poses, ...Object.values(rig.moves).flat()];
    return { ...added, poses: [], moves: { others }, stances: {}, postures: {} };
  };
  const checkAgainst = (folder: string): { folder: string; report: Report } => ({
    folder,
    report: reportOn(() => rigIn(folder), [{}]),
  });
  const owner = dirname(dirname(host.resolve(path)));
  const given = isFolderOf(host, "rig", owner) ? owner : reference;
  let best = checkAgainst(given === undefined ? mannequinFolder(host) : rigFolderOf(host, given));
  for (const folder of new Set(given === undefined ? bundledRigFolders(host).values() : [])) {
    if (best.report.errors.length === 0 || folder === mannequinFolder(host)) continue;
    const other = checkAgainst(folder);
    const [lines, bestLines] = [other, best].map(
      ({ report }) => new Set(report.errors.map(({ line }) => line)),
    );
    if (lines.size < bestLines.size && [...lines].every((line) => bestLines.has(line))) best = other;
  }
  const { folder, report } = best;
  if (report.errors.length > 0) return { ...report, findings: [] };
  const rig = rigIn(folder);
  const drawn = new Composer(rig, locateRig(host, given ?? folder).build, { camera }).compose({ camera });
  return { ...report, findings: poseFindings(host, withFaces(withEstimates(drawn)), rig.added) };
}

/** The flaws of a rig's usual animations, in its first build or the one that is named. */
export function rigFindings(host: Host, reference: string, camera?: CameraName): Finding[] {
  const { folder, build } = locateRig(host, reference);
  const played = repertoireOf(readRig(readRigFiles(host, folder)), build, {});
  return poseFindings(
    host,
    loadRigTemplate(host, reference, { camera }),
    played.map(({ file }) => file),
  );
}

/** @param requests default: enough to draw every file of the rig. */
function reportOn(read: () => Rig, requests?: readonly RigRequest[]): Report {
  const report = emptyReport();
  const rig = collecting(report.errors, read);
  if (!rig) return report;
  const all = requests ?? everyRequestOf(rig);
  for (const [position, build] of Object.keys(rig.builds).entries()) {
    const composer = new Composer(rig, build, {});
    // Laying out every stance's moves takes seconds, and their errors are in the files that all builds share.
    for (const request of position === 0 ? all : all.slice(0, 1))
      if (report.errors.length === 0) collecting(report.errors, () => composer.check(request));
  }
  report.warnings.push(...unknownBuilds(rig), ...unwatchedFeet(rig));
  return report;
}

function everyRequestOf({ stances, postures, riding }: Rig): RigRequest[] {
  return [
    { moves: [ALL_MOVES] },
    ...Object.keys(stances).map((stance) => ({
      moves: [ALL_MOVES],
      hands: { right: { stance, isAimed: true } },
    })),
    ...Object.keys(postures).map((posture) => ({ posture })),
    ...(riding ? [{ isRiding: true }] : []),
  ];
}

/** The check for sliding follows the anchor that has a foot's name, and with none it would pass any walk. */
function unwatchedFeet({ skeleton: { plan, anchors, limbs }, poses }: Rig): Problem[] {
  const travelling = poses.find(({ speed }) => speed !== undefined);
  const known = [...anchors, ...limbs.map(({ name }) => name)];
  if (!travelling || plan.feet.length === 0 || plan.feet.some((foot) => known.includes(foot))) return [];
  const message = `the feet cannot be checked for sliding; name a joint for each (${plan.feet.join(", ")}), and list those in \`anchors\``;
  return [{ ...travelling.place, message }];
}

function unknownBuilds({ poses: usual, moves, stances, postures, riding, added, builds }: Rig): Problem[] {
  const seated = [...Object.values(postures), ...(riding ? [riding] : [])];
  const manners: Manner[] = [...Object.values(stances), ...seated];
  const poses = [usual, added, ...Object.values(moves), ...manners.map((manner) => manner.poses)].flat();
  const layers = [
    ...poses.flatMap(({ base, frames }) => [base, ...frames]),
    ...manners.flatMap(({ holds }) => Object.values(holds).flat()),
    ...seated.map(({ always }) => always),
  ];
  const namedBuilds = layers.flatMap((layer) => layer.builds);
  const patches = poses.flatMap((pose) => pose.patches);
  const patched = patches.flatMap(({ builds: names = [], buildsPlace }) =>
    names.map((name) => ({ name, place: buildsPlace })),
  );
  return [...namedBuilds, ...patched]
    .filter(({ name }) => !Object.hasOwn(builds, name))
    .map(({ name, place }) => ({ ...place, message: unknownName("build", name, Object.keys(builds)) }));
}
