import { collecting, InputError, type Problem, throwIfAny } from "../input/problem.ts";
import type { TextFile } from "../input/text-file.ts";
import { type Build, readBuild } from "./build.ts";
import { createPoseReader, type PoseFile } from "./pose-file.ts";
import { readSkeleton, type Skeleton } from "./skeleton.ts";
import { type FacingStamps, readStampFile, type StampSets } from "./stamps.ts";

/** The text files of a rig's folder, as the host has read them. Each thing is named for its file. */
export interface RigFiles {
  readonly skeleton: TextFile;
  readonly stamps: readonly TextFile[];
  readonly builds: readonly TextFile[];
  /** Of two with one name, the later is used. */
  readonly poses: readonly TextFile[];
}

export interface Rig {
  readonly skeleton: Skeleton;
  readonly stamps: StampSets;
  readonly builds: ReadonlyMap<string, Build>;
  readonly poses: readonly PoseFile[];
}

const MOST_KEY_FRAMES = 1000;

/** @throws InputError with the faults of all of the files. */
export function readRig(files: RigFiles): Rig {
  const problems: Problem[] = [];
  const readAll = <T>(
    list: readonly TextFile[],
    read: (file: TextFile, name: string) => T,
  ): Map<string, T> => {
    const results = new Map<string, T>();
    for (const file of list) {
      const result = collecting(problems, () => read(file, stemOf(file.path)));
      if (result !== undefined) results.set(stemOf(file.path), result);
    }
    return results;
  };

  const stamps = readAll<ReadonlyMap<string, FacingStamps>>(files.stamps, readStampFile);
  throwIfAny(problems);
  const skeleton = readSkeleton(files.skeleton, stamps);
  const builds = readAll(files.builds, (file) => readBuild(file, skeleton, stamps));
  const poses = [...readAll(files.poses, createPoseReader(skeleton, stamps)).values()];
  throwIfAny(problems);

  const fault = (message: string): InputError =>
    new InputError({ file: files.skeleton.path, line: 1, message });
  if (builds.size === 0) throw fault("the rig has no builds; add a .toml file to builds/ beside this file");
  if (poses.length === 0)
    throw fault("the rig has no animations; add a .toml file to poses/ beside this file");
  const keyFrames = poses.reduce((sum, { frames }) => sum + frames.length, 0);
  if (keyFrames > MOST_KEY_FRAMES) {
    throw fault(`the rig's pose files have ${keyFrames} frames, past the limit of ${MOST_KEY_FRAMES}`);
  }

  const rank = ({ name }: PoseFile): number =>
    skeleton.order.includes(name) ? skeleton.order.indexOf(name) : skeleton.order.length;
  return { skeleton, stamps, builds, poses: poses.sort((a, b) => rank(a) - rank(b)) };
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, "").replace(/\.[^.]*$/, "");
}
