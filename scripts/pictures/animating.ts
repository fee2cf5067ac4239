import { join } from "node:path";
import { inScratchFolder } from "../../bench/measure.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { launchChromium } from "../../test/support/browser.ts";
import { createAnimation, dragHandle, openStudio, posedAgain } from "../../test/support/studio.ts";
import { imagePath } from "./tools.ts";

/** Follows the steps of docs/animating.md. */
export function drawAnimating(): Promise<void> {
  return inScratchFolder(async (scratch) => {
    const folder = join(scratch, "my-game");
    writeFile(nodeHost, join(folder, "spriteskin.toml"), "");
    writeFile(nodeHost, join(folder, "characters", "knight", "recipe.toml"), 'extends = "knight"\n');
    const browser = await launchChromium();
    const { page, go, close } = await openStudio(browser, folder);
    const panel = await go("Animate");
    const click = (name: string): Promise<void> =>
      panel
        .getByRole("button", { name, exact: true })
        .click()
        .then(() => posedAgain(page));
    const enter = async (label: string, text: string): Promise<void> => {
      await panel.getByLabel(label).fill(text);
      await page.keyboard.press("Enter");
      await posedAgain(page);
    };

    await createAnimation(page, "rally");
    await panel.getByRole("radio", { name: "down", exact: true }).check();
    await click("Duplicate");
    await dragHandle(page, "Hip", 0, 2);
    await dragHandle(page, "Right hand", -2, -3);
    await click("Duplicate");
    await dragHandle(page, "Hip", 0, -2);
    await dragHandle(page, "Right hand", -2, -9);
    await panel.getByRole("radio", { name: "right", exact: true }).check();
    await dragHandle(page, "Right hand", 8, 1);
    await dragHandle(page, "Right hand's aim", -3, -2);
    await panel.getByRole("radio", { name: "down", exact: true }).check();
    await enter("Duration", "500");
    await enter("Events", "shout");
    await panel.getByLabel("Face stamp").selectOption("laugh");
    await click("Onion skin");
    await panel.getByRole("button", { name: "Right hand", exact: true }).focus();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(2000);
    writeFile(nodeHost, imagePath("studio-animate.png"), await page.screenshot());
    await close();
    await browser.close();
  });
}
