import { basename, dirname, extname, join } from "node:path";
import { checkImageSize, LIMITS } from "../../base/limits.ts";
import { collecting, InputError } from "../../base/problem.ts";
import { readAnimation } from "../../codecs/animated.ts";
import { isAseprite } from "../../codecs/aseprite/parse.ts";
import type { KeySheet } from "../../import/keys/key-sheet.ts";
import { isKnownAction } from "../../import/source/animation-kinds.ts";
import { keysOfSprite, partOfSprite } from "../../import/source/aseprite-part.ts";
import { type Atlas, parseAtlas, partsOfAtlas } from "../../import/source/atlas.ts";
import { withoutExtension } from "../../import/source/file-names.ts";
import type { Part } from "../../import/source/part.ts";
import { isDirection, wordsOf } from "../../import/tags/tag-name.ts";
import { readSprite } from "../drawings.ts";
import type { Host } from "../host/host.ts";
import { isTemplateFolder } from "../loading/template-folder.ts";
import { isAsepriteName } from "../picture-names.ts";

/** A file, with as much of its path as may name an animation. */
interface NamedFile {
  readonly path: string;
  readonly name: string;
}

const ART = /\.(?:a?png|gif|webp|ase|aseprite)$/i;
/** What art often comes in, and no decoder here reads. */
const UNREAD = /\.(?:bmp|xyz|tga|pcx|psd|xcf|kra|ora|pxo|pyxel|piskel|zip|rar|7z)$/i;
const FOLDER_DEPTH = 3;

/**
 * Decodes files, folders and atlases. `layer` is a lone Aseprite file's keys.
 * @param others files that are no art, though they may lie in a folder of it.
 */
export async function readParts(
  host: Host,
  paths: readonly string[],
  others: readonly string[] = [],
): Promise<{ parts: Part[]; layer?: KeySheet }> {
  const nameOf = namerOf(host, paths);
  const files = paths.flatMap((path) =>
    host.isFolder(path) ? filesIn(host, path, others) : { path, name: nameOf(path) },
  );
  const atlases = new Map(
    files.flatMap((file) =>
      isJson(file.path) ? [[file, parseAtlas(host.readText(file.path))] as const] : [],
    ),
  );
  const packed = new Set(
    [...atlases.values()].flatMap((atlas) => picturesOf(host, atlas)).map(host.identityOf),
  );
  const unpacked = files.filter(({ path }) => !packed.has(host.identityOf(path)));
  const loose = unpacked.filter((file) => !atlases.has(file));
  const parts: Part[] = [];
  let layer: KeySheet | undefined;
  let pixels = 0;
  for (const file of unpacked) {
    const atlas = atlases.get(file);
    const sprite =
      !atlas && (isAsepriteName(file.path) || isAseprite(host.readBytes(file.path)))
        ? readSprite(host, file.path)
        : undefined;
    const keys = sprite && keysOfSprite(sprite, file.path);
    if (files.length === 1) layer = keys;
    const own = atlas
      ? partsOfAtlas(
          atlas,
          atlasName(atlas, file, loose),
          await Promise.all(picturesOf(host, atlas).map(host.readImage)),
        )
      : [sprite ? partOfSprite(sprite, file.path, file.name) : await readPicture(host, file)];
    const notes =
      keys && !layer ? [`the keys in ${keys.file} are only read when that file is imported alone`] : [];
    parts.push(...own.map((part) => ({ ...part, notes: [...(part.notes ?? []), ...notes] })));
    for (const { frames } of own) for (const { width, height } of frames) pixels += width * height;
    checkImageSize(`${file.path}, with the files before it,`, pixels, 1);
  }
  return { parts, layer };
}

/** The JSON beside a picture that says where its frames are, if there is one. */
export function atlasBeside(host: Host, path: string): string | undefined {
  const json = `${withoutExtension(path)}.json`;
  const atlas =
    ART.test(path) && host.isFile(json) ? collecting([], () => parseAtlas(host.readText(json))) : undefined;
  return atlas && picturesOf(host, atlas).some((picture) => host.isSamePath(picture, path))
    ? json
    : undefined;
}

/** Beside loose files, an atlas whose frames name their animations adds no word of its own to them. */
function atlasName({ pages }: Atlas, { name }: NamedFile, loose: readonly NamedFile[]): string {
  const own = withoutExtension(name);
  const namesActions = pages.every(({ frames }) =>
    frames.some(({ filename = "" }) => wordsOf(filename).some(isKnownAction)),
  );
  const isShared = (word: string): boolean => loose.every((file) => wordsOf(file.name).includes(word));
  return namesActions && loose.length > 0 ? wordsOf(own).filter(isShared).join(" ") : own;
}

function isJson(path: string): boolean {
  return extname(path).toLowerCase() === ".json";
}

/**
 * Among several files, the folders that they are in may be what tells them apart. One that holds them all counts
 * only if it is plainly named for a strip, so that "Dress up" turns nobody away from us.
 */
function namerOf(host: Host, all: readonly string[]): (path: string) => string {
  const foldersOf = (path: string): string[] => {
    const folder = dirname(host.resolve(path));
    return all.length > 1 ? [basename(dirname(folder)), basename(folder)] : [];
  };
  const differs = [0, 1].map((level) => new Set(all.map((path) => foldersOf(path)[level])).size > 1);
  const isTelling = (folder: string, level: number): boolean =>
    differs[level] || wordsOf(folder).some(isKnownAction) || wordsOf(folder).every(isDirection);
  return (path) => [...foldersOf(path).filter(isTelling), basename(path)].join("/");
}

function filesIn(host: Host, folder: string, others: readonly string[]): NamedFile[] {
  const isOutput = (name: string): boolean =>
    name
      .split("/")
      .some(
        (piece, at, pieces) =>
          piece === "__MACOSX" || isTemplateFolder(host, join(folder, ...pieces.slice(0, at))),
      );
  const isAtlas = (path: string): boolean =>
    isJson(path) && /"frames"/.test(collecting([], () => host.readText(path).text) ?? "");
  const names = host.filesUnder(folder, FOLDER_DEPTH);
  if (names.length > LIMITS.frames)
    throw new InputError({
      file: folder,
      message: `its ${names.length} files are past the limit of ${LIMITS.frames}`,
    });
  const files = names
    .filter((name) => (ART.test(name) || isAtlas(join(folder, name))) && !isOutput(name))
    .map((name) => ({ path: join(folder, name), name: `${basename(host.resolve(folder))}/${name}` }))
    .filter(({ path }) => !others.some((other) => host.isSamePath(other, path)));
  if (files.length === 0)
    throw new InputError({
      file: folder,
      message: "this folder has no template.toml, and no PNG, GIF, WebP or Aseprite file to import",
    });
  return files;
}

/** Exporters write the path that the picture had on their machine, so its name alone is tried too. */
function picturesOf(host: Host, { file, pages }: Atlas): string[] {
  return pages.map(({ image = `${withoutExtension(basename(file))}.png` }) => {
    const written = image.replaceAll("\\", "/");
    const places = [written, basename(written)].map((name) => join(dirname(file), name));
    const found = places.find(host.isFile);
    if (!found)
      throw new InputError({ file, message: `its picture, ${basename(written)}, is not beside it` });
    return found;
  });
}

async function readPicture(host: Host, { path: file, name }: NamedFile): Promise<Part> {
  if (UNREAD.test(file))
    throw new InputError({
      file,
      message: `a ${extname(file).toLowerCase()} file cannot be imported; ${/zip|rar|7z/i.test(extname(file)) ? "unpack it, and give the folder" : "export it as a PNG"}`,
    });
  const decode = (bytes: Uint8Array): ReturnType<Host["decodeImage"]> => host.decodeImage(bytes, () => {});
  const played = await readAnimation(file, host.readBytes(file), host.zlib, decode);
  if (!played) return { file, name, kind: "picture", frames: [await host.readImage(file)] };
  const frames = played.map(({ image }) => image);
  return frames.length === 1
    ? { file, name, kind: "picture", frames }
    : { file, name, kind: "animation", frames, durations: played.map(({ ms }) => ms) };
}
