import { collecting, InputError, type Problem } from "../input/problem.ts";
import type { TextFile } from "../input/text-file.ts";

/** The text files of a rig's folder, as the host has read them. Each thing is named for its file. */
export interface RigFiles {
  readonly skeleton: TextFile;
  readonly stamps: readonly TextFile[];
  readonly builds: readonly TextFile[];
  /** Of two with one name, the later is used. */
  readonly poses: readonly TextFile[];
}

const MOST_KEY_FRAMES = 1000;

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/, "").replace(/\.[^.]*$/, "");
}

/** What each file holds, by its name. A file with faults adds them to `problems`, and is left out. */
export function readEach<T>(
  files: readonly TextFile[],
  problems: Problem[],
  read: (file: TextFile, name: string) => T,
): Map<string, T> {
  const results = new Map<string, T>();
  for (const file of files) {
    const name = stemOf(file.path);
    collecting(problems, () => results.set(name, read(file, name)));
  }
  return results;
}

/** @throws InputError at the skeleton, if the rig has no builds, no animations or too many frames. */
export function checkContents(
  skeleton: TextFile,
  builds: ReadonlyMap<string, unknown>,
  poses: readonly { readonly frames: readonly unknown[] }[],
): void {
  const fault = (message: string): InputError => new InputError({ file: skeleton.path, line: 1, message });
  if (builds.size === 0) throw fault("the rig has no builds; add a .toml file to builds/ beside this file");
  if (poses.length === 0)
    throw fault("the rig has no animations; add a .toml file to poses/ beside this file");
  const keyFrames = poses.reduce((sum, { frames }) => sum + frames.length, 0);
  if (keyFrames > MOST_KEY_FRAMES)
    throw fault(`the rig's pose files have ${keyFrames} frames, past the limit of ${MOST_KEY_FRAMES}`);
}

/** Those that `order` names come first. */
export function inOrder<Pose extends { readonly name: string }>(
  poses: readonly Pose[],
  order: readonly string[],
): Pose[] {
  const rank = ({ name }: Pose): number => (order.includes(name) ? order.indexOf(name) : order.length);
  return poses.toSorted((a, b) => rank(a) - rank(b));
}
