// A move that a frame's address names is brought in, as one that `--anims` names is.

import { basename, extname, join } from "node:path";
import { collecting } from "../../base/problem.ts";
import { parsePaintingName } from "../../recipe/painting/name.ts";
import { readSprite } from "../drawings.ts";
import { openRecords, recordedAddress } from "../finish/records.ts";
import type { Host } from "../host/host.ts";
import { isAsepriteName } from "../picture-names.ts";
import type { LoadOptions } from "../settings/settings.ts";

/** @example withAddressed(options, ["roll/side/2"]) // { ...options, anims: ["roll"] } */
export function withAddressed<Options extends LoadOptions>(
  options: Options,
  addresses: readonly (string | undefined)[],
): Options {
  const named = addresses.flatMap((address) => address?.split("/")[0] ?? []);
  return { ...options, anims: [...new Set([...(options.anims ?? []), ...named])] };
}

/** Where painted files, or folders of them, say that they go. What is wrong with one is left for its import to tell. */
export function addressesOfPainted(
  host: Host,
  recipe: string,
  paths: readonly string[],
  projectFolder?: string,
): (string | undefined)[] {
  const filesAt = (path: string): string[] =>
    host.isFolder(path) ? host.filesUnder(path, 0).map((name) => join(path, name)) : [path];
  const addressesOf = (file: string): (string | undefined)[] => {
    const exported = recordedAddress(openRecords(host, recipe, file, projectFolder), file);
    const tags = isAsepriteName(file) ? readSprite(host, file).tags.map(({ name }) => name) : [];
    return [parsePaintingName(basename(file, extname(file)))?.animation, exported, ...tags];
  };
  return paths.flatMap(filesAt).flatMap((file) => collecting([], () => addressesOf(file)) ?? []);
}
