import { join } from "node:path";
import { collecting } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";
import { writeFile } from "./unguarded.ts";

/** Beside a project's file. It keeps itself out of git, and may be deleted at any time. */
const CACHE_FOLDER = ".spriteskin-cache";
const FILE = "build.txt";
const HEADING = "What spriteskin has built here, so that it need not do so again. It is safe to delete.\n";

/** Undefined if there is none, or what is there is not ours. */
export function readCacheFile(host: Host, project: string): string | undefined {
  const text = new TextDecoder().decode(
    collecting([], () => host.bytesAt(join(project, CACHE_FOLDER, FILE))),
  );
  return text.startsWith(HEADING) ? text.slice(HEADING.length) : undefined;
}

/** A build does not fail for want of a cache, as in a folder that is read-only. */
export function writeCacheFile(host: Host, project: string, text: string): void {
  const [file, ignore] = [FILE, ".gitignore"].map((name) => join(project, CACHE_FOLDER, name));
  const isOthers = host.isFile(file) && readCacheFile(host, project) === undefined;
  if (isOthers || !host.staysInside(project, file)) return;
  collecting([], () => {
    if (!host.isFile(ignore)) writeFile(host, ignore, "*\n");
    writeFile(host, file, HEADING + text);
  });
}
