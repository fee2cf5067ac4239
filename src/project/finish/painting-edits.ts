import { formatOver, hasComments } from "../../finish/comments.ts";
import type { Taken } from "../../finish/merge/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Host } from "../host/host.ts";
import type { Edit } from "../writing/edits.ts";

export interface PaintingEdit extends Edit {
  readonly after: string | undefined;
  /** It takes away something that the user made, and that the import does not bring back. */
  readonly needsBackup: boolean;
}

/** The files of an outfit's paintings as they are now, by path. */
export function paintingTexts(host: Host, { paintings }: Outfit): Map<string, string> {
  const paths = paintings.map(({ painting }) => painting.path).filter(host.isFile);
  return new Map(paths.map((path) => [path, host.readText(path).text]));
}

/** The edits that store some frames, by path. @param texts the files that they were worked out from. */
export function paintingEdits(
  taken: readonly Taken[],
  texts: ReadonlyMap<string, string>,
): Map<string, PaintingEdit> {
  const edits = new Map<string, PaintingEdit>();
  for (const { painting, isEmptied, overrules } of taken) {
    if (!painting) continue;
    const { path } = painting;
    const before = texts.get(path);
    const needsBackup =
      before !== undefined &&
      Boolean(overrules || edits.get(path)?.needsBackup || (isEmptied && hasComments(before)));
    edits.set(path, {
      path,
      before,
      after: isEmptied ? undefined : formatOver(before, painting),
      needsBackup,
    });
  }
  return edits;
}
