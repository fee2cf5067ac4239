// The Phaser games of the tutorial and the guides, made from the pages' own text and played at 60 frames a second.
import { readFileSync, writeFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { bundleGame } from "../docs/bundle-game.ts";
import { savePageFiles } from "../docs/follow-page.ts";
import { build } from "../export/built.ts";
import { launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** In the page: stops the game's own clock, so that a slow machine plays the same game. */
function takeOver() {
  const { game } = window;
  const [scene] = game.scene.scenes;
  game.loop.stop();
  let [time, started] = [game.loop.now, []];
  for (const sprite of scene.children.list) sprite.on("animationstart", ({ key }) => started.push(key));
  window.advance = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      time += 1000 / 60;
      game.headlessStep(time, 1000 / 60);
    }
    const seen = { started, x: scene.hero.x, y: scene.hero.y };
    started = [];
    return seen;
  };
}

/** Returns a function that holds keys for some frames, and tells which animations started and where the hero is. */
async function open(guide: string) {
  const path = scratch();
  savePageFiles(guide, path());
  await build("--project", path());
  const script = readFileSync(path("main.js"), "utf8");
  writeFileSync(path("main.js"), script.replace("new Phaser.Game", "window.game = $&"));
  const site = await serveFolder(await bundleGame(path()));
  const { page, errors } = await newPage(browser);
  // Phaser only warns of a missing animation.
  page.on("console", (message) => /missing/i.test(message.text()) && errors.push(message.text()));
  onTestFinished(async () => {
    await Promise.all([page.close(), site.close()]);
    expect(errors).toEqual([]);
  });
  await page.goto(site.url);
  await page.waitForFunction("window.game?.scene.scenes[0]?.hero", null, { timeout: 120_000 });
  await page.evaluate(takeOver);
  return async (frames: number, ...keys: string[]) => {
    for (const key of keys) await page.keyboard.down(key);
    const seen = await page.evaluate(`advance(${frames})`);
    for (const key of keys) await page.keyboard.up(key);
    return seen;
  };
}

test("the tutorial's hero walks, turns and stops", async () => {
  const hold = await open("docs/tutorial.md");
  const walked = await hold(60, "ArrowRight");
  expect(walked).toMatchObject({ started: ["hero/walk/side"], y: 60 });
  expect(walked.x).toBeGreaterThan(65);
  const turned = await hold(30, "ArrowUp", "ArrowLeft");
  expect(turned.started).toEqual(["hero/walk/up_side_l"]);
  expect(turned.y).toBeLessThan(55);
  expect(await hold(30)).toEqual({ ...turned, started: ["hero/idle/up_side_l"] });
});

test("each blow of the action RPG's combo hurts once, a roll travels, and a far blow misses", async () => {
  const hold = await open("docs/guides/action-rpg.md");
  const started = [];
  for (const frames of [10, 30, 120]) started.push(...(await hold(frames, "z")).started);
  expect(started.filter((key) => !key.includes("idle"))).toEqual(
    ["slash", "slash_2", "slash_3"].flatMap((blow) => [`hero/${blow}/side`, "raider/hurt/side_l"]),
  );
  const turned = await hold(1, "ArrowLeft");
  const rolled = await hold(90, "x");
  expect(rolled.started).toEqual(["hero/roll/side_l", "hero/idle/side_l"]);
  expect(turned.x - rolled.x).toBeGreaterThan(30);
  expect((await hold(90, "z")).started).toEqual(["hero/slash/side_l", "hero/idle/side_l"]);
});

test("the platformer's hero runs, rises, falls and lands on the floor", async () => {
  const hold = await open("docs/guides/platformer.md");
  const ran = await hold(20, "ArrowLeft");
  expect(ran.started).toEqual(["hero/run/side_l"]);
  expect(ran.x).toBeLessThan(45);
  const risen = await hold(15, "ArrowUp");
  expect(risen.started).toEqual(["hero/rise/side_l"]);
  expect(risen.y).toBeLessThan(ran.y - 30);
  const started = ["fall", "land", "idle"].map((name) => `hero/${name}/side_l`);
  expect(await hold(90)).toEqual({ ...ran, started });
});
