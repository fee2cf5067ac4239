import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { bundleGame } from "../../test/docs/bundle-game.ts";
import { followPage } from "../../test/docs/follow-page.ts";
import { launchChromium, newPage, serveFolder } from "../../test/support/browser.ts";
import { imagePath } from "./tools.ts";

const PREVIEWS = ["start.png", "dressed.gif", "mantle.png"];
const FRAMES_WALKED = 20;

/** Follows the tutorial, and keeps what its reader would see. */
export function drawTutorial(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const failed = (await followPage("docs/tutorial.md", folder)).find(({ code }) => code !== 0);
    if (failed) throw new Error(`${failed.line}\n${failed.stderr}`);
    for (const name of PREVIEWS) copyFileSync(join(folder, "out", name), imagePath(`tutorial-${name}`));
    writeFile(nodeHost, imagePath("tutorial-game.png"), await photographGame(folder));
  });
}

async function photographGame(folder: string): Promise<Uint8Array> {
  const [site, browser] = await Promise.all([bundleGame(folder).then(serveFolder), launchChromium()]);
  try {
    const { page, errors } = await newPage(browser);
    await page.goto(site.url, { waitUntil: "networkidle" });
    // Pressed in every frame, since a press before the scene has started is lost.
    for (let frame = 0; frame < FRAMES_WALKED; frame++) {
      await page.keyboard.down("ArrowRight");
      await page.evaluate("new Promise(requestAnimationFrame)");
    }
    const picture = await page.locator("canvas").screenshot();
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return picture;
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
