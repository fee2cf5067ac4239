import { join } from "pathe";
import { InputError } from "../../input/problem.ts";
import { removeFile, writeFile } from "../../node/files.ts";
import { SCRATCH } from "../host/mounts.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";

const PATH = join(SCRATCH, "dropped-picture");

/** Runs a job on a dropped file as if it were on disk. Errors call it by its own name. */
export async function withDropped<T>(file: DroppedFile, job: (path: string) => Promise<T>): Promise<T> {
  writeFile(PATH, file.bytes);
  try {
    return await job(PATH);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((problem) => (problem.file === PATH ? { ...problem, file: file.name } : problem)),
    );
  } finally {
    removeFile(PATH);
  }
}
