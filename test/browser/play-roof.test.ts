import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { ambienceAt } from "../../src/apps/playground/scene/light/hour.ts";
import { blueOf, greenOf, redOf } from "../../src/pixels/color.ts";
import type { Image } from "../../src/pixels/image.ts";
import { type LocalSite, launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import { bundlePage, openPlayground, type Played } from "./play-remote.ts";

const path = scratch({ "other/index.html": "mine", "broken.toml": "[palete]" });
let browser: Browser;
let site: LocalSite;
let roof: Played;

beforeAll(async () => {
  bundlePage();
  expect(await spriteskin("play", "--out", path("site"))).toMatchObject({ code: 0, stderr: "" });
  site = await serveFolder(path("site"), "/some/sub/path/");
  browser = await launchChromium();
  roof = await openPlayground(browser, site.url, "crowd=0");
});
afterEach(() => expect(roof.errors).toEqual([]));
afterAll(async () => {
  await browser?.close();
  await site?.close();
});

const brightness = ({ pixels }: Image): number =>
  pixels.reduce((sum, pixel) => sum + redOf(pixel) + greenOf(pixel) + blueOf(pixel), 0) / pixels.length;

describe("the keys", () => {
  it.each([
    [["s"], "down", 0, 1],
    [["w"], "up", 0, -1],
    [["a"], "side_l", -1, 0],
    [["d"], "side", 1, 0],
    [["ArrowDown", "ArrowRight"], "down_side", 1, 1],
    [["ArrowUp", "ArrowLeft"], "up_side_l", -1, -1],
    [["s", "ArrowLeft"], "down_side_l", -1, 1],
    [["w", "d"], "up_side", 1, -1],
  ])("walk with %j", async (keys, facing, dx, dy) => {
    const { player: before } = await roof.step(20);
    const { player } = await roof.hold(keys, 200);
    expect(player).toMatchObject({ facing, animation: "walk" });
    const sign = (moved: number): number => (Math.abs(moved) < 2 ? 0 : Math.sign(moved));
    expect([sign(player.x - before.x), sign(player.y - before.y)]).toEqual([dx, dy]);
  });

  it("run with Shift", async () => {
    const { player: start } = await roof.step(20);
    const { player: ran } = await roof.hold(["Shift", "a"], 300);
    const { player: walked } = await roof.hold(["d"], 300);
    expect(ran.animation).toBe("run");
    expect(start.x - ran.x).toBeGreaterThan(1.8 * (walked.x - ran.x));
  });

  it.each([
    ["Space", "jump"],
    ["j", "slash"],
    ["k", "roll"],
    ["e", "interact"],
  ])("play an action with %s, and then stand", async (key, animation) => {
    expect((await roof.press(key, 100)).player.animation).toBe(animation);
    expect((await roof.step(2000)).player.animation).toBe("idle");
  });

  it("block while H is held", async () => {
    expect((await roof.hold(["h"], 1500)).player.animation).toBe("block");
    expect((await roof.step(20)).player.animation).toBe("idle");
  });

  it("change character with C", async () => {
    const before = (await roof.step(0)).player;
    const { player } = await roof.press("c");
    expect(player.name).not.toBe(before.name);
    expect(player).toMatchObject({ x: before.x, y: before.y });
    expect(await roof.page.textContent("#who")).toBe(player.name);
  });

  it("open a gallery of every animation with V, which turns rather than walks", async () => {
    const { player } = await roof.press("v");
    const names = Object.keys(readJson(path("site/characters/courier/sheet.json")).anims);
    expect(await roof.page.locator(".card").allTextContents()).toEqual(names);
    const card = (): Promise<unknown> =>
      roof.page.evaluate('document.querySelector(".card canvas").toDataURL()');
    const before = await card();
    expect((await roof.hold(["w"], 20)).player.y).toBe(player.y);
    expect(await card()).not.toBe(before);
    expect((await roof.press("v")).isGalleryOpen).toBe(false);
  });

  it("change the night with - and +, and the lighting with L", async () => {
    const { night } = await roof.step(0);
    const usual = brightness(await roof.pixels());
    expect((await roof.press("-")).night).toBeCloseTo(night - 0.1);
    expect(brightness(await roof.pixels())).toBeGreaterThan(usual);
    expect((await roof.press("+")).night).toBeCloseTo(night);
    expect((await roof.press("l")).isLit).toBe(false);
    expect(brightness(await roof.pixels())).not.toBe(usual);
    await roof.press("l");
    expect(brightness(await roof.pixels())).toBe(usual);
  });

  it("call a car with F", async () => {
    const { cars, player } = await roof.press("f", 2200);
    expect(cars).toHaveLength(1);
    expect(Math.abs(cars[0].x - player.x)).toBeLessThan(100);
  });

  it("are all shown", async () => {
    const caps = await roof.page.locator("#keys .cap").allTextContents();
    expect(caps).toEqual(["wasd", "shift", "space", "j", "k", "h", "e", "c", "v", "l", "f", "-", "+"]);
  });
});

it.each([
  ["-", 0],
  ["+", 1],
])("has no pixel darker than ambient light allows, after %s", async (key, night) => {
  for (let press = 0; press < 10; press++) await roof.page.keyboard.press(key);
  expect((await roof.step(0)).cars).toHaveLength(1);
  const lit = await roof.pixels();
  await roof.press("l");
  const unlit = await roof.pixels();
  await roof.press("l");
  const { ambient } = ambienceAt(readJson(path("site/scene.json")), night);
  const isTooDark = (pixel: number, index: number): boolean =>
    [redOf, greenOf, blueOf].some(
      (channel, which) => channel(pixel) < channel(unlit.pixels[index]) * ambient[which] - 1,
    );
  expect(lit.pixels.filter(isTooDark)).toHaveLength(0);
  expect(
    lit.pixels.filter((pixel, index) => greenOf(pixel) < greenOf(unlit.pixels[index]) * 0.6).length,
  ).toBeGreaterThan(5000);
});

it("follows a gamepad, and acts once for each press", async () => {
  const plugIn = (axes: number[], pressed: number): Promise<unknown> =>
    roof.page.evaluate(`void (navigator.getGamepads = () => [null, {
      axes: ${JSON.stringify(axes)},
      buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === ${pressed} })),
    }])`);
  await plugIn([-0.4, 0.4], -1);
  expect((await roof.step(100)).player).toMatchObject({ facing: "down_side_l", animation: "walk" });
  await plugIn([0.1, 0], 10);
  expect(await roof.step(100)).toMatchObject({ night: 0.9, player: { animation: "idle" } });
  expect(await roof.page.textContent("#keys")).toContain("stick");
  await plugIn([0, 0], 4);
  expect((await roof.step(1500)).player.animation).toBe("block");
  await plugIn([0, 0], -1);
});

it("says so when there is no WebGL2", async () => {
  const { page, errors } = await newPage(browser);
  await page.addInitScript(`{
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  }`);
  await page.goto(site.url);
  await page.getByText("needs WebGL2").waitFor();
  expect(errors).toEqual([]);
});

it("writes no site from a broken recipe, or over someone's own page", async () => {
  expect(await spriteskin("play", path("broken.toml"), "--out", path("never"))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("broken.toml:1:2"),
  });
  expect(await spriteskin("play", "--out", path("other"))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("index.html: this file is not spriteskin's"),
  });
});
