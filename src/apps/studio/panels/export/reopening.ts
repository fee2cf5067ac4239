import type { Unpacked } from "../../jobs/export-unpack.ts";
import { ask } from "../../state/dialog.ts";
import { folder, isServed, lookAtFolder } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { openFile, unwrittenPath } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import type { DroppedFile } from "../../ui/drop-zone.tsx";
import { exporter } from "./runner.ts";

/** Opens the character in the page's address, if there is one. */
export async function openSharedLink(): Promise<boolean> {
  const fragment = location.hash.slice(1);
  const fields = new URLSearchParams(fragment);
  if (!fields.has("character") && !fields.has("check")) return false;
  const isWanted = !isServed.value || (await mayUnpack(fragment));
  const unpacked = isWanted && (await takeLink(fragment, false));
  // Or a reload would come back to the character as it was shared.
  history.replaceState(null, "", location.pathname + location.search);
  return unpacked && openUnpacked(unpacked);
}

/** Any web page can hold a link, so following one is not yet permission to write in the user's folder. */
async function mayUnpack(fragment: string): Promise<boolean> {
  const { path, isNew } = await takeLink(fragment, true);
  const text = `This link holds a character. It will be written to ${folder.value.folder}/${path}.`;
  return !isNew || (await ask("Add this character?", text, ["Add it"])) !== undefined;
}

function takeLink(fragment: string, isTrial: boolean): Promise<Unpacked> {
  return exporter.run("takeLink", { fragment, isTrial, unwritten: unwrittenPath.value });
}

export async function reopenSheet(sheet: DroppedFile): Promise<boolean> {
  return openUnpacked(await exporter.run("takeSheet", { sheet, unwritten: unwrittenPath.value }));
}

async function openUnpacked({ path, caution = "" }: Unpacked): Promise<boolean> {
  await lookAtFolder();
  const isOpen = await openFile(path);
  if (isOpen) tab.value = "Dress";
  tell(`${isOpen ? "Opened as" : "The character is in"} ${path}. ${caution}`.trim());
  return isOpen;
}
