import { join } from "pathe";
import { gridOfManifest } from "../../import/source.ts";
import type { TextFile } from "../../input/text-file.ts";
import { isFile, writeFile } from "../../node/files.ts";
import { writePng } from "../../node/images.ts";
import type { ImportRequest, ImportResult } from "../../node/import/import.ts";
import { pathToWrite } from "../../node/recipes.ts";
import { bundledBuildNames } from "../../node/rigs.ts";
import { isTemplateFolder } from "../../node/template-folder.ts";
import { applyEdits } from "../../node/writing/edits.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { setValue } from "../../recipe/edit.ts";
import { UNDECIDED_COLOR } from "../../template/plans.ts";
import { cellBox } from "../../template/source-sheet.ts";
import { SCRATCH } from "../host/mounts.ts";
import type { OnProgress } from "../messages.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { type Cutting, folderOfTemplate, LAYOUT_FILE, withDropped } from "./import-source.ts";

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

/** Poses the figures that the labeller learns from, which is most of a small import's wait. */
export async function prepareLabeller(): Promise<void> {
  (await import("../../node/import/anatomy.ts")).bundledAnatomy();
}

/** What an import would take from the template of its name, a sentence each. Undefined if there is none. */
export async function importLosses(order: ImportOrder): Promise<string[] | undefined> {
  if (!isTemplateFolder(folderOfTemplate(order.name))) return undefined;
  const { previewImport } = await import("../../node/import/preview.ts");
  return (await withRequest(order, previewImport)).warnings.map(({ message }) => message);
}

/** Makes a template of a dropped file, in the user's folder of templates. */
export async function importSource(order: ImportOrder, onProgress: OnProgress): Promise<Imported> {
  const { importToFolder } = await import("../../node/import/import.ts");
  const result = await withRequest(order, (request) =>
    importToFolder({ ...request, onProgress: stages(onProgress) }),
  );
  const folder = folderOfTemplate(order.name);
  // For importing from the command line when the art changes.
  const path = join(folder, LAYOUT_FILE);
  if (typeof order.cutting !== "string" && !isFile(path))
    applyEdits([{ path, before: undefined, after: order.cutting.text }]);
  return { folder, notes: notesOf(result) };
}

/** Labels a template again, with some of its cells' keys replaced. An empty picture withdraws a key. */
export async function applyKeys(
  { folder, keys }: { folder: string; keys: readonly (readonly [cell: number, paint: Image])[] },
  onProgress: OnProgress,
): Promise<Imported> {
  const { importToFolder } = await import("../../node/import/import.ts");
  const { openLabelFolder } = await import("../../node/import/label-folder.ts");
  const { manifest, picture = createImage(0, 0) } = await openLabelFolder(folder);
  const sheet = createImage(picture.width, picture.height);
  for (const [number, paint] of keys) {
    const box = cellBox(picture, gridOfManifest(manifest), number);
    if (box) drawImage(sheet, paint.pixels.some(Boolean) ? paint : createImage(1, 1, UNDECIDED_COLOR), box);
  }
  const path = join(SCRATCH, "keys.png");
  writePng(path, sheet);
  const result = await importToFolder({
    source: folder,
    out: folder,
    keys: path,
    onProgress: stages(onProgress),
  });
  return { folder, notes: notesOf(result) };
}

/** A recipe's text, set to dress the template in a folder. */
export function withTemplate({ recipe, folder }: { recipe: TextFile; folder: string }): string {
  const path = pathToWrite(recipe.path, folder);
  return setValue(recipe.text, ["template"], bundledBuildNames().includes(path) ? `./${path}` : path);
}

function withRequest<T>(order: ImportOrder, job: (request: ImportRequest) => Promise<T>): Promise<T> {
  const { file, cutting, name, plan, credit } = order;
  const isWritten = typeof cutting !== "string";
  const layout = isWritten ? join(SCRATCH, LAYOUT_FILE) : cutting === "tags" ? undefined : cutting;
  if (isWritten) writeFile(join(SCRATCH, LAYOUT_FILE), cutting.text);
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
