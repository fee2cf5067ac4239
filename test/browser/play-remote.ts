import { execFileSync } from "node:child_process";
import type { Browser, BrowserContextOptions } from "playwright-core";
import type { Remote, RemoteState } from "../../src/apps/playground/scene/remote.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { bytesToImage, type Image } from "../../src/pixels/image.ts";
import { newPage, type WatchedPage } from "../support/browser.ts";

declare const playground: Remote;

/** A playground whose clock stands still between calls. */
export interface Played extends WatchedPage {
  step(ms: number): Promise<RemoteState>;
  /** Holds keys down while time passes. */
  hold(keys: readonly string[], ms: number): Promise<RemoteState>;
  /** Taps a key, and then lets time pass. */
  press(key: string, ms?: number): Promise<RemoteState>;
  place(x: number, y: number): Promise<void>;
  pixels(): Promise<Image>;
  timeFrames(count: number, cars: number): Promise<number[]>;
}

/** Bundles the page from the sources as they are now, unless it is the compiled package that is being tested. */
export function bundlePage(): void {
  if (process.env.npm_lifecycle_event?.startsWith("test")) return;
  execFileSync(process.execPath, ["--import=tsx", "scripts/bundle-playground.ts"], { cwd: packagePath() });
}

export async function openPlayground(
  browser: Browser,
  url: string,
  query = "",
  options: BrowserContextOptions = {},
): Promise<Played> {
  const { page, errors } = await newPage(browser, { viewport: { width: 480, height: 270 }, ...options });
  await page.goto(`${url}?manual&traffic=off&${query}`);
  await page.waitForFunction(
    `window.playground || document.querySelector("#notice").textContent !== "Loading…" && !document.querySelector("#notice").hidden`,
    undefined,
    { timeout: 120_000, polling: 50 },
  );
  const notice = await page.textContent("#notice");
  if (notice) throw new Error([notice, ...errors].join("\n"));

  const step = (ms: number): Promise<RemoteState> => page.evaluate((time) => playground.step(time), ms);
  return {
    page,
    errors,
    step,
    async hold(keys, ms) {
      for (const key of keys) await page.keyboard.down(key);
      const state = await step(ms);
      for (const key of keys) await page.keyboard.up(key);
      return state;
    },
    async press(key, ms = 0) {
      await page.keyboard.press(key);
      return step(ms);
    },
    place: (x, y) => page.evaluate((at) => playground.place(at), { x, y }),
    async pixels() {
      const { width, height, base64 } = await page.evaluate(() => playground.pixels());
      return bytesToImage(width, height, Buffer.from(base64, "base64"));
    },
    timeFrames: (count, cars) =>
      page.evaluate((job) => playground.timeFrames(job.count, job.cars), { count, cars }),
  };
}
