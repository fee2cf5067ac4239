import { InputError } from "../../../base/problem.ts";
import { encodePng } from "../../../codecs/png.ts";
import { gridOfManifest } from "../../../import/source/source.ts";
import { createImage, drawImage } from "../../../pixels/image.ts";
import { type ImportResult, importToFolder } from "../../../project/import/import.ts";
import { openLabelFolder } from "../../../project/import/label-folder.ts";
import { LAYOUT_FILE } from "../../../project/import/layout-files.ts";
import type { ImportRequest } from "../../../project/import/prepare.ts";
import { previewImport } from "../../../project/import/preview.ts";
import { isTemplateFolder } from "../../../project/loading/template-folder.ts";
import { UNDECIDED_COLOR } from "../../../template/plans.ts";
import { cellBox } from "../../../template/source-sheet.ts";
import type { OnProgress } from "../messages.ts";
import { type Dab, layerImage, withDabs } from "../pixel-editor/layer.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withAllDropped } from "./dropped.ts";
import { host } from "./host.ts";
import { openLabels } from "./import-labels.ts";
import { type Cutting, folderOfTemplate } from "./import-source.ts";

export interface ImportOrder {
  readonly files: readonly DroppedFile[];
  readonly cutting: Cutting;
  readonly character?: number;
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

/** Makes a template of dropped files, in the user's folder of templates. */
export async function importSource(order: ImportOrder, onProgress: OnProgress): Promise<Imported> {
  const result = await withRequest(order, (request) =>
    importToFolder(host, { ...request, onProgress: stages(onProgress) }),
  );
  return { folder: folderOfTemplate(order.name), notes: notesOf(result) };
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
  const { files, cutting, character, name, plan, credit } = order;
  const layout = typeof cutting === "string" ? cutting : host.putInScratch(LAYOUT_FILE, cutting.text);
  return withAllDropped(files, (source) =>
    job({ source, out: folderOfTemplate(name), layout, character, plan, credit: credit || undefined }),
  );
}

function stages(onProgress: OnProgress): (done: number, stage: string) => void {
  return (done, stage) => onProgress({ done, stage });
}

function notesOf({ decisions, kept, layout, warnings }: ImportResult): string[] {
  const edits = kept.length > 0 ? [`your edits to ${kept.join(", ")} were kept`] : [];
  return [
    ...warnings.map(({ message }) => message),
    ...decisions,
    ...edits,
    ...(layout ? [`the layout is saved as ${layout}`] : []),
  ];
}
