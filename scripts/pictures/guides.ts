import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { followPage } from "../../test/docs/follow-page.ts";
import { imagePath } from "./tools.ts";

/** For each guide: the start of its pictures' names, and those that its steps write in `out`. */
const GUIDES: Record<string, [prefix: string, previews: string[]]> = {
  "action-rpg": ["rpg", ["moves"]],
  platformer: ["platformer", ["moves"]],
  farm: ["farm", ["tools", "portraits"]],
  "artist-template": ["template", ["dressed"]],
  mockup: ["mockup", ["compare", "walk"]],
};

/** Follows the guides, and keeps what their readers would see. */
export async function drawGuides(): Promise<void> {
  for (const [guide, [prefix, previews]] of Object.entries(GUIDES)) {
    await inScratchFolder(async (folder) => {
      const failed = (await followPage(`docs/guides/${guide}.md`, folder)).find(({ code }) => code !== 0);
      if (failed) throw new Error(`${failed.line}\n${failed.stderr}`);
      for (const name of previews)
        copyFileSync(join(folder, "out", `${name}.png`), imagePath(`guide-${prefix}-${name}.png`));
    });
  }
}
