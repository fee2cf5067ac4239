import type { Browser } from "playwright-core";
import { writePlayground } from "../src/apps/playground/server/play.ts";
import { bundlePage, openPlayground } from "../test/browser/play-remote.ts";
import { launchChromium, newPage, serveFolder } from "../test/support/browser.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const FRAMES = 100;
const LIVE_MS = 5000;

/** The bundled roof at 480×270, drawn in software. */
export const playground: Benchmark = () =>
  inScratchFolder(async (folder) => {
    bundlePage();
    await writePlayground([], { out: folder });
    const site = await serveFolder(folder);
    const browser = await launchChromium();
    try {
      return [
        ...(await frameTimes(browser, site.url, 1)),
        ...(await frameTimes(browser, site.url, 50)),
        await liveRate(browser, site.url),
      ];
    } finally {
      await browser.close();
      await site.close();
    }
  });

async function frameTimes(browser: Browser, url: string, characters: number): Promise<Figure[]> {
  const played = await openPlayground(browser, url, `people=off&crowd=${characters - 1}`);
  const figures: Figure[] = [];
  const costs: number[] = [];
  for (const cars of [0, 5]) {
    await played.timeFrames(FRAMES / 2, cars);
    const before = await cpuMs(browser);
    const times = (await played.timeFrames(FRAMES, cars)).sort((a, b) => a - b);
    const cpu = ((await cpuMs(browser)) - before) / FRAMES;
    costs.push(cpu);
    figures.push([
      `characters: ${characters}, cars: ${cars}`,
      `${times[FRAMES / 2].toFixed(1)} ms a frame, ${cpu.toFixed(1)} ms of CPU`,
    ]);
  }
  await played.page.close();
  return [...figures, ["  five cars against none, by CPU", `${(costs[1] / costs[0]).toFixed(2)} times`]];
}

/** The page left to run by itself, so that enlarging the picture and showing it count too. */
async function liveRate(browser: Browser, url: string): Promise<Figure> {
  const { page } = await newPage(browser);
  await page.goto(`${url}?traffic=off`);
  await page.waitForSelector("#notice", { state: "hidden", timeout: 120_000 });
  const countFrames = `new Promise((resolve) => {
    const end = performance.now() + ${LIVE_MS};
    const count = (frames) => (performance.now() < end ? requestAnimationFrame(() => count(frames + 1)) : resolve(frames));
    count(0);
  })`;
  await page.evaluate(countFrames);
  const before = await cpuMs(browser);
  const frames = await page.evaluate<number>(countFrames);
  const cpu = ((await cpuMs(browser)) - before) / frames;
  return [
    "the roof as it opens, in a 960×540 window",
    `${((frames * 1000) / LIVE_MS).toFixed(0)} frames a second, ${cpu.toFixed(1)} ms of CPU each`,
  ];
}

/** The time that all of Chromium's processes have had, which other work on the machine does not stretch. */
async function cpuMs(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}
