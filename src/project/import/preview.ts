import { join } from "node:path";
import type { Problem } from "../../base/problem.ts";
import { findDropped } from "../../import/reimport/dropped.ts";
import { mergeAnimations } from "../../import/reimport/merge-animations.ts";
import type { Host } from "../host/host.ts";
import { type ImportRequest, prepareImport } from "./prepare.ts";
import { MANIFEST_FILE } from "./source.ts";

export interface ImportPreview {
  /** The animations and facings that the template would lose, as in `walk` and `walk/up`. */
  readonly dropped: readonly string[];
  /** A sentence for each of those, and for each edit of an animation that is in conflict with the source. */
  readonly warnings: readonly Problem[];
}

/** What an import would do to a template's animations. It labels nothing, so it is quick, and writes nothing. */
export async function previewImport(host: Host, request: ImportRequest): Promise<ImportPreview> {
  const { survey, moves, earlier, animations } = await prepareImport(host, request);
  const conflicts: string[] = [];
  const fresh = survey.source.animations;
  const merged = earlier
    ? mergeAnimations(
        { base: earlier.generated?.animations, own: animations, fresh },
        (number) => moves.follow(number),
        (message) => conflicts.push(message),
      ).filter((animation) => animation !== undefined)
    : fresh;
  const dropped = findDropped(animations, merged);
  const file = join(request.out, MANIFEST_FILE);
  return {
    dropped: dropped.map(({ name }) => name),
    warnings: [...dropped.map(({ message }) => message), ...conflicts].map((message) => ({ file, message })),
  };
}
