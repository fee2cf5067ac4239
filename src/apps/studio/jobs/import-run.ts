import { join } from "pathe";
import { InputError } from "../../../base/problem.ts";
import { encodePng } from "../../../codecs/png.ts";
import { gridOfManifest } from "../../../import/source/source.ts";
import { createImage, drawImage } from "../../../pixels/image.ts";
import { type ImportResult, importToFolder } from "../../../project/import/import.ts";
import { openLabelFolder } from "../../../project/import/label-folder.ts";
import type { ImportRequest } from "../../../project/import/prepare.ts";
import { previewImport } from "../../../project/import/preview.ts";
import { isTemplateFolder } from "../../../project/loading/template-folder.ts";
import { digestAt, digestOf } from "../../../project/writing/digest.ts";
import { startFile } from "../../../project/writing/edits.ts";
import { UNDECIDED_COLOR } from "../../../template/plans.ts";
import { cellBox } from "../../../template/source-sheet.ts";
import type { OnProgress } from "../messages.ts";
import { type Dab, layerImage, withDabs } from "../pixel-editor/layer.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withDropped } from "./dropped.ts";
import { host } from "./host.ts";
import { openLabels } from "./import-labels.ts";
import { type Cutting, folderOfTemplate, LAYOUT_FILE } from "./import-source.ts";

export interface ImportOrder {
  readonly file: DroppedFile;
  readonly cutting: Cutting;
  readonly name: string;
  readonly plan: string;
  readonly credit: string;
}

export interface Imported {
  readonly folder: string;
  /** What had to be decided, and what looks wrong. */
  readonly notes: readonly string[];
}

/** What an import would take from the template of its name, a sentence each. Undefined if there is none. */
export async function importLosses(order: ImportOrder): Promise<string[] | undefined> {
  if (!isTemplateFolder(host, folderOfTemplate(order.name))) return undefined;
  return (await withRequest(order, (request) => previewImport(host, request))).warnings.map(
    ({ message }) => message,
  );
}

/** Makes a template of a dropped file, in the user's folder of templates. */
export async function importSource(order: ImportOrder, onProgress: OnProgress): Promise<Imported> {
  const result = await withRequest(order, (request) =>
    importToFolder(host, { ...request, onProgress: stages(onProgress) }),
  );
  const folder = folderOfTemplate(order.name);
  const { cutting } = order;
  return {
    folder,
    notes: [...notesOf(result), ...(typeof cutting === "string" ? [] : keepLayout(folder, cutting.text))],
  };
}

/** For importing from the command line when the art changes. Returns a note if it cannot have the usual name. */
function keepLayout(folder: string, text: string): string[] {
  for (let number = 1; ; number++) {
    const name = number === 1 ? LAYOUT_FILE : `layout-${number}.toml`;
    const path = join(folder, name);
    if (digestAt(host, path) !== digestOf(host, text)) {
      if (host.isFile(path)) continue;
      startFile(host, path, text);
    }
    return number === 1 ? [] : [`${LAYOUT_FILE} holds another layout, so this one is saved as ${name}`];
  }
}

/** Labels a template again, with dabs on its keys as they are stored now. A key with no paint left is withdrawn. */
export async function applyKeys(
  { folder, strokes }: { folder: string; strokes: ReadonlyMap<number, readonly Dab[]> },
  onProgress: OnProgress,
): Promise<Imported> {
  const { manifest, picture = createImage(0, 0) } = await openLabelFolder(host, folder);
  const { cells, palette } = await openLabels(folder);
  if ([...strokes.keys()].some((number) => !cells.has(number))) {
    const message = "this template has lost a frame that you painted; close it, and open it again";
    throw new InputError({ file: folder, message });
  }
  const sheet = createImage(picture.width, picture.height);
  for (const { number, paint, isPaintElsewhere } of cells.values()) {
    const box = cellBox(picture, gridOfManifest(manifest), number);
    // Without the artist's file, keys that were painted in it would be forgotten, so they are stored too.
    if (!box || !(strokes.has(number) || isPaintElsewhere)) continue;
    const key = layerImage(withDabs(paint, strokes.get(number) ?? []), palette);
    drawImage(sheet, key.pixels.some(Boolean) ? key : createImage(1, 1, UNDECIDED_COLOR), box);
  }
  const result = await importToFolder(host, {
    source: folder,
    out: folder,
    keys: host.putInScratch("keys.png", encodePng(sheet, host.zlib)),
    onProgress: stages(onProgress),
  });
  return { folder, notes: notesOf(result) };
}

function withRequest<T>(order: ImportOrder, job: (request: ImportRequest) => Promise<T>): Promise<T> {
  const { file, cutting, name, plan, credit } = order;
  const named = typeof cutting === "string" ? cutting : host.putInScratch(LAYOUT_FILE, cutting.text);
  const layout = named === "tags" ? undefined : named;
  return withDropped(file, (source) =>
    job({ source, out: folderOfTemplate(name), layout, plan, credit: credit || undefined }),
  );
}

function stages(onProgress: OnProgress): (done: number, stage: string) => void {
  return (done, stage) => onProgress({ done, stage });
}

function notesOf({ decisions, kept, warnings }: ImportResult): string[] {
  const edits = kept.length > 0 ? [`your edits to ${kept.join(", ")} were kept`] : [];
  return [...warnings.map(({ message }) => message), ...decisions, ...edits];
}
