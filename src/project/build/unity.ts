import { basename, dirname, join } from "node:path";
import { collecting, type Problem } from "../../base/problem.ts";
import { pngSize } from "../../codecs/png.ts";
import type { OutputFile } from "../../export/job.ts";
import type { Character } from "../../skin/character.ts";
import { stepsOf } from "../../template/steps.ts";
import type { Host } from "../host/host.ts";

const DEFAULT_MAX_SIZE = 2048;

/** What Unity would spoil in a character's files without a word, if their folder is in a Unity project. */
export function unityWarnings(
  host: Host,
  folder: string,
  files: readonly OutputFile[],
  character: Character,
): Problem[] {
  if (!isInUnityProject(host, host.resolve(folder))) return [];
  // Unity makes its own texture of an .aseprite file, so then the sheets go unused.
  const sprite = files.find(({ name }) => name.endsWith(".aseprite"));
  if (sprite) return garbledNames(join(folder, sprite.name), character);
  return files.flatMap((file) => shrunkPicture(host, join(folder, file.name), file));
}

function isInUnityProject(host: Host, folder: string): boolean {
  const parent = dirname(folder);
  if (basename(folder) === "Assets" && host.isFolder(join(parent, "ProjectSettings"))) return true;
  return parent !== folder && isInUnityProject(host, parent);
}

/** Its importer takes each byte of a name for a letter. */
function garbledNames(file: string, character: Character): Problem[] {
  const names = new Set(
    stepsOf(character).flatMap(({ animation, step }) => [animation.name, ...step.events]),
  );
  const garbled = [...names].filter((name) => /\P{ASCII}/u.test(name)).map((name) => `\`${name}\``);
  if (garbled.length === 0) return [];
  const message = `Unity garbles the names of clips and events that are not ASCII; rename ${garbled.join(", ")}`;
  return [{ file, message }];
}

function shrunkPicture(host: Host, file: string, { content }: OutputFile): Problem[] {
  const size = typeof content === "string" ? undefined : pngSize(content);
  if (!size) return [];
  const limit = maxSizeOf(host, file);
  if (Math.max(size.width, size.height) <= limit) return [];
  const message = `it is ${size.width}×${size.height}, and Unity shrinks it to ${limit} a side; raise Max Size in its import settings, or try --pack, --anims or --facings`;
  return [{ file, message }];
}

/** Unity keeps a picture's import settings beside it. */
function maxSizeOf(host: Host, picture: string): number {
  const settings = collecting([], () => host.readText(`${picture}.meta`).text) ?? "";
  const [, size] = /buildTarget: DefaultTexturePlatform\s+maxTextureSize: (\d+)/.exec(settings) ?? [];
  return Number(size ?? DEFAULT_MAX_SIZE);
}
