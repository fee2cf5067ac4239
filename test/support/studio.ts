import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { serveStudio, writeStudio } from "../../src/hosts/node/studio/studio.ts";
import { launchChromium, newPage, serveFolder } from "./browser.ts";

const VIEWPORT = { width: 1280, height: 720 };

/** Compositing through software WebGL costs more than the studio does. No name resolves, so it stays on this machine. */
export const launchForStudio = () =>
  launchChromium(["--disable-gpu-compositing", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);

/** A page of the studio at `url`, once it has opened a recipe. `go` shows a panel and returns it. */
export async function studioPage(browser, url) {
  const { page, errors } = await newPage(browser, { viewport: VIEWPORT });
  // Watched but not routed, which would hold up each of the worker's calls to the disk.
  await page.unrouteAll();
  page.on("request", (request) => {
    const { protocol, hostname, href } = new URL(request.url());
    if (protocol.startsWith("http") && hostname !== "127.0.0.1")
      errors.push(`request to another host: ${href}`);
  });
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await page.getByRole("navigation").waitFor();
  const go = async (name) => {
    await page.getByRole("navigation").getByRole("button", { name }).click();
    return page.getByRole("main", { name });
  };
  /** Kept only if SPRITESKIN_SCREENSHOTS names a folder for it. */
  const screenshot = async (name) => {
    const folder = process.env.SPRITESKIN_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name}.png`) });
  };
  return { page, errors, go, screenshot };
}

/** Drags a file onto the drop zone in a panel, as from a file manager. */
export async function dropFile(panel, name, bytes) {
  const dataTransfer = await panel.page().evaluateHandle(
    ([name, base64]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return carried;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await panel.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
}

/** Serves a folder on a free port, and opens the studio on it. */
export async function openStudio(browser, folder) {
  const server = await serveStudio(folder, 0);
  const opened = await studioPage(browser, server.url);
  return { ...opened, url: server.url, close: () => opened.page.close().finally(server.close) };
}

/**
 * Makes the disk as slow as a test likes. The page's next write waits, on its way to the server, until the
 * function that this resolves to is called.
 */
export async function holdNextWrite(page, cause) {
  const route = await new Promise((resolve, reject) =>
    page
      .route(/disk\/write/, resolve, { times: 1 })
      .then(cause)
      .catch(reject),
  );
  return () => route.continue();
}

/** Publishes the studio as a static site, and opens it. */
export async function openSite(browser, folder) {
  writeStudio(folder);
  const site = await serveFolder(folder);
  // One context, so that its tabs share their storage.
  const context = await browser.newContext({ viewport: VIEWPORT });
  const openTab = () => studioPage({ newPage: () => context.newPage() }, site.url);
  return { ...(await openTab()), openTab, close: () => context.close().finally(site.close) };
}

export async function typeAtEnd(page, text) {
  await page.getByLabel("Recipe text").press("Control+End");
  await page.keyboard.insertText(text);
}

/** What a button hands to the browser's downloads. */
export async function downloadedBy(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return readFileSync(await download.path());
}

export const openedRecipe = (page) => page.getByLabel("Recipe", { exact: true }).first().inputValue();

/** Starts a plain figure with the New button, and waits until it is open at `path`. */
export async function createRecipe(page, name, path) {
  await page.getByRole("button", { name: "New" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Create" }).click();
  await expect.poll(() => openedRecipe(page), { timeout: 60_000 }).toBe(path);
}

export async function saveAll(page) {
  await page.keyboard.press("Control+s");
  await page.getByRole("button", { name: "Saved" }).waitFor();
}

/** Clicks an item in the Dress panel's wardrobe, and waits until it is worn. */
export async function wear(page, slot, item) {
  await page.getByRole("radio", { name: slot, exact: true }).click();
  await page.getByRole("button", { name: item, exact: true }).click();
  await page.getByRole("button", { name: item, exact: true, pressed: true }).waitFor();
}

/** The preview's cell for `down_side`, which is the last of the bottom row. */
export function diagonalView(page) {
  return page
    .getByRole("button", { name: /^The character/ })
    .locator("canvas")
    .evaluate((canvas) => {
      const [width, height] = [canvas.width / 3, canvas.height / 3];
      const { data } = canvas.getContext("2d").getImageData(2 * width, 2 * height, width, height);
      return [...new Uint32Array(data.buffer)];
    });
}

/** Stops the preview on the first frame of `idle`. */
export async function showStanding(page) {
  await page.getByLabel("Animation").selectOption("idle");
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.getByText("idle/").waitFor();
  await page.getByLabel("Frame").fill("0");
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the Animate panel has caught up with what was done to it. */
export const posedAgain = (page) => page.locator(".pose-board[aria-busy=false]").waitFor();

/** Drags a handle in the Animate panel by some of the figure's pixels. Returns by how many it missed the pointer. */
export async function dragHandle(page, name, right, down) {
  const handle = page.getByRole("button", { name, exact: true });
  await posedAgain(page);
  await handle.focus();
  const zoom = await page
    .locator(".pose-board canvas")
    .last()
    .evaluate((canvas) => canvas.clientWidth / canvas.width);
  const from = await middleOf(handle);
  const to = { x: from.x + right * zoom, y: from.y + down * zoom };
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await posedAgain(page);
  const landed = await middleOf(handle);
  return Math.hypot(landed.x - to.x, landed.y - to.y) / zoom;
}

/** Starts an animation in the Animate panel, from nothing unless `start` names one. */
export async function createAnimation(page, name, start = "") {
  await page.getByRole("button", { name: "New animation" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.getByRole("dialog").getByLabel("Start from").selectOption(start);
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByText(`/${name}.toml`).first().waitFor();
  await posedAgain(page);
}
