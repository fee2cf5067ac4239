import { accessSync, constants } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Software WebGL draws the same on every machine. The rest keeps Chromium off the network. */
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export interface WatchedPage {
  readonly page: Page;
  /** Console errors, uncaught exceptions and requests to other hosts, as they happen. */
  readonly errors: string[];
}

export interface LocalSite {
  /** Ends with a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Starts the Chromium that SPRITESKIN_CHROMIUM names, or the one on the PATH. Without one, it throws. */
export function launchChromium(extraFlags: readonly string[] = []): Promise<Browser> {
  const executablePath = findBrowser("Chromium", PROGRAM_NAMES);
  return chromium.launch({ executablePath, args: [...FLAGS, ...extraFlags] });
}

/** The program that SPRITESKIN_ and a browser's name stands for, or the first of `programs` on the PATH. */
export function findBrowser(name: string, programs: readonly string[]): string {
  const variable = `SPRITESKIN_${name.toUpperCase()}`;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const found = process.env[variable] || onPath.find(isProgram);
  if (!found) throw new Error(`${name} is not on the PATH; install it, or set ${variable}`);
  return found;
}

/** A blank page in a context of its own. */
export async function newPage(browser: Browser, options: BrowserContextOptions = {}): Promise<WatchedPage> {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 }, ...options });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  await page.route(
    (url) => url.protocol.startsWith("http") && url.hostname !== "127.0.0.1",
    (route) => {
      errors.push(`request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  return { page, errors };
}

/** Serves a folder on a free loopback port, as a static host would, under a path such as `/games/roof/`. */
export async function serveFolder(folder: string, under = "/"): Promise<LocalSite> {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://127.0.0.1").pathname);
    const name = path.replace(/\/$/, "/index.html").slice(under.length);
    const isOurs = path.startsWith(under) && !name.includes("..");
    const content = isOurs ? await readFile(join(folder, name)).catch(() => undefined) : undefined;
    const missing = path === "/favicon.ico" ? 204 : 404;
    response.writeHead(content ? 200 : missing, {
      "content-type": CONTENT_TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${under}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
