import { ask } from "../../state/dialog.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { tell } from "../../state/notices.ts";
import { saves } from "../../state/turns.ts";
import { runner } from "./runner.ts";
import { stored } from "./work.ts";

/** Asks, and deletes a painting's file. @param onRemoved is called before the frames are loaded again. */
export async function removePainting(
  { path, isShared }: { path: string; isShared?: boolean },
  onRemoved?: () => void,
): Promise<void> {
  const reach = isShared ? " Other frames or characters use it too." : "";
  const text = `${path} will be deleted, and a backup kept.${reach}`;
  if (!(await ask("Remove this painting?", text, ["Remove"]))) return;
  const backup = await saves.take(() => runner.run("removePainting", path));
  onRemoved?.();
  stored.value++;
  tell(backup, { stays: true });
  await lookAtFolder();
}
