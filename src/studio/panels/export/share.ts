import type { Unpacked } from "../../jobs/export-unpack.ts";
import { Runner } from "../../run.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { openFile } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import type { DroppedFile } from "../../ui/drop-zone.tsx";

export const exporter = new Runner();

/** Opens the character in the page's address, if there is one. */
export async function openSharedLink(): Promise<boolean> {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  if (!fields.has("character") && !fields.has("check")) return false;
  const unpacked = await exporter.run("takeLink", fragment);
  // Or a reload would come back to the character as it was shared.
  history.replaceState(null, "", location.pathname + location.search);
  return openUnpacked(unpacked);
}

export async function reopenSheet(sheet: DroppedFile): Promise<boolean> {
  return openUnpacked(await exporter.run("takeSheet", sheet));
}

async function openUnpacked({ path, caution = "" }: Unpacked): Promise<boolean> {
  await lookAtFolder();
  const isOpen = await openFile(path);
  if (isOpen) tab.value = "Dress";
  tell(`${isOpen ? "Opened as" : "The character is in"} ${path}. ${caution}`.trim());
  return isOpen;
}
