import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { launchChromium } from "../../test/support/browser.ts";
import { openStudio } from "../../test/support/studio.ts";
import { imagePath } from "./tools.ts";

export function drawStudio(): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const folder = join(scratch, "my-game");
    writeFile(
      nodeHost,
      join(folder, "courier", "recipe.toml"),
      nodeHost.readText(bundledRecipePath(nodeHost, "courier")).text,
    );
    const browser = await launchChromium();
    const { page, go, close } = await openStudio(browser, folder);
    const keep = async (name: string): Promise<void> =>
      writeFile(nodeHost, imagePath(`studio-${name}.png`), await page.screenshot());

    await page.getByRole("button", { name: "undercut", pressed: true }).waitFor();
    await page.getByRole("img", { name: "The portrait" }).waitFor();
    await page.getByLabel("Items").locator("canvas").nth(7).waitFor();
    await page.getByLabel("Frame").fill("1");
    await page.getByRole("button", { name: /^The character/ }).press("ArrowDown");
    await page.locator(".pointed-line").waitFor();
    await keep("dress");

    const draw = await go("Draw");
    await draw.getByRole("radio", { name: "Frames" }).check();
    await draw.getByText("Save painting").waitFor();
    await page.waitForTimeout(1000);
    await keep("draw");
    await close();
    await browser.close();
  });
}
