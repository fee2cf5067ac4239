import { extname, join } from "node:path";
import { collecting, InputError } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import { plainText, type TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../../codecs/aseprite/sprite.ts";
import type { KeySheet } from "../../import/keys/key-sheet.ts";
import { type ImportRecord, parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import { keysOfSprite, sourceOfSprite, spriteToSheet } from "../../import/source/aseprite-source.ts";
import { type Layout, PRESETS, type PresetName, sourceOfSheet } from "../../import/source/sheet-source.ts";
import { gridOfManifest, type ImportSource } from "../../import/source/source.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { type Manifest, manifestSchema } from "../../template/manifest.ts";
import { planAt } from "../../template/plan-file.ts";
import type { Host } from "../host/host.ts";
import { isTemplateFolder, refuseUnfinished } from "../loading/template-folder.ts";

export const MANIFEST_FILE = "template.toml";
export const PICTURE_FILE = "source.png";

interface SourceRequest {
  readonly source: string;
  readonly layout?: string;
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

export function readSprite(host: Host, path: string): AsepriteSprite {
  return parseAseprite(path, host.readBytes(path), host.zlib);
}

export function readManifestAndPlan(file: TextFile): { manifest: Manifest; plan: BodyPlan } {
  const document = parseToml(file);
  const manifest = readToml(document, manifestSchema);
  return { manifest, plan: planAt(document, manifest.plan) };
}

export async function readSource(
  host: Host,
  { source: path, layout: layoutName }: SourceRequest,
): Promise<{ source: ImportSource; layer?: KeySheet }> {
  if (isTemplateFolder(host, path)) return { source: await sourceOfFolder(host, path) };
  const layout = layoutName === undefined ? undefined : readLayout(host, layoutName);
  const isSprite =
    [".ase", ".aseprite"].includes(extname(path).toLowerCase()) || isAseprite(host.readBytes(path));
  if (!isSprite) return { source: sourceOfSheet(path, await host.readImage(path), layout) };
  const sprite = readSprite(host, path);
  const source = layout
    ? sourceOfSheet(path, spriteToSheet(sprite, path), layout)
    : sourceOfSprite(sprite, path);
  return { source, layer: keysOfSprite(sprite, path) };
}

/** A template's own picture, cut as it was generated, so that a person's edits to template.toml still count as edits. */
async function sourceOfFolder(host: Host, folder: string): Promise<ImportSource> {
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
    decisions: [],
  };
}

function readLayout(host: Host, name: string): Layout {
  if (Object.hasOwn(PRESETS, name.toLowerCase())) return name.toLowerCase() as PresetName;
  if (host.isFile(name) || /[./\\]/.test(name)) return host.readText(name);
  throw new InputError({
    file: name,
    message: `no such file, and ${unknownName("preset", name, Object.keys(PRESETS))}`,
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
