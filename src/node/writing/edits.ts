import { throwIfAny } from "../../input/problem.ts";
import { removeFile, writeFile } from "../files.ts";
import { type Content, digestAt, digestOf } from "./digest.ts";

/** A change to one of the user's own files, such as a recipe or a painting. */
export interface Edit {
  readonly path: string;
  /** What the change was worked out from. Undefined: there was no such file. */
  readonly before: Content | undefined;
  /** Undefined removes the file. */
  readonly after: Content | undefined;
}

/**
 * Makes the edits, in order.
 * @throws InputError, having written nothing, if any of the files no longer holds what its edit started from.
 */
export function applyEdits(edits: readonly Edit[]): void {
  throwIfAny(
    edits.filter(isOvertaken).map(({ path, before }) => ({
      file: path,
      message:
        before === undefined
          ? "this file exists already, so nothing was written; move it away, or choose another name"
          : "this file was changed after it was read, so nothing was written; try again",
    })),
  );
  for (const { path, after } of edits) {
    if (after === undefined) removeFile(path);
    else writeFile(path, after);
  }
}

/** A file that holds the result already is what an interrupted run leaves. */
function isOvertaken({ path, before, after }: Edit): boolean {
  const now = digestAt(path);
  return [before, after].every((content) => now !== (content === undefined ? undefined : digestOf(content)));
}
