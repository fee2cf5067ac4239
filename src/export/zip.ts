import { type Zippable, zipSync } from "fflate";
import type { OutputFile } from "./job.ts";

/** A ZIP holding one folder. The same files always give the same bytes. */
export function zipFolder(folder: string, files: readonly OutputFile[]): Uint8Array {
  const entries = files.map(({ name, content }): [string, Zippable[string]] => [
    `${folder}/${name}`,
    // Pictures are deflated already.
    typeof content === "string" ? [new TextEncoder().encode(content), { level: 6 }] : [content, { level: 0 }],
  ]);
  // A ZIP stores local time, so a date given in local time is the same in every time zone.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
