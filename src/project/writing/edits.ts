import { type Problem, throwIfAny } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Host } from "../host/host.ts";
import { keepBackup } from "./backups.ts";
import { type Content, digestAt, digestOf } from "./digest.ts";
import { setFile } from "./unguarded.ts";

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
export function applyEdits(host: Host, edits: readonly Edit[]): void {
  throwIfAny(
    edits
      .filter((one) => isOvertaken(host, one))
      .map(({ path, before }) => ({
        file: path,
        message:
          before === undefined
            ? "this file exists already, so nothing was written; move it away, or choose another name"
            : "this file was changed after it was read, so nothing was written; try again",
      })),
  );
  for (const { path, after } of edits) setFile(host, path, after);
}

/**
 * Starts a file that is the user's from then on. Returns a warning for any backup that was kept.
 * @param force replace one that is there.
 */
export function startFile(host: Host, path: string, content: Content, force = false): Problem[] {
  const before = force ? host.bytesAt(path) : undefined;
  const backups =
    before && digestOf(host, before) !== digestOf(host, content) ? [keepBackup(host, path)] : [];
  applyEdits(host, [{ path, before, after: content }]);
  return backups;
}

/**
 * Changes a text file, and keeps its byte-order mark.
 * @param otherwise the text to start from if there is no such file.
 */
export function editText(
  host: Host,
  path: string,
  change: (file: TextFile) => string,
  otherwise?: string,
): void {
  const exists = host.isFile(path);
  const file = host.readToEdit(path, otherwise);
  const after = change(file);
  if (!exists || after !== file.text)
    applyEdits(host, [{ path, before: exists ? file.text : undefined, after }]);
}

/** A file that holds the result already is what an interrupted run leaves. */
function isOvertaken(host: Host, { path, before, after }: Edit): boolean {
  const now = digestAt(host, path);
  return [before, after].every(
    (content) => now !== (content === undefined ? undefined : digestOf(host, content)),
  );
}
