import { inScratchFolder } from "../../bench/measure.ts";
import { writePlayground } from "../../src/apps/playground/server/play.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { bundlePage, openPlayground } from "../../test/browser/play-remote.ts";
import { launchChromium, serveFolder } from "../../test/support/browser.ts";
import { imagePath } from "./tools.ts";

const SCREEN = { viewport: { width: 1440, height: 810 } };

/** The roof late in the evening with a car passing, and at dusk. */
export function drawPlayground(): Promise<void> {
  return inScratchFolder(async (folder) => {
    bundlePage();
    await writePlayground([], { out: folder });
    const site = await serveFolder(folder);
    const browser = await launchChromium();
    try {
      const roof = await openPlayground(browser, site.url, "", SCREEN);
      // The second car takes the lane that shows it against the sky.
      await roof.press("f", 15_000);
      await roof.press("f", 2200);
      writeFile(nodeHost, imagePath("playground.png"), await roof.page.screenshot());
      while ((await roof.press("-", 1000)).night > 0);
      writeFile(nodeHost, imagePath("playground-dusk.png"), await roof.page.screenshot());
    } finally {
      await browser.close();
      await site.close();
    }
  });
}
