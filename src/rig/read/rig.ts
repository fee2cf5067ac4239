import { mapValues } from "../../base/lists.ts";
import { collecting, InputError, type Problem, throwIfAny } from "../../base/problem.ts";
import { sum } from "../../base/statistics.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { planAt } from "../../template/plan-file.ts";
import type { Build, Posture, Rig, Skeleton } from "../model.ts";
import { pairNameOf } from "../names.ts";
import type { PoseFile } from "../pose/model.ts";
import { withOtherSides } from "../stamps.ts";
import { readBuild } from "./build.ts";
import { MannerReader, PLAIN_POSTURE, PLAIN_STANCE } from "./manners.ts";
import { createPoseReader } from "./pose-file.ts";
import { readSkeleton, readSkeletonKeys } from "./skeleton.ts";
import { readStampFile } from "./stamps.ts";

/** The text files of a rig's folder. Each thing is named for its file. */
export interface RigFiles {
  readonly skeleton: TextFile;
  readonly stamps: readonly TextFile[];
  readonly builds: readonly TextFile[];
  readonly poses: readonly TextFile[];
  /** These three are by the name of their folder in `moves`, `stances` or `postures`. */
  readonly moves?: Readonly<Record<string, readonly TextFile[]>>;
  readonly stances?: Readonly<Record<string, MannerFiles>>;
  readonly postures?: Readonly<Record<string, MannerFiles>>;
  readonly riding?: MannerFiles;
}

/** A folder of poses, and the file of the same name beside it. Either may be missing. */
export interface MannerFiles {
  readonly file?: TextFile;
  readonly poses: readonly TextFile[];
}

export function allFilesOf({
  skeleton,
  stamps,
  builds,
  poses,
  moves = {},
  stances = {},
  postures = {},
  riding = { poses: [] },
}: RigFiles): TextFile[] {
  const manners = [stances, postures, { riding }].flatMap((table) => Object.values(table));
  const ofManners = manners.flatMap(({ file, poses: own }) => [file ?? [], own].flat());
  return [skeleton, ...stamps, ...builds, ...poses, ...Object.values(moves).flat(), ...ofManners];
}

const MOST_KEY_FRAMES = 1000;

/** @throws InputError with the faults of all of the files. */
export function readRig(files: RigFiles): Rig {
  const document = parseToml(files.skeleton);
  const keys = readSkeletonKeys(document);
  const plan = planAt(document, keys.plan);
  const problems: Problem[] = [];
  const onJoints = Object.values(keys.pieces ?? {}).map(({ stamps }) => stamps);
  const pointsAhead = ({ path }: TextFile): boolean =>
    !("parts" in keys) || [stemOf(path), pairNameOf(stemOf(path))].some((name) => onJoints.includes(name));
  const stampFiles = Object.fromEntries(
    readEach(files.stamps, problems, (file) => readStampFile(file, plan, pointsAhead(file))),
  );
  throwIfAny(problems);

  const stamps = withOtherSides(mapValues(stampFiles, (file) => file.stamps));
  const skeleton = readSkeleton(document, keys, plan, stamps);
  const builds = Object.fromEntries(
    readEach(files.builds, problems, (file) =>
      readBuild(file, skeleton, stamps, Object.keys(files.stances ?? {})),
    ),
  );
  for (const name of alwaysShown(skeleton, Object.values(builds)))
    problems.push(...(stampFiles[name]?.gaps ?? []));
  const readPose = createPoseReader(skeleton, stamps);
  const readPoses = (own: readonly TextFile[]): PoseFile[] => [...readEach(own, problems, readPose).values()];
  const manners = new MannerReader(skeleton, stamps);
  const poses = readPoses(files.poses);
  const moves = mapValues(files.moves ?? {}, readPoses);
  const stances = mapValues(files.stances ?? {}, ({ file, poses: own }) => ({
    ...((file && collecting(problems, () => manners.stance(file, Object.keys(files.stances ?? {})))) ??
      PLAIN_STANCE),
    poses: readPoses(own),
  }));
  const readPosture = ({ file, poses: own }: MannerFiles): Posture => ({
    ...((file && collecting(problems, () => manners.posture(file))) ?? PLAIN_POSTURE),
    poses: readPoses(own),
  });
  const postures = mapValues(files.postures ?? {}, readPosture);
  const riding = files.riding && readPosture(files.riding);
  throwIfAny(problems);
  checkFrameCount([...poses, ...Object.values(moves).flat()], files.skeleton);

  const lacks = (what: string, folder: string): InputError =>
    new InputError({
      file: files.skeleton.path,
      line: 1,
      message: `the rig has no ${what}; add a .toml file to ${folder}/ beside this file`,
    });
  if (files.builds.length === 0) throw lacks("builds", "builds");
  if (poses.length === 0) throw lacks("animations", "poses");
  return { skeleton, stamps, builds, poses, moves, stances, postures, riding, added: [] };
}

/**
 * A rig with the user's own pose files added. Each replaces the animation of its name, in every stance too.
 * @param files of two with one name, the later is used.
 */
export function withPoses(rig: Rig, files: readonly TextFile[]): Rig {
  if (files.length === 0) return rig;
  const problems: Problem[] = [];
  const added = readEach(files, problems, createPoseReader(rig.skeleton, rig.stamps));
  throwIfAny(problems);
  const kept = rig.poses.filter(({ name }) => !added.has(name));
  checkFrameCount([...kept, ...added.values()], files[files.length - 1]);
  return { ...rig, added: [...added.values()] };
}

/** @param blamed is where too many frames are reported. */
function checkFrameCount(poses: readonly PoseFile[], blamed: TextFile): void {
  const keyFrames = sum(poses.map(({ frames }) => frames.length));
  const message = `the rig's pose files have ${keyFrames} frames, past the limit of ${MOST_KEY_FRAMES}`;
  if (keyFrames > MOST_KEY_FRAMES) throw new InputError({ file: blamed.path, line: 1, message });
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, "").replace(/\.[^.]*$/, "");
}

/** What each file holds, by its name. A file with faults adds them to `problems`, and is left out. */
function readEach<T>(
  files: readonly TextFile[],
  problems: Problem[],
  read: (file: TextFile, name: string) => T,
): Map<string, T> {
  const entries = files.flatMap((file) => {
    const name = stemOf(file.path);
    return collecting(problems, () => [[name, read(file, name)] as const]) ?? [];
  });
  return new Map(entries);
}

/** The stamp files that need a drawing for every facing. */
function alwaysShown({ spine, limbs, flashes }: Skeleton, builds: readonly Build[]): Set<string> {
  const usual = [spine?.head.stamps, spine?.head.faces, flashes, ...limbs.map(({ stamps }) => stamps)].filter(
    (name) => name !== undefined,
  );
  const replacing = builds.flatMap(({ stamps }) =>
    Object.entries(stamps).filter(([name]) => usual.includes(name)),
  );
  return new Set([...usual, ...replacing.map(([name, other = name]) => other)]);
}
