import { join } from "node:path";
import type { Page } from "playwright-core";
import { quantile } from "../src/base/statistics.ts";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { launchForStudio, middleOf, openStudio } from "../test/support/studio.ts";
import { type Benchmark, inScratchFolder } from "./measure.ts";

const SUBJECTS = [
  { what: "the knight's sword hand", recipe: 'extends = "knight"', handle: "Right hand" },
  {
    what: "the same on `mannequin-tall`",
    recipe: 'extends = "knight"\ntemplate = "mannequin-tall"',
    handle: "Right hand",
  },
  { what: "a horse's head", recipe: 'extends = "bay-horse"', handle: "Head" },
];
const DRAGS = 4;
const MOVES = 12;
/** In the screen's pixels. It is more than one of the figure's, so that every move changes every facing. */
const STRIDE = 24;
/** Long enough for the whole animation to be dressed between drags, as it is between a person's. */
const PAUSE_MS = 1000;

/** Runs in the page. Resolves with the time from the next move of the pointer to the first frame in which all eight pictures are new. */
const TIME_NEXT_MOVE = `window.timed = new Promise((resolve) => {
  const pictures = () => [...document.querySelectorAll(".pose-compass canvas")].map((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return canvas.parentElement.style.cssText + new Uint32Array(data.buffer).reduce((sum, pixel, at) => sum + pixel * at, 0);
  });
  const before = pictures();
  addEventListener("pointermove", ({ timeStamp }) => {
    const look = () => {
      const spent = performance.now() - timeStamp;
      if (before.length === 8 && pictures().every((picture, at) => picture !== before[at])) resolve(spent);
      else if (spent > 5000) resolve(Infinity);
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}); undefined`;

/** Drags a handle up and down in the first frame of the bundled `walk`, which has a hold and many facings' own keys. */
export const animate: Benchmark = async () => {
  const browser = await launchForStudio();
  const rows: [string, string][] = [];
  try {
    for (const { what, recipe, handle } of SUBJECTS) {
      const drags = await inScratchFolder(async (folder) => {
        writeFile(nodeHost, join(folder, "hero.toml"), `${recipe}\n`);
        const { page, go, close } = await openStudio(browser, folder);
        await go("Animate");
        const times: number[][] = [];
        while (times.length < DRAGS) times.push(await timeDrag(page, handle));
        await close();
        return times;
      });
      const ms = (times: number[], share: number): string => `${quantile(times, share).toFixed(0)} ms`;
      const [all, firsts] = [drags.flat(), drags.map(([first]) => first)];
      const result = `median ${ms(all, 0.5)}, 9 in 10 within ${ms(all, 0.9)}; a drag's first move, median ${ms(firsts, 0.5)}`;
      rows.push([`${what} (aim: 100 ms)`, result]);
    }
  } finally {
    await browser.close();
  }
  return rows;
};

async function timeDrag(page: Page, name: string): Promise<number[]> {
  const handle = page.getByRole("button", { name, exact: true });
  await handle.focus();
  await page.waitForTimeout(PAUSE_MS);
  const { x, y } = await middleOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times: number[] = [];
  for (let move = 1; move <= MOVES; move++) {
    await page.evaluate(TIME_NEXT_MOVE);
    await page.mouse.move(x + (move % 4 === 2 ? STRIDE : 0), y - [1, 2, 3, 2][(move - 1) % 4] * STRIDE);
    times.push(await page.evaluate<number>("window.timed"));
  }
  await page.keyboard.press("Escape");
  await page.mouse.up();
  return times;
}
