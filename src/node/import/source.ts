import { extname, join } from "node:path";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../../codecs/aseprite/sprite.ts";
import type { KeySheet } from "../../import/keys/key-sheet.ts";
import { type ImportRecord, parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import { keysOfSprite, sourceOfSprite, spriteToSheet } from "../../import/source/aseprite-source.ts";
import { type Layout, PRESETS, type PresetName, sourceOfSheet } from "../../import/source/sheet-source.ts";
import { gridOfManifest, type ImportSource } from "../../import/source/source.ts";
import { collecting, InputError } from "../../input/problem.ts";
import { readToml } from "../../input/schema.ts";
import { unknownName } from "../../input/suggest.ts";
import { plainText, type TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { type Manifest, manifestSchema } from "../../template/manifest.ts";
import { planAt } from "../../template/plan-file.ts";
import { isFile, readBytes, readText } from "../files.ts";
import { readImage } from "../images.ts";
import { isTemplateFolder, refuseUnfinished } from "../template-folder.ts";
import { nodeZlib } from "../zlib.ts";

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

export function readSprite(path: string): AsepriteSprite {
  return parseAseprite(path, readBytes(path), nodeZlib);
}

export function readManifestAndPlan(file: TextFile): { manifest: Manifest; plan: BodyPlan } {
  const document = parseToml(file);
  const manifest = readToml(document, manifestSchema);
  return { manifest, plan: planAt(document, manifest.plan) };
}

export async function readSource({
  source: path,
  layout: layoutName,
}: SourceRequest): Promise<{ source: ImportSource; layer?: KeySheet }> {
  if (isTemplateFolder(path)) return { source: await sourceOfFolder(path) };
  const layout = layoutName === undefined ? undefined : readLayout(layoutName);
  const isSprite = [".ase", ".aseprite"].includes(extname(path).toLowerCase()) || isAseprite(readBytes(path));
  if (!isSprite) return { source: sourceOfSheet(path, await readImage(path), layout) };
  const sprite = readSprite(path);
  const source = layout
    ? sourceOfSheet(path, spriteToSheet(sprite, path), layout)
    : sourceOfSprite(sprite, path);
  return { source, layer: keysOfSprite(sprite, path) };
}

/** A template's own picture, cut as it was generated, so that a person's edits to template.toml still count as edits. */
async function sourceOfFolder(folder: string): Promise<ImportSource> {
  refuseUnfinished(folder);
  const { manifest, plan, generated = manifest } = readEarlier(folder);
  const file = join(folder, PICTURE_FILE);
  const { animations } = generated;
  return {
    file,
    picture: await readImage(file),
    grid: gridOfManifest(generated),
    animations,
    plan,
    decisions: [],
  };
}

function readLayout(name: string): Layout {
  if (Object.hasOwn(PRESETS, name.toLowerCase())) return name.toLowerCase() as PresetName;
  if (isFile(name) || /[./\\]/.test(name)) return readText(name);
  throw new InputError({
    file: name,
    message: `no such file, and ${unknownName("preset", name, Object.keys(PRESETS))}`,
  });
}

export function readEarlier(folder: string): Earlier {
  const file = readText(join(folder, MANIFEST_FILE));
  const recordPath = join(folder, RECORD_FILE);
  const record = isFile(recordPath) ? parseRecord(readText(recordPath)) : undefined;
  const recorded = record && { path: recordPath, text: record.manifest.join("\n") };
  const generated = recorded && collecting([], () => readManifestAndPlan(recorded).manifest);
  return { text: plainText(file), ...readManifestAndPlan(file), record: generated && record, generated };
}
