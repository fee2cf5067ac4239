import type { Problem } from "../../base/problem.ts";
import type { OutputFile } from "../../export/job.ts";
import type { Host } from "../host/host.ts";
import { type OutputOptions, Outputs } from "./outputs.ts";

export interface WrittenSite {
  readonly files: string[];
  /** The files of an earlier run that the site no longer has. */
  readonly removed: string[];
  readonly warnings: Problem[];
}

/** Writes a folder that is published whole, so our files that it no longer has are deleted without being asked. */
export function writeSite(
  host: Host,
  folder: string,
  files: readonly OutputFile[],
  options: Pick<OutputOptions, "job" | "force">,
): WrittenSite {
  const outputs = new Outputs(host, folder, options);
  const names = files.map(({ name }) => name);
  outputs.put(files);
  const removed = outputs.prune(names);
  const edited = outputs
    .names()
    .filter((name) => !names.includes(name))
    .map((name) => ({
      file: outputs.pathOf(name),
      message: "the site no longer has this file, but it has been edited, so it is still there; move it away",
    }));
  return {
    files: names.map((name) => outputs.pathOf(name)),
    removed,
    warnings: [...outputs.warnings, ...edited],
  };
}
