import { type Problem, throwIfAny } from "../input/problem.ts";
import { type Build, readBuild } from "./build.ts";
import { createPoseReader, type PoseFile } from "./pose-file.ts";
import { checkContents, inOrder, type RigFiles, readEach } from "./rig-files.ts";
import { readSkeleton, type Skeleton } from "./skeleton.ts";
import { type FacingStamps, readStampFile, type StampSets } from "./stamps.ts";

export interface Rig {
  readonly skeleton: Skeleton;
  readonly stamps: StampSets;
  readonly builds: ReadonlyMap<string, Build>;
  readonly poses: readonly PoseFile[];
}

/** @throws InputError with the faults of all of the files. */
export function readRig(files: RigFiles): Rig {
  const problems: Problem[] = [];
  const stamps = readEach<ReadonlyMap<string, FacingStamps>>(files.stamps, problems, readStampFile);
  throwIfAny(problems);
  const skeleton = readSkeleton(files.skeleton, stamps);
  const builds = readEach(files.builds, problems, (file) => readBuild(file, skeleton, stamps));
  const poses = [...readEach(files.poses, problems, createPoseReader(skeleton, stamps)).values()];
  throwIfAny(problems);
  checkContents(files.skeleton, builds, poses);
  return { skeleton, stamps, builds, poses: inOrder(poses, skeleton.order) };
}
