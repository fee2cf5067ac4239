import { extname } from "pathe";
import { InputError } from "../../../base/problem.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { host } from "./host.ts";

/** Runs a job on a dropped file's path. Its errors name the file as the user knows it. */
export async function withDropped<T>(file: DroppedFile, job: (path: string) => Promise<T>): Promise<T> {
  const path = host.putInScratch(`dropped${extname(file.name)}`, file.bytes);
  try {
    return await job(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const shown = (text: string): string => text.replaceAll(path, () => file.name);
    throw new InputError(
      error.problems.map((problem) => ({
        ...problem,
        file: shown(problem.file),
        message: shown(problem.message),
      })),
    );
  }
}
