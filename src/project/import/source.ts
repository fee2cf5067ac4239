import { basename, join } from "node:path";
import { collecting, InputError } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import { plainText, type TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { KeySheet } from "../../import/keys/key-sheet.ts";
import { type ImportRecord, parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import { sourceOfParts } from "../../import/source/parts-source.ts";
import { type Layout, PRESETS, type PresetName } from "../../import/source/sheet-source.ts";
import { gridOfManifest, type ImportSource } from "../../import/source/source.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { type Manifest, manifestSchema } from "../../template/manifest.ts";
import { planAt } from "../../template/plan-file.ts";
import type { Host } from "../host/host.ts";
import { isTemplateFolder, refuseUnfinished } from "../loading/template-folder.ts";
import { savedLayout } from "./layout-files.ts";
import { atlasBeside, readParts } from "./parts.ts";

export const MANIFEST_FILE = "template.toml";
export const PICTURE_FILE = "source.png";
/** As a layout, this passes over one that is saved. */
export const GUESS = "guess";

export interface SourceRequest {
  /**
   * Aseprite files, sheets, animated pictures, numbered frames, an atlas's JSON, or a folder of those. Or an imported
   * template's folder, to label it again.
   */
  readonly source: string | readonly string[];
  readonly out: string;
  /** `guess`, a preset's name or a layout file's path. With none, a layout that was saved in `out`, or else a guess. */
  readonly layout?: string;
  /** Which of the eight on an RPG Maker sheet, from 1. */
  readonly character?: number;
  /** The path of a picture of key frames, in the source's layout. */
  readonly keys?: string;
  /** Replaces what a person has edited, and keeps a backup of it. */
  readonly force?: boolean;
}

export interface ReadSource {
  readonly source: ImportSource;
  /** The one that was given or saved. */
  readonly layout?: Layout;
  readonly layer?: KeySheet;
}

/** What an earlier import and a person's edits have left in the folder. */
export interface Earlier {
  readonly text: string;
  readonly manifest: Manifest;
  readonly plan: BodyPlan;
  readonly record?: ImportRecord;
  /** The manifest before any edits, from the record. */
  readonly generated?: Manifest;
}

export function readManifestAndPlan(file: TextFile): { manifest: Manifest; plan: BodyPlan } {
  const document = parseToml(file);
  const manifest = readToml(document, manifestSchema);
  return { manifest, plan: planAt(document, manifest.plan) };
}

export async function readSource(host: Host, request: SourceRequest, earlier?: Earlier): Promise<ReadSource> {
  const { out, character, keys, force } = request;
  const paths = [request.source].flat();
  if (paths.length === 1 && isTemplateFolder(host, paths[0]))
    return { source: await sourceOfFolder(host, paths[0], request) };
  const given =
    request.layout === undefined || request.layout.toLowerCase() === GUESS
      ? undefined
      : readLayout(host, request.layout);
  const files = paths.map((path) => (!given && atlasBeside(host, path)) || path);
  const { parts, layer } = await readParts(host, [...new Set(files)], keys === undefined ? [] : [keys]);
  const recorded = earlier?.record?.layout;
  // A file's tags give way to a layout only if they did the last time.
  const takesSaved =
    request.layout === undefined && character === undefined && !force && (recorded || !parts[0].tags?.length);
  const saved = takesSaved ? savedLayout(host, out, recorded) : undefined;
  const layout = given ?? saved;

  const file = paths.length === 1 ? paths[0] : `${paths[0]} and ${paths.length - 1} more`;
  const read = sourceOfParts(file, parts, layout, { character });
  // Labels and keys were made for the cells that the template has.
  const staysEnlarged =
    read.scale > 1 && String(read.asGiven?.layout.grid.cell) === String(earlier?.manifest.cell);
  const source = staysEnlarged ? sourceOfParts(file, parts, layout, { character, scale: 1 }) : read;
  const enlarged = `the art is enlarged ${read.scale} times, and so is this template; import it into a new folder to have it at its true size`;
  const notes = [
    ...(saved
      ? [`the layout is the one saved as ${saved.path}; give --layout ${GUESS} to have it worked out again`]
      : []),
    ...files.flatMap((json, at) => (json === paths[at] ? [] : `${basename(json)} says where the frames are`)),
  ];
  const doubts = [...source.doubts, ...(staysEnlarged ? [enlarged] : [])];
  return { source: { ...source, decisions: [...notes, ...source.decisions], doubts }, layout, layer };
}

/** A template's own picture, cut as it was generated, so that a person's edits to template.toml still count as edits. */
async function sourceOfFolder(
  host: Host,
  folder: string,
  { layout, character }: SourceRequest,
): Promise<ImportSource> {
  if (layout !== undefined || character !== undefined)
    throw new InputError({
      file: folder,
      message: "a template is cut already; to cut it another way, import the artist's own file",
    });
  refuseUnfinished(host, folder);
  const { manifest, plan, generated = manifest } = readEarlier(host, folder);
  const file = join(folder, PICTURE_FILE);
  const { animations } = generated;
  return {
    file,
    picture: await host.readImage(file),
    grid: gridOfManifest(generated),
    animations,
    plan,
    scale: generated.source?.scale ?? 1,
    decisions: [],
    doubts: [],
  };
}

function readLayout(host: Host, name: string): Layout {
  if (Object.hasOwn(PRESETS, name.toLowerCase())) return name.toLowerCase() as PresetName;
  if (host.isFile(name) || /[./\\]/.test(name)) return host.readText(name);
  throw new InputError({
    file: name,
    message: `no such file, and ${unknownName("preset", name, [GUESS, ...Object.keys(PRESETS)])}`,
  });
}

export function readEarlier(host: Host, folder: string): Earlier {
  const file = host.readText(join(folder, MANIFEST_FILE));
  const recordPath = join(folder, RECORD_FILE);
  const record = host.isFile(recordPath) ? parseRecord(host.readText(recordPath)) : undefined;
  const recorded = record && { path: recordPath, text: record.manifest.join("\n") };
  const generated = recorded && collecting([], () => readManifestAndPlan(recorded).manifest);
  return { text: plainText(file), ...readManifestAndPlan(file), record: generated && record, generated };
}
