import { extname } from "pathe";
import { InputError, type Problem } from "../../../base/problem.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { host } from "./host.ts";

/** Runs a job on a dropped file's path. Its errors name the file as the user knows it. */
export function withDropped<T>(file: DroppedFile, job: (path: string) => Promise<T>): Promise<T> {
  const path = host.putInScratch(`dropped${extname(file.name)}`, file.bytes);
  const shown = (text: string): string => text.replaceAll(path, () => file.name);
  return rewording(
    () => job(path),
    (problem) => ({ file: shown(problem.file), message: shown(problem.message) }),
  );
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
