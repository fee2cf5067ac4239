import type { ChildProcess } from "node:child_process";
import { writeFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { redOf } from "../../src/pixels/color.ts";
import { type Box, overlap } from "../../src/pixels/geometry.ts";
import { YARD_PROPS, yardScene } from "../scene/yard.ts";
import { launchChromium, newPage } from "../support/browser.ts";
import { scratch, startSpriteskin } from "../support/cli.ts";
import { bundlePage, openPlayground, type Played } from "./play-remote.ts";

const PATIENCE = { timeout: 60_000 };
const SAYS = `Don't! It's “mine” (50% off) & ${"very ".repeat(12)}old… 猫`;
const SCENE = yardScene(`start = [16, 18]
props = [{ prop = "crate", at = [16, 30], says = ["${SAYS}"], light.radius = 60 }]`);
const slime = (name: string): string => `extends = "blue-slime"\nname = "${name}"`;

let browser: Browser;
const servers: ChildProcess[] = [];
beforeAll(async () => {
  bundlePage();
  browser = await launchChromium();
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  for (const server of servers.splice(0)) server.kill();
});
afterAll(() => browser?.close());

/** Plays a project's `hero` and `guests`, by their names, in a yard. */
async function serve(
  files: Record<string, string> = {},
  ...guests: string[]
): Promise<{ url: string; path: (name: string) => string }> {
  const path = scratch({
    ...YARD_PROPS,
    "spriteskin.toml": 'props = ["props"]',
    "characters/hero.toml": slime("Hero"),
    "yard.toml": SCENE,
    ...files,
  });
  const places = ["--project", path(), "--scene", path("yard.toml")];
  const server = startSpriteskin("play", "hero", ...guests, ...places, "--port", "0");
  servers.push(server);
  const url = await new Promise<string>((resolve, reject) => {
    server.stdout.once("data", (line) => resolve(String(line).match(/http\S+/)?.[0] ?? ""));
    server.once("exit", () => reject(new Error(String(server.stderr.read()))));
  });
  return { url, path };
}

function boxesOf(page: Page, selector: string): Promise<Box[]> {
  return page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
}

/** Nothing of `selector` is off the screen or over a control. */
async function expectClear({ page }: Played, selector: string): Promise<void> {
  const [box] = await boxesOf(page, selector);
  const { width, height } = page.viewportSize() as Box;
  const controls = await boxesOf(page, ".key, #stick, header");
  expect(
    Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
  ).toBeGreaterThanOrEqual(0);
  expect(controls.filter((control) => overlap(control, box))).toEqual([]);
}

it("takes up a recipe and a scene that were broken at launch", async () => {
  const { url, path } = await serve({ "characters/hero.toml": "name = ", "yard.toml": "start = " });
  const played = await openPlayground(browser, url, "crowd=0&people=off");
  await played.page.locator("#errors", { hasText: /hero\.toml/ }).waitFor(PATIENCE);
  writeFileSync(path("characters/hero.toml"), slime("Mended"));
  writeFileSync(path("yard.toml"), SCENE);
  await expect
    .poll(async () => (await played.step(0)).player, PATIENCE)
    .toMatchObject({ name: "Mended", x: 16, y: 18 });
  await played.page.locator("#errors").waitFor({ state: "hidden", ...PATIENCE });
});

it("brings the other recipes into a scene with no crowd, and lights a lamp with no colour", async () => {
  const { url } = await serve({ "characters/a.toml": slime("A"), "characters/b.toml": slime("B") }, "a", "b");
  const played = await openPlayground(browser, url);
  expect((await played.step(0)).others.map(({ name }) => name)).toEqual(["A", "B"]);
  const { width, pixels } = await played.pixels();
  expect(redOf(pixels[30 * width + 36])).toBeGreaterThan(2 * redOf(pixels[30 * width + 300]));
});

it("speaks in the pixel font, and on the screen at the top of the map", async () => {
  const played = await openPlayground(browser, (await serve()).url);
  expect((await played.press("e", 20)).speech).toBe(SAYS);
  expect(await played.page.locator("#speech canvas").count()).toBe(SAYS.split(" ").length - 1);
  expect(await played.page.locator("#speech .word").getAttribute("data-word")).toBe("猫");
  await expectClear(played, "#speech");
});

it("starts by itself after a request that failed", async () => {
  const { page } = await newPage(browser);
  await page.route("**/scene.json", (route) => route.abort(), { times: 1 });
  await page.goto(`${(await serve()).url}?manual`);
  await page.locator("#notice", { hasText: "scene.json could not be loaded" }).waitFor(PATIENCE);
  await page.locator("#notice").waitFor({ state: "hidden", ...PATIENCE });
  expect(await page.textContent("#who")).toBe("Hero");
});

describe.each([
  ["upright", { width: 360, height: 700 }],
  ["on its side", { width: 700, height: 320 }],
])("a phone, %s", (_, viewport) => {
  it("has labels that can be read, and nothing over its buttons or its gallery", async () => {
    const options = { viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
    const phone = await openPlayground(browser, (await serve()).url, "", options);
    const { page } = phone;
    const tap = async (name: string): Promise<string> => {
      await page.getByRole("button", { name, exact: true }).tap();
      return (await phone.step(20)).player.name;
    };
    const heights = (await boxesOf(page, ".label canvas")).map(({ height }) => height);
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(10);
    await tap("use");
    await expectClear(phone, "#speech");

    await page.route("**/characters/*/sheet.json", (route) => route.abort(), { times: 2 });
    expect(await tap("character")).toBe("Hero");
    await expectClear(phone, "#errors");
    await tap("close the errors");
    expect(await page.isVisible("#errors")).toBe(false);
    await tap("character");
    expect(await page.isVisible("#errors")).toBe(true);
    expect(await tap("character")).not.toBe("Hero");
    expect(await page.isVisible("#errors")).toBe(false);

    await tap("gallery");
    await expectClear(phone, "#gallery");
    const standing = (): Promise<string> =>
      page
        .locator(".card > canvas")
        .first()
        .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await standing();
    await page.locator("#gallery").tap();
    await phone.step(0);
    expect(await standing()).not.toBe(before);
    await tap("close");
    expect(await page.isVisible("#gallery")).toBe(false);
  });
});
