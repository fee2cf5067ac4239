import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "../../src/apps/cli/run.ts";
import { imagePath } from "./tools.ts";

/** Drawn elsewhere first, since the command will not replace a picture that it has no record of. */
export async function drawProps(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "spriteskin-"));
  const file = join(folder, "props.png");
  await run(["props", "show", "rooftop", "--scale", "2", "--out", file], {
    out: () => {},
    err: console.error,
  });
  copyFileSync(file, imagePath("props.png"));
  rmSync(folder, { recursive: true });
}
