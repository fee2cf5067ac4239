import { basename, dirname, extname } from "pathe";
import { InputError, type Problem } from "../../../base/problem.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { host } from "./host.ts";

/** Runs a job on a dropped file's path. Its errors name the file as the user knows it. */
export function withDropped<T>(file: DroppedFile, job: (path: string) => Promise<T>): Promise<T> {
  const path = host.putInScratch(`dropped${extname(file.name)}`, file.bytes);
  return renaming(path, file.name, () => job(path));
}

/** The same for files whose names matter. */
export function withAllDropped<T>(
  files: readonly DroppedFile[],
  job: (paths: string[]) => Promise<T>,
): Promise<T> {
  // A folder for each set of names, so that no file of another drop is taken for this one's.
  const folder = `drop-${host.zlib.crc32(new TextEncoder().encode(files.map(({ name }) => name).join("/")))}/`;
  const paths = files.map(({ name, bytes }) => host.putInScratch(folder + basename(name), bytes));
  return renaming(`${dirname(paths[0])}/`, "", () => job(paths));
}

function renaming<T>(path: string, name: string, job: () => Promise<T>): Promise<T> {
  const shown = (text: string): string => text.replaceAll(path, () => name);
  return rewording(job, ({ file, message }) => ({ file: shown(file), message: shown(message) }));
}

/** Runs a job on files in the scratch folder, whose paths would mean nothing to the user. */
export async function rewording<T>(
  job: () => Promise<T>,
  reword: (problem: Problem) => Partial<Problem>,
): Promise<T> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => ({ ...problem, ...reword(problem) })));
  }
}
