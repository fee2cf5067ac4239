import type { Problem } from "../../input/problem.ts";
import { collecting, InputError, throwIfAny } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import { mapValues } from "../../pixels/lists.ts";
import { planAt } from "../../template/plan-file.ts";
import type { Build, Rig, Skeleton } from "../model.ts";
import type { PoseFile } from "../pose/model.ts";
import { readBuild } from "./build.ts";
import { createPoseReader } from "./pose-file.ts";
import { readSkeleton, readSkeletonKeys } from "./skeleton.ts";
import { readStampFile } from "./stamps.ts";

/** The text files of a rig's folder. Each thing is named for its file. */
export interface RigFiles {
  readonly skeleton: TextFile;
  readonly stamps: readonly TextFile[];
  readonly builds: readonly TextFile[];
  /** Of two with one name, the later is used. */
  readonly poses: readonly TextFile[];
}

const MOST_KEY_FRAMES = 1000;

/** @throws InputError with the faults of all of the files. */
export function readRig(files: RigFiles): Rig {
  const document = parseToml(files.skeleton);
  const keys = readSkeletonKeys(document);
  const plan = planAt(document, keys.plan);
  const problems: Problem[] = [];
  const stampFiles = readEach(files.stamps, problems, (file) => readStampFile(file, plan));
  throwIfAny(problems);

  const stamps = mapValues(stampFiles, (file) => file.stamps);
  const skeleton = readSkeleton(document, keys, plan, stamps);
  const builds = readEach(files.builds, problems, (file) => readBuild(file, skeleton, stamps));
  for (const name of alwaysShown(skeleton, Object.values(builds))) problems.push(...stampFiles[name].gaps);
  const poses = Object.values(readEach(files.poses, problems, createPoseReader(skeleton, stamps)));
  throwIfAny(problems);

  const fault = (message: string): InputError =>
    new InputError({ file: files.skeleton.path, line: 1, message });
  const keyFrames = poses.reduce((sum, { frames }) => sum + frames.length, 0);
  if (files.builds.length === 0)
    throw fault("the rig has no builds; add a .toml file to builds/ beside this file");
  if (poses.length === 0)
    throw fault("the rig has no animations; add a .toml file to poses/ beside this file");
  if (keyFrames > MOST_KEY_FRAMES)
    throw fault(`the rig's pose files have ${keyFrames} frames, past the limit of ${MOST_KEY_FRAMES}`);
  const { order } = skeleton;
  const rank = ({ name }: PoseFile): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return { skeleton, stamps, builds, poses: poses.sort((a, b) => rank(a) - rank(b)) };
}

/** A rig loads many times faster from JSON. Places in files are left out, since they tell of the machine that read it. */
export function rigToJson(rig: Rig): string {
  return JSON.stringify(rig, (key, value) => (key === "file" ? "" : value));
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
): Record<string, T> {
  const entries = files.flatMap((file) => {
    const name = stemOf(file.path);
    return collecting(problems, () => [[name, read(file, name)] as const]) ?? [];
  });
  return Object.fromEntries(entries);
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
