import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { bytesToImage, createImage, drawImage } from "../../src/pixels/image.ts";
import {
  AWKWARD_FOLDER,
  AWKWARD_RECIPE,
  type BuiltClip,
  build,
  differences,
  readSheet,
} from "../export/built.ts";
import { type LocalSite, launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";
import { PHASER_VERSIONS, type PhaserVersion, phaserBuild } from "./phasers.ts";

interface Played {
  readonly shown: readonly { ms: number; pixels: string; events?: string[] }[];
  readonly loops: boolean;
  readonly hasNormals?: boolean;
  /** The events that the manual's listener was given. */
  readonly heard?: readonly string[];
  /** From the cell's corner to the sprite's position, as the manual's hit boxes need. */
  readonly corner?: readonly number[];
}

interface CharacterClip extends BuiltClip {
  readonly name: string;
  readonly pivot: readonly [number, number];
}

const SIDE = 256;
/** PixiJS counts in sixtieths of a second, and the page looks every 10 ms. */
const PIXI_SLACK_MS = 20;
const NAMES = ["courier", AWKWARD_FOLDER];

const path = scratch({
  ...AWKWARD_RECIPE,
  "index.html": "<!doctype html><title>Engines</title>",
  "page.js": readFileSync(new URL("engines-page.js", import.meta.url)),
  ...Object.fromEntries(
    PHASER_VERSIONS.map((version) => [
      `phaser-${version}.js`,
      readFileSync(phaserBuild(version, "phaser.esm.min.js")),
    ]),
  ),
  "pixi.js": readFileSync(packagePath("node_modules/pixi.js/dist/pixi.min.mjs")),
});
let browser: Browser;
let site: LocalSite;
let clips: CharacterClip[];

beforeAll(async () => {
  const flags = ["--out", path("sprites"), "--anims", "walk,slash", "--facings", "side"];
  flags.push("--format", "phaser,pixi,aseprite-json,gif,apng");
  await build(NAMES[0], ...flags);
  await build(path(NAMES[1]), ...flags, "--pack", "--scale", "2", "--padding", "1", "--extrude", "1");
  const sheets = await Promise.all(NAMES.map((name) => readSheet(path("sprites", name))));
  clips = sheets.flatMap((sheet, index) =>
    sheet.clips.map((clip) => ({ ...clip, name: NAMES[index], pivot: sheet.json.pivot })),
  );
  [browser, site] = await Promise.all([launchChromium(), serveFolder(path())]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

/** Calls a function of `engines-page.js` in a fresh page, which must neither complain nor warn. */
async function inPage<T>(name: string, ...args: unknown[]): Promise<T> {
  const { page, errors } = await newPage(browser);
  page.on("console", (message) => {
    if (message.type() === "warning" && !/WebGL|GPU/.test(message.text())) errors.push(message.text());
  });
  await page.goto(site.url);
  const result = await page.evaluate<T>(
    `import("./page.js").then((page) => page.${name}(...${JSON.stringify(args)}))`,
  );
  await page.close();
  expect(errors).toEqual([]);
  return result;
}

/** Loads both characters at once, and checks every clip's pixels, feet, timing and events. */
async function playIn(engine: string, slackMs: number, version?: PhaserVersion): Promise<Played[]> {
  const wanted = clips.map(({ name, animation, facing, frames }) => ({
    name,
    key: `${name}/${animation}/${facing}`,
    duration: frames.reduce((sum, { ms }) => sum + ms, 0) - slackMs / 2,
  }));
  const played = await inPage<Played[]>(engine, "sprites", NAMES, wanted, version);
  for (const [index, { frames, pivot }] of clips.entries()) {
    const { shown } = played[index];
    expect(shown.map(({ events }) => events)).toEqual(frames.map(({ events }) => events ?? []));
    for (const [position, { image, ms }] of frames.entries()) {
      const expected = createImage(SIDE, SIDE);
      drawImage(expected, image, { x: SIDE / 2 - pivot[0], y: SIDE / 2 - pivot[1] });
      expect(
        differences(bytesToImage(SIDE, SIDE, Buffer.from(shown[position].pixels, "base64")), expected),
      ).toBe(0);
      expect(Math.abs(shown[position].ms - ms)).toBeLessThanOrEqual(slackMs);
    }
  }
  return played;
}

describe.each(PHASER_VERSIONS)("Phaser %s", (version) => {
  test("plays two characters from their packs", async () => {
    const expected = clips.map(({ name, animation, loop, pivot, frames }) => ({
      loops: loop,
      // The second is twice the size.
      velocity: animation === "walk" ? [name === NAMES[0] ? 25 : 50, 0] : undefined,
      hasNormals: true,
      // A loop has just come round to its first frame.
      heard: [...frames, ...(loop ? [frames[0]] : [])].flatMap(({ events }) => events ?? []),
      corner: pivot.map((length) => expect.closeTo(length)),
    }));
    expect(await playIn("phaser", 0, version)).toMatchObject(expected);
  });

  test("plays two characters from aseprite.json", async () => {
    await playIn("phaserAseprite", 0, version);
  });
});

test("PixiJS plays two characters", async () => {
  expect(await playIn("pixi", PIXI_SLACK_MS)).toMatchObject(clips.map(({ loop }) => ({ loops: loop })));
});

test.each([
  ["gif", "gif"],
  ["apng", "png"],
])("Chromium decodes each %s to the sheet's frames and timing", async (format, extension) => {
  for (const { name, animation, facing, loop, frames } of clips) {
    const url = `sprites/${encodeURIComponent(name)}/${format}/${animation}_${facing}.${extension}`;
    const { shown, loops } = await inPage<Played>("decode", url, `image/${extension}`);
    expect([loops, shown.map(({ ms }) => ms)]).toEqual([loop, frames.map(({ ms }) => ms)]);
    for (const [position, { image }] of frames.entries()) {
      const decoded = bytesToImage(image.width, image.height, Buffer.from(shown[position].pixels, "base64"));
      expect(differences(decoded, image)).toBe(0);
    }
  }
});
