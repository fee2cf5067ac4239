import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Browser, Page } from "playwright-core";
import { build, createServer, type InlineConfig, type ViteDevServer } from "vite";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import spriteskin from "../../src/apps/vite/plugin.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { HERO, project } from "../finish/project.ts";
import { bundleRuntime } from "../runtime/bundle.ts";
import { launchChromium, newPage } from "../support/browser.ts";

const PATIENCE = { timeout: 20_000 };

/** Takes each new sheet and pack without reloading the page, and keeps the colours in them. */
const MAIN = `
  import { loadPack, loadSheet } from "spriteskin/runtime";
  import files from "./heir/recipe.toml?sheet";
  import packUrl from "./heir/recipe.toml?with=../rival.toml&wear=cap&pack";

  function colorsOf(sheet) {
    const canvas = document.createElement("canvas");
    sheet.drawOn(canvas);
    return [...new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, sheet.width, sheet.height).data.buffer))];
  }
  async function showSheet(files) {
    window.sheetColors = colorsOf(await loadSheet(files));
  }
  async function showPack(url) {
    window.pack = await loadPack(url);
    window.packColors = colorsOf(pack.figure().sheet());
  }
  showSheet(files);
  showPack(packUrl);
  import.meta.hot?.accept("./heir/recipe.toml?sheet", (module) => module && showSheet(module.default));
  import.meta.hot?.accept("./heir/recipe.toml?with=../rival.toml&wear=cap&pack", (module) => module && showPack(module.default));`;

const heir = (more = ""): string => `extends = "../../hero"\n${more}\n[[wear]]\nitem = "vest"`;
const vest = (color: string): string => `slot = "top"\n[colors]\nmain = "${color}"\n[parts]\nlegs = "main"`;
const dot = (color: string): string =>
  `version = 1\ncell = [14, 18]\n[legend]\na = "${color}"\n[[patches]]\nat = [0, -4]\ngrid = "a"`;

/** A game in `game/`, whose hero's parent and template lie outside Vite's root. */
class Game {
  readonly path: (...pieces: string[]) => string;
  readonly config: InlineConfig;

  constructor(files: Record<string, string> = {}) {
    this.path = project({
      "game/index.html": '<script type="module" src="./main.js"></script>',
      "game/main.js": MAIN,
      "game/heir/recipe.toml": heir(),
      "game/heir/items/vest.toml": vest("#102030"),
      "game/rival.toml": 'extends = "../hero"',
      ...files,
    });
    this.config = {
      root: this.path("game"),
      base: "/play/",
      configFile: false,
      logLevel: "silent",
      plugins: [spriteskin()],
      resolve: { alias: { "spriteskin/runtime": this.path("game/runtime.js") } },
      server: { host: "127.0.0.1", port: 0 },
    };
    this.write("game/runtime.js", runtime);
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  async open(): Promise<Page> {
    server = await (await createServer(this.config)).listen();
    const { page } = await newPage(browser);
    await page.goto(server.resolvedUrls?.local[0] as string);
    return page;
  }
}

let browser: Browser;
let server: ViteDevServer | undefined;
let runtime: string;

beforeAll(async () => {
  runtime = (await bundleRuntime("es")).code;
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server?.close();
});

afterAll(() => browser?.close());

/** Waits until both the sheet and the pack have a colour, or both lack it. */
async function expectColor(page: Page, hex: string, isShown = true): Promise<void> {
  const shown = `[window.sheetColors, window.packColors].map((colors) => colors?.includes(${hexToRgba(hex)}))`;
  // A reload may take the page away in the middle of a question.
  await expect.poll(() => page.evaluate(shown).catch(() => []), PATIENCE).toEqual([isShown, isShown]);
}

test("a recipe, its parent, an item, a painting and the template each reload in place", async () => {
  const game = new Game();
  const page = await game.open();
  await expectColor(page, "#102030");
  expect(await page.evaluate("[pack.names, pack.figure().wardrobe.map(({ name }) => name)]")).toEqual([
    ["heir", "rival"],
    ["vest", "cap"],
  ]);
  await page.evaluate("window.neverReloaded = true");

  game.write("game/heir/recipe.toml", heir('[palette]\nskin = "#a06040"'));
  await expectColor(page, "#a06040");
  game.write("hero/recipe.toml", HERO.replace("#3f4d78", "#20a060"));
  await expectColor(page, "#20a060");
  game.write("game/heir/items/vest.toml", vest("#c02080"));
  await expectColor(page, "#c02080");
  game.write("game/heir/paintings/walk--side--0.toml", dot("#fe01fe"));
  await expectColor(page, "#fe01fe");
  game.write("hero/paintings/walk--side--1.toml", dot("#01fe01"));
  await expectColor(page, "#01fe01");
  rmSync(game.path("game/heir/paintings/walk--side--0.toml"));
  await expectColor(page, "#fe01fe", false);
  const manifest = readFileSync(game.path("figure/template.toml"), "utf8");
  game.write("figure/template.toml", manifest.replace("ms = 100", "ms = 250"));
  await expect
    .poll(() => page.evaluate("pack.figure().sheet().json.anims.walk.side[0].ms"), PATIENCE)
    .toBe(250);
  expect(await page.evaluate("window.neverReloaded")).toBe(true);
});

test("errors show in the overlay, which goes when they are mended", async () => {
  const game = new Game({ "game/heir/recipe.toml": heir().replace("vest", "sash") });
  const page = await game.open();
  const overlay = page.locator("vite-error-overlay");
  expect(await overlay.locator(".message").textContent()).toMatch(/recipe\.toml:4:8: unknown item `sash`/);
  game.write("game/heir/items/sash.toml", vest("#304050"));
  await expectColor(page, "#304050");

  game.write("game/heir/items/sash.toml", vest("#304050").replace('"main"', '"mian"'));
  expect(await overlay.locator(".message").textContent()).toContain("did you mean `main`?");
  expect(await overlay.locator(".frame").textContent()).toContain('5 | legs = "mian"');
  game.write("game/heir/items/sash.toml", vest("#506070"));
  await expectColor(page, "#506070");
  expect(await overlay.count()).toBe(0);
});

test("the server loads no recipe that Vite would not serve", async () => {
  const game = new Game();
  server = await createServer({ ...game.config, server: { fs: { allow: [game.path("game")] } } });
  const asked = server.environments.client.transformRequest("/rival.toml?with=../hero/recipe.toml&pack");
  await expect(asked).rejects.toThrow("outside Vite's `server.fs.allow`");
});

test.each([
  ["./rival.toml?anim=walk&sheet", "unknown option `anim`; did you mean `anims`?"],
  ["./rival.toml?anims=wlak&pack", "unknown animation `wlak`"],
])("a release build of %s fails", async (specifier, message) => {
  const game = new Game({ "game/main.js": `import found from "${specifier}"; console.log(found);` });
  await expect(build(game.config)).rejects.toThrow(message);
});
