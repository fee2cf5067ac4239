import { join } from "node:path";
import type { Host } from "../host/host.ts";
import type { RecordEntry } from "./record.ts";

/** A file that is in the way of an output with other content. */
export interface Obstacle {
  /** What the record says under its name. */
  readonly entries: readonly RecordEntry[];
  /** The one of those that it still matches. */
  readonly match?: RecordEntry;
  readonly isInput: boolean;
}

/** Who wants to replace it. */
export interface Claimant {
  /** The record's folder. */
  readonly folder: string;
  readonly job: string;
  readonly source?: string;
}

/** Why a file may not be replaced unasked, and what to do about it. Undefined if it may. */
export function objectionTo(host: Host, obstacle: Obstacle, claimant: Claimant): string | undefined {
  const [reason, remedy = "write elsewhere"] = reasonAndRemedy(host, obstacle, claimant);
  return reason && `${reason}, so it was not replaced; ${remedy}, or add --force, which keeps a backup`;
}

function reasonAndRemedy(
  host: Host,
  { entries, match, isInput }: Obstacle,
  { folder, job, source }: Claimant,
): [reason?: string, remedy?: string] {
  if (isInput) return ["this file is also being read"];
  if (entries.length === 0) return ["this file is not spriteskin's, or has been edited", "move it away"];
  if (!match) return ["this file has been edited since spriteskin wrote it", "move it away"];

  // A source that has been moved or renamed has no claim.
  const rival = match.source && join(folder, match.source);
  if (rival && host.isFile(rival))
    return source && host.identityOf(source) === host.identityOf(rival)
      ? []
      : [`this file was made from ${rival}`];
  return match.adopted || match.job === job ? [] : ["another spriteskin command made this file"];
}
