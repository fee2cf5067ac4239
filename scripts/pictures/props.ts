import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { run } from "../../src/apps/cli/run.ts";
import { imagePath } from "./tools.ts";

/** Drawn elsewhere first, since the command will not replace a picture that it has no record of. */
export function drawProps(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const file = join(folder, "props.png");
    await run(["props", "show", "rooftop", "--scale", "2", "--out", file], {
      out: () => {},
      err: console.error,
    });
    copyFileSync(file, imagePath("props.png"));
  });
}
