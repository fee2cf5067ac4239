import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { carriedVersion } from "../../export/carried/carried-recipe.ts";
import { safeName } from "../../export/names.ts";
import { SHEET_FILES } from "../../export/sheet-json.ts";
import type { Host } from "../host/host.ts";
import { digestOf } from "./digest.ts";
import { RECORD_FILE, type RecordEntry } from "./record.ts";

/**
 * Version 0.1.0 kept no record, so its folders are known by what they hold. These are its names, and they are
 * frozen: a later format's files are always recorded.
 */

/** Some of a folder's files, and the job that made them. */
type Found = readonly [job: string, names: readonly string[]];

const SHEETS = /^sheet(?:\.png|\.json|_emissive\.png|_normal\.png)$/;
const EXPORTS =
  /^(?:CREDITS\.txt|(?:phaser|phaser-pack|pixi|aseprite)\.json|(?:portrait|source)\.png|gif\/.*\.gif|(?:apng|icons|frames(?:_normal|_emissive)?)\/.*\.png|layers\/.*)$/;
const NAMED_EXPORTS = [".tscn", ".tres", "_godot3.tscn", "_godot3.tres", ".aseprite", ".tsx"];
const LOOKS = /^(?:preview\.gif|(?:preview|heads|compare|diff)\.png)$/;
const ATLAS = /^(?:atlas(?:\.png|\.json|_emissive\.png|_normal\.png)|tiled\/.*\.(?:tmx|tsx|png))$/;
const PLAYGROUND =
  /^(?:index\.html|licenses\.txt|playground\.(?:js|css)|(?:site|scene)\.json|props\/atlas\w*\.\w+)$/;
const STUDIO = /^(?:index\.html|licenses\.txt|studio\.json|assets\.zip|rigs\/.*\.zlib)$/;
const LIST_FILE = "spriteskin-files.json";

const FINDERS = [character, archives, atlas, playground, studio, overview, steps, review, packs];

/** Entries for the files that the first release wrote in a folder. Any of them may have been edited since. */
export function adoptedEntries(host: Host, folder: string): RecordEntry[] {
  const found = FINDERS.flatMap((find) => find(host, folder));
  return found.flatMap(([job, names]) =>
    names.map((name) => ({
      name,
      digest: digestOf(host, host.readBytes(join(folder, name))),
      job,
      adopted: true,
    })),
  );
}

function character(host: Host, folder: string): Found[] {
  const sheet = join(folder, "sheet.png");
  if (!host.isFile(sheet) || !isOldSheet(host, host.readBytes(sheet))) return [];
  const own = basename(host.resolve(folder));
  const named = [...NAMED_EXPORTS.map((ending) => safeName(own) + ending), `$${safeName(own)}.png`];
  // A project listed what it built, which tells its exports from a person's files of the same names.
  const list = textAt(host, dirname(host.resolve(folder)), LIST_FILE);
  const isListed = (name: string): boolean => list.includes(JSON.stringify(`${own}/${name}`));
  const files = host.filesUnder(folder, 1);
  const exports = files
    .filter((name) => EXPORTS.test(name) || named.includes(name))
    .filter((name) => isListed(name) || !isListed("sheet.png"));
  const job = host.isFile(join(folder, ".spriteskin-receipt")) ? "crowd" : "build";
  return [
    [job, [...matching(files, SHEETS), ...exports]],
    ["file", matching(files, LOOKS)],
  ];
}

function archives(host: Host, folder: string): Found[] {
  const isOld = (name: string): boolean => {
    const sheet = `${name.slice(0, -".zip".length)}/sheet.png`;
    if (!host.isFile(join(folder, sheet))) return false;
    try {
      const filter = (file: { name: string }): boolean => file.name === sheet;
      return isOldSheet(host, unzipSync(host.readBytes(join(folder, name)), { filter })[sheet]);
    } catch {
      return false;
    }
  };
  return [["build", matching(host.listFolder(folder), /\.zip$/).filter(isOld)]];
}

function atlas(host: Host, folder: string): Found[] {
  if (!/^\{"tiles":\{.*\},"sprites":\{/.test(textAt(host, folder, "atlas.json"))) return [];
  const listed = JSON.stringify(`props/${basename(host.resolve(folder))}/atlas.json`);
  const isProjects = textAt(host, host.resolve(folder, "..", ".."), LIST_FILE).includes(listed);
  return [[isProjects ? "build" : "props", matching(host.filesUnder(folder, 2), ATLAS)]];
}

function playground(host: Host, folder: string): Found[] {
  if (!/^\{"revision":"\w+","players":/.test(textAt(host, folder, "site.json"))) return [];
  // The manifest does not name the characters that were removed, though their folders are still there.
  const sheets = ["characters", "extras", "animals"]
    .flatMap((kind) => host.listFolder(join(folder, kind)).map((name) => `${kind}/${name}`))
    .map((one) => matching(host.listFolder(join(folder, one)), SHEETS).map((name) => `${one}/${name}`))
    .filter(({ length }) => length === Object.keys(SHEET_FILES).length);
  return [["playground", [...matching(host.filesUnder(folder, 1), PLAYGROUND), ...sheets.flat()]]];
}

function studio(host: Host, folder: string): Found[] {
  const isOld = textAt(host, folder, "studio.json").startsWith('{"isServed":');
  return isOld ? [["studio", matching(host.filesUnder(folder, 1), STUDIO)]] : [];
}

function overview(host: Host, folder: string): Found[] {
  const first = join(folder, "member-0001");
  const isOld = host.isFile(join(first, "recipe.toml")) && !host.isFile(join(first, RECORD_FILE));
  return isOld ? [["crowd", matching(host.listFolder(folder), /^overview\.png$/)]] : [];
}

function steps(host: Host, folder: string): Found[] {
  const isLog =
    host.isFile(join(folder, "001.toml")) && textAt(host, folder, "log.toml").includes("[[steps]]");
  return isLog ? [["file", matching(host.listFolder(folder), /^curve\.png$/)]] : [];
}

function review(host: Host, folder: string): Found[] {
  const isForm = /^seen = "/m.test(textAt(host, folder, "questions.toml"));
  return isForm
    ? [["review", matching(host.listFolder(folder), /^(?:down|up|(?:down_|up_)?side(?:_l)?)\.png$/)]]
    : [];
}

function packs(host: Host, folder: string): Found[] {
  const isOld = (name: string): boolean => textAt(host, folder, name).startsWith("spriteskin pack\n\x01");
  return [["file", matching(host.listFolder(folder), /\.skinpack$/).filter(isOld)]];
}

function isOldSheet(host: Host, bytes: Uint8Array): boolean {
  return carriedVersion(bytes, host.zlib) === 1;
}

function matching(names: readonly string[], pattern: RegExp): string[] {
  return names.filter((name) => pattern.test(name));
}

/** A missing file is empty. */
function textAt(host: Host, folder: string, name: string): string {
  return new TextDecoder().decode(host.bytesAt(join(folder, name)));
}
