import { join } from "node:path";
import { quantile } from "../src/base/statistics.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { bundledRecipePath } from "../src/project/loading/recipes.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { launchChromium } from "../test/support/browser.ts";
import { openStudio } from "../test/support/studio.ts";
import { type Benchmark, inScratchFolder } from "./measure.ts";

const EDITS = 41;
/** Long enough for the thumbnails to be redrawn between edits, as they are between a person's. */
const PAUSE_MS = 500;

/** Runs in the page. Resolves with the time from the next typed input to the first frame with another picture. */
const TIME_NEXT_EDIT = `window.timed = new Promise((resolve) => {
  const canvas = document.querySelector(".figures canvas");
  const picture = () => new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  ).reduce((sum, pixel) => sum + pixel);
  const before = picture();
  addEventListener("beforeinput", ({ timeStamp }) => {
    const look = () => (picture() === before ? requestAnimationFrame(look) : resolve(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}); undefined`;

/** Types over a digit of the courier's skin colour, again and again, while her walk is shown. */
export const studio: Benchmark = () =>
  inScratchFolder(async (folder) => {
    writeFile(
      nodeHost,
      join(folder, "courier.toml"),
      nodeHost.readText(bundledRecipePath(nodeHost, "courier")).text,
    );
    const browser = await launchChromium();
    try {
      const start = performance.now();
      const { page, close } = await openStudio(browser, folder);
      await page.locator(".figures canvas").waitFor();
      const opening = performance.now() - start;
      await page.getByRole("button", { name: "Pause" }).click();
      await page.locator(".cm-line", { hasText: "skin =" }).click();
      for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);

      const times: number[] = [];
      for (let edit = 0; edit < EDITS; edit++) {
        await page.keyboard.press("Shift+ArrowLeft");
        await page.waitForTimeout(PAUSE_MS);
        await page.evaluate(TIME_NEXT_EDIT);
        await page.keyboard.insertText(String(edit % 10));
        times.push(await page.evaluate<number>("window.timed"));
      }
      await close();
      const ms = (share: number): string => `${quantile(times, share).toFixed(0)} ms`;
      return [
        ["opening, to the first picture", `${(opening / 1000).toFixed(1)} s`],
        ["a keystroke, to the new picture (aim: 100 ms)", `median ${ms(0.5)}, 9 in 10 within ${ms(0.9)}`],
      ];
    } finally {
      await browser.close();
    }
  });
