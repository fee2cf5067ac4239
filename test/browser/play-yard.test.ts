import { type ChildProcess, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { greenOf, redOf, rgba } from "../../src/pixels/color.ts";
import type { Box } from "../../src/pixels/geometry.ts";
import { cropImage } from "../../src/pixels/image.ts";
import { YARD, YARD_PROPS, yardScene } from "../scene/yard.ts";
import { launchChromium } from "../support/browser.ts";
import { PROGRAM, scratch } from "../support/cli.ts";
import { bundlePage, openPlayground, type Played } from "./play-remote.ts";

const NAME = "<img src=x onerror=alert(1)> é";
const RECIPE = `name = "${NAME}"\n[palette]\ngrey = "#909090"\n[parts]\nhead = "grey"\nbody = "grey"\n`;
const PROPS = 'props = [{ prop = "lamp", at = [300, 160] }, { prop = "crate", at = [560, 167] }]';
const AMBIENT_FLOOR = Math.round((YARD.floor * YARD.ambient) / 255);
const PATIENCE = { timeout: 60_000 };

const path = scratch({
  ...YARD_PROPS,
  "yard.toml": yardScene(`start = [340, 160]\n${PROPS}`),
  "hero #1.toml": RECIPE,
});
let server: ChildProcess;
let url: string;
let browser: Browser;
let yard: Played;

beforeAll(async () => {
  bundlePage();
  const options = ["--props", path("props"), "--scene", path("yard.toml"), "--port", "0"];
  server = spawn(process.execPath, [...PROGRAM, "play", path("hero #1.toml"), ...options], {
    cwd: packagePath(),
  });
  url = await new Promise((resolve, reject) => {
    server.stdout?.once("data", (line) => resolve(String(line).match(/http\S+/)?.[0] ?? ""));
    server.once("exit", () => reject(new Error(String(server.stderr?.read()))));
  });
  browser = await launchChromium();
  yard = await openPlayground(browser, url);
});
afterEach(() => expect(yard.errors).toEqual([]));
afterAll(async () => {
  server?.kill();
  await browser?.close();
});

/** The present frame, to be read by places in the world. */
async function snapshot(): Promise<(box: Box) => Uint32Array> {
  const { camera = { x: 0, y: 0 } } = await yard.step(0);
  const image = await yard.pixels();
  return (box) => cropImage(image, { ...box, x: box.x - camera.x, y: box.y - camera.y }).pixels;
}

const meanRed = (pixels: Uint32Array): number =>
  pixels.reduce((sum, pixel) => sum + redOf(pixel), 0) / pixels.length;
const around = (x: number, y: number, width = 4, height = 2): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

describe("the light", () => {
  it.each([1, -1])(
    "on side %i of a lamp, throws the shadow away from it and lights the near edge",
    async (side) => {
      const x = 300 + side * 30;
      await yard.place(x, 160);
      const lit = await snapshot();
      // The lamp shines alike on both sides, and on the other side nobody stands.
      const share = (distance: number): number =>
        (meanRed(lit(around(300 + side * distance, 159))) - AMBIENT_FLOOR) /
        (meanRed(lit(around(300 - side * distance, 159))) - AMBIENT_FLOOR);
      expect(share(48)).toBeLessThan(0.35);
      expect(share(14)).toBeCloseTo(1, 1);
      const floor = lit({ x: 200, y: 163, width: 200, height: 80 });
      expect(Math.min(...floor.map(redOf), ...floor.map(greenOf))).toBe(AMBIENT_FLOOR);

      const cheek = (toward: number): number => meanRed(lit(around(x + toward * 4, 141, 4, 6)));
      expect(cheek(-side)).toBeGreaterThan(cheek(side) * 1.3);
    },
  );

  it("keeps its grain still while the camera moves, and goes out at its switch", async () => {
    await yard.place(313, 160);
    await yard.hold(["a"], 20);
    expect((await yard.press("e", 1000)).switchedOff).toEqual(["lamp"]);
    const pool = { x: 200, y: 170, width: 80, height: 60 };
    expect(new Set((await snapshot())(pool))).toEqual(
      new Set([rgba(AMBIENT_FLOOR, AMBIENT_FLOOR, AMBIENT_FLOOR)]),
    );

    const { camera } = await yard.press("e", 1000);
    const before = (await snapshot())(pool);
    const moved = await yard.hold(["d", "s"], 2000);
    expect(moved.camera?.x).not.toBe(camera?.x);
    expect(moved.camera?.y).not.toBe(camera?.y);
    expect((await snapshot())(pool)).toEqual(before);
    expect(new Set(before).size).toBeLessThan(12);
    const specks = before.filter(
      (pixel, index) => pixel !== before[index - 1] && pixel !== before[index + 1],
    );
    expect(specks.length).toBeGreaterThan(200);
  });

  it("shows glowing pixels at full strength, until someone stands in front", async () => {
    await yard.place(300, 200);
    const bulb = around(300, 144, 4, 4);
    const glowing = async (): Promise<number> =>
      (await snapshot())(bulb).filter((pixel) => redOf(pixel) === 255 && greenOf(pixel) < 10).length;
    expect(await glowing()).toBe(16);
    await yard.hold(["w"], 2000);
    expect(await glowing()).toBe(0);
  });

  it("sweeps a prop's shadow ahead of a car's headlights", async () => {
    await yard.place(640, 150);
    await yard.page.keyboard.press("f");
    while ((await yard.step(100)).cars[0].x < 470);
    const lit = await snapshot();
    const lightAt = (x: number, y: number): number => meanRed(lit(around(x, y))) - AMBIENT_FLOOR;
    expect(lightAt(572, 176)).toBeGreaterThan(40);
    expect(lightAt(572, 164)).toBeLessThan(lightAt(572, 176) / 2);
    expect(lightAt(546, 164)).toBeGreaterThan(40);
  });
});

it("plays by touch, at a whole zoom on a fractional screen", async () => {
  const phone = await openPlayground(browser, url, "", {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 720, height: 360 },
    deviceScaleFactor: 1.5,
  });
  const { page } = phone;
  expect((await page.locator("#scene").boundingBox())?.width).toBeCloseTo(720);
  expect((await phone.pixels()).width).toBe(540);
  const { x, y, width, height } = (await page.locator("#stick").boundingBox()) ?? around(0, 0);
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + width * 0.8, y: y + height / 2 }],
  });
  expect((await phone.step(100)).player).toMatchObject({ facing: "side", animation: "walk" });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect((await phone.step(100)).player.animation).toBe("idle");
  await page.getByRole("button", { name: "jump" }).tap();
  expect((await phone.step(100)).player.animation).toBe("jump");
  expect(phone.errors).toEqual([]);
  await page.close();
});

it("shows each broken file's error over the last good scene, and reloads when it is mended", async () => {
  await yard.place(440, 160);
  await yard.step(10_000);
  const { page } = yard;
  expect(await page.textContent("#who")).toBe(NAME);
  const { player } = await yard.hold(["s"], 200);
  await yard.step(20);
  const good = (await yard.pixels()).pixels;

  const breakages = [
    ["hero #1.toml", 'head = "grey"', 'head = "<b>"', /hero #1\.toml:5:\d+: .*<b>/],
    ["props/pixel/crate.txt", "bbb", "b?b", /crate\.txt:2:2: /],
    ["yard.toml", '"crate"', '"crat"', /yard\.toml:6:\d+: unknown prop `crat`/],
  ] as const;
  for (const [file, before, after, error] of breakages) {
    const text = readFileSync(path(file), "utf8");
    writeFileSync(path(file), text.replace(before, after));
    await page.locator("#errors", { hasText: error }).waitFor(PATIENCE);
    await yard.step(0);
    expect((await yard.pixels()).pixels).toEqual(good);
    writeFileSync(path(file), text);
    await page.locator("#errors").waitFor({ state: "hidden", ...PATIENCE });
  }

  writeFileSync(path("hero #1.toml"), RECIPE.replace(NAME, "Renamed"));
  await expect
    .poll(async () => (await yard.step(0)).player, PATIENCE)
    .toMatchObject({ name: "Renamed", x: player.x, y: player.y });
  writeFileSync(path("props/palette.toml"), YARD_PROPS["props/palette.toml"].replace("#808080", "#000000"));
  await expect.poll(async () => meanRed((await snapshot())(around(540, 220))), PATIENCE).toBe(0);
});
