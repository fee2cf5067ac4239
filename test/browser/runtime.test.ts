import { writeFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { bytesToImage, createImage, cropImage, drawImage, type Image } from "../../src/pixels/image.ts";
import type { SheetJson } from "../../src/runtime/index.ts";
import { bundleRuntime } from "../runtime/bundle.ts";
import { type BuiltSheet, built, digestOf, packBytes } from "../runtime/sheets.ts";
import { type LocalSite, launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { PHASER_VERSIONS, phaserBuild } from "./phasers.ts";

const PLAIN = '[palette]\nteam = "#3f4d78"\n[[wear]]\nitem = "tunic"\ncolors = { main = "team" }';
const ARMED = `extends = "plain"
[palette]
team = "#b03040"
[[wear]]
item = "wizard-hat"
[[wear]]
item = "spear"
[[wear]]
item = "cape"`;

const STAGE = { width: 160, height: 96 };
const [LEFT, RIGHT] = [
  { x: 40, y: 80 },
  { x: 120, y: 80 },
];

const PHASER_STAGE = `new Promise((ready) => new Phaser.Game({
      width: ${STAGE.width}, height: ${STAGE.height}, transparent: true, type: Phaser.WEBGL, banner: false,
      render: { preserveDrawingBuffer: true }, audio: { noAudio: true },
      scene: { create() {
        const sprites = ${JSON.stringify([LEFT, RIGHT])}.map(({ x, y }, number) => {
          spriteskin.addToPhaser(this, "hero" + number, plain.sheet(FEW));
          const sprite = this.add.sprite(x, y, "hero" + number).play({ key: "hero" + number + "/walk/side", startFrame: 2 });
          sprite.anims.timeScale = 0;
          return sprite;
        });
        const { anims } = sprites[0];
        ready({
          replace: (sheet) => spriteskin.addToPhaser(this, "hero0", sheet),
          has: (key) => this.anims.exists(key),
          lengthOf: (key) => {
            const played = this.add.sprite(0, 0).play({ key, repeat: 0 }).anims;
            let ms = 0;
            for (played.update(0, 0.5); played.isPlaying; ms++) played.update(0, 1);
            return ms;
          },
          draw: () => new Promise((drawn) => this.game.events.once("postrender", () => drawn(this.game.canvas))),
          state: () => ({
            isPlaying: anims.isPlaying, loops: anims.repeat === -1, width: sprites[0].width,
            durations: anims.currentAnim.frames.map(({ duration }) => duration),
          }),
        });
      } },
    }))`;

/** Each defines the global `stage`: two sprites of one plain figure, held on a frame of `walk/side`. */
const STAGES = {
  ...Object.fromEntries(
    PHASER_VERSIONS.map((version) => [
      `Phaser ${version}`,
      { script: phaserBuild(version, "phaser.min.js"), source: PHASER_STAGE },
    ]),
  ),
  PixiJS: {
    script: packagePath("node_modules", "pixi.js", "dist", "pixi.min.js"),
    source: `(async () => {
      const app = new PIXI.Application();
      await app.init({ width: ${STAGE.width}, height: ${STAGE.height}, backgroundAlpha: 0, autoStart: false });
      const sheets = [0, 1].map(() => new spriteskin.PixiSheet(PIXI, plain.sheet(FEW)));
      const [sprite] = ${JSON.stringify([LEFT, RIGHT])}.map((position, number) => {
        const options = { ...sheets[number].animation("walk/side"), position, animationSpeed: 0 };
        const added = app.stage.addChild(new PIXI.AnimatedSprite(options));
        added.gotoAndPlay(2);
        return added;
      });
      return {
        replace: (sheet) => sheets[0].replace(sheet),
        draw: () => (app.render(), app.canvas),
        state: () => ({ isPlaying: sprite.playing, loops: sprite.loop, width: sprite.width, durations: sprite._durations }),
      };
    })()`,
  },
};

const path = scratch({
  "plain.toml": PLAIN,
  "armed.toml": ARMED,
  "index.html": '<script src="runtime.js"></script>',
});
let browser: Browser;
let site: LocalSite;
let armed: BuiltSheet;

beforeAll(async () => {
  writeFileSync(path("runtime.js"), (await bundleRuntime()).code);
  writeFileSync(
    path("plain.skinpack"),
    await packBytes(path("plain.toml"), "--wear", "wizard-hat,spear,cape"),
  );
  armed = await built(path("armed.toml"));
  [browser, site] = await Promise.all([launchChromium(), serveFolder(path())]);
});

afterAll(() => Promise.all([browser?.close(), site?.close()]));

/** A page with the minified runtime, and the globals `plain`, `armed` and `FEW`. */
async function withFigures(use: (page: Page) => Promise<void>): Promise<void> {
  const { page, errors } = await newPage(browser);
  await page.goto(site.url);
  await page.evaluate(`spriteskin.loadPack("plain.skinpack").then((pack) => {
    window.FEW = { anims: ["walk", "thrust"], facings: ["side"] };
    window.plain = pack.figure();
    window.armed = plain.wear("wizard-hat").wear("spear").wear("cape").recolor({ team: "#b03040" });
  })`);
  await use(page);
  expect(errors).toEqual([]);
  await page.close();
}

async function screenOf(page: Page): Promise<Image> {
  const bytes: number[] = await page.evaluate(`(async () => {
    const context = new OffscreenCanvas(${STAGE.width}, ${STAGE.height}).getContext("2d");
    context.drawImage(await stage.draw(), 0, 0);
    return [...context.getImageData(0, 0, ${STAGE.width}, ${STAGE.height}).data];
  })()`);
  return bytesToImage(STAGE.width, STAGE.height, Uint8Array.from(bytes));
}

/** The left half of the stage, with the command's `walk/side/2` standing on it. */
function expectedLeft(json: SheetJson, sheet: Image): Image {
  const frame = cropImage(sheet, { ...json.anims.walk.side[2], width: json.frame_w, height: json.frame_h });
  const half = createImage(STAGE.width / 2, STAGE.height);
  drawImage(half, frame, { x: LEFT.x - json.pivot[0], y: LEFT.y - json.pivot[1] });
  return half;
}

function halvesOf(screen: Image): string[] {
  const width = STAGE.width / 2;
  return [0, width].map((x) => digestOf(cropImage(screen, { x, y: 0, width, height: STAGE.height })));
}

test("every pixel dressed in Chromium is the command's", () =>
  withFigures(async (page) => {
    const digest = await page.evaluate(`(async () => {
      const { width, height, pixels } = armed.sheet().colorImage();
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", pixels));
      return width + "×" + height + " " + [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    })()`);
    expect(digest).toBe(digestOf(armed.color));
  }));

describe.each(Object.entries(STAGES))("%s", (_, { script, source }) => {
  test("shows two characters, and changes one's gear under its playing sprite", () =>
    withFigures(async (page) => {
      await page.addScriptTag({ path: script });
      await page.evaluate(`${source}.then((made) => { window.stage = made; })`);
      const [plainLeft, plainRight] = halvesOf(await screenOf(page));
      const state = await page.evaluate("stage.state()");
      const durations = armed.json.anims.walk.side.map(({ ms }) => ms);
      expect(state).toMatchObject({ isPlaying: true, loops: true, durations });
      expect(plainLeft).toBe(plainRight);

      // The cell grows and the frames move, and still the feet must stay where they stood.
      expect(await page.evaluate("armed.sheet(FEW).json.pivot[0] > plain.sheet(FEW).json.pivot[0]")).toBe(
        true,
      );
      await page.evaluate("stage.replace(armed.sheet(FEW))");
      expect(halvesOf(await screenOf(page))).toEqual([
        digestOf(expectedLeft(armed.json, armed.color)),
        plainRight,
      ]);
      expect(await page.evaluate("stage.state()")).toEqual(state);

      await page.evaluate("stage.replace(plain.sheet(FEW))");
      expect(halvesOf(await screenOf(page))).toEqual([plainLeft, plainRight]);
    }));
});

test.each(PHASER_VERSIONS)("Phaser %s plays an added sheet at its own speed", (version) =>
  withFigures(async (page) => {
    await page.addScriptTag({ path: phaserBuild(version, "phaser.min.js") });
    await page.evaluate(`${PHASER_STAGE}.then((made) => { window.stage = made; })`);
    for (const name of ["walk", "thrust"]) {
      const length = armed.json.anims[name].side.reduce((sum, { ms }) => sum + ms, 0);
      expect(await page.evaluate(`stage.lengthOf("hero0/${name}/side")`)).toBe(length);
    }
  }),
);

test("Phaser takes a packed sheet that `build` wrote, and drops the animations that it lacks", () =>
  withFigures(async (page) => {
    await spriteskin("build", path("armed.toml"), "--anims", "walk", "--pack", "--out", path("out"));
    await page.addScriptTag({ path: phaserBuild("4", "phaser.min.js") });
    await page.evaluate(`(async () => {
      window.stage = await ${PHASER_STAGE};
      const json = await (await fetch("out/armed/sheet.json")).json();
      stage.replace(await spriteskin.loadSheet({ json, url: "out/armed/sheet.png" }));
    })()`);
    expect(halvesOf(await screenOf(page))[0]).toBe(digestOf(expectedLeft(armed.json, armed.color)));
    const keys = ["hero0/walk/up", "hero0/thrust/side", "hero1/thrust/side"];
    expect(await page.evaluate(`${JSON.stringify(keys)}.map(stage.has)`)).toEqual([true, false, true]);
  }));
