import type { TextFile } from "../../../base/text-file.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { sparing } from "./drafts.ts";
import type { Exported, ExportOrder, WriteOrder, Written } from "./export-build.ts";
import { choicesOf, type ExportChoices } from "./export-choices.ts";
import type { Link } from "./export-link.ts";
import type { Unpacked } from "./export-unpack.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";

export function exportChoices(recipe: TextFile): Promise<ExportChoices> {
  return host.disk.withDraft(recipe, () =>
    withLoader(async (loader) => choicesOf(await loader.load(recipe.path), loader)),
  );
}

/** The files that `build` would write. */
export async function exportCharacter(order: ExportOrder): Promise<Exported> {
  return (await import("./export-build.ts")).previewBuild(order);
}

export async function zipExport({ name, files }: Exported): Promise<Uint8Array> {
  return (await import("../../../export/zip.ts")).zipFolder(name, files);
}

export async function writeExport(order: WriteOrder): Promise<Written> {
  return (await import("./export-build.ts")).writeBuild(order);
}

export async function linkToCharacter(order: ExportOrder): Promise<Link> {
  return (await import("./export-build.ts")).shareBuild(order);
}

/** Makes a folder of the character in a link's fragment. A trial only says which. */
export async function takeLink(request: {
  fragment: string;
  isTrial: boolean;
  unwritten?: string;
}): Promise<Unpacked> {
  const { unpackLink } = await import("./export-link.ts");
  return sparing(request.unwritten, () => unpackLink(request.fragment, request.isTrial));
}

/** Makes a folder of the character that a sheet carries. */
export async function takeSheet({
  sheet,
  unwritten,
}: {
  sheet: DroppedFile;
  unwritten?: string;
}): Promise<Unpacked> {
  const { unpackSheet } = await import("./export-unpack.ts");
  const stem = sheet.name.replace(/\.png$/i, "");
  return sparing(unwritten, () => unpackSheet(sheet, /^sheet\b/i.test(stem) ? "reopened" : stem));
}
