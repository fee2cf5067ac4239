import { readFileSync } from "node:fs";
import { test } from "vitest";
import { actorGltf, only } from "../support/actor.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dropFile, openStudio } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

test.concurrent("converts a 3D clip as the command line does, and saves it", async ({ expect }) => {
  const { json, bin } = await actorGltf({ clips: only("Idle", "Right Kick") });
  const files = { "actor.gltf": Buffer.from(JSON.stringify(json)), "actor.bin": Buffer.from(bin) };
  const elsewhere = scratch(files);
  await spriteskin("motion", elsewhere("actor.gltf"), "--frames", "5", "--out", elsewhere());
  const path = scratch({ "spriteskin.toml": "", "characters/hero.toml": 'wear = [{ item = "tunic" }]\n' });
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  const panel = await go("Animate");

  await panel.getByText("From a 3D file").click();
  await dropFile(panel, "actor.gltf", files["actor.gltf"]);
  expect(await page.getByRole("alert").textContent()).toMatch(
    /^actor\.gltf: .*`actor\.bin`, which is missing/,
  );
  await panel
    .getByLabel("Drop a .glb or .gltf")
    .setInputFiles(Object.keys(files).map((name) => elsewhere(name)));
  const form = panel.getByRole("form", { name: "Convert a clip" });
  await form.getByLabel("Clip").selectOption("1");
  await form.getByLabel("How many frames").fill("5");
  await form.getByRole("button", { name: "Convert" }).click();
  await panel.getByText("Saving puts it in").waitFor();
  await screenshot("animate-3d");
  await page.keyboard.press("Control+s");
  const saved = () => readFileSync(path("poses/right_kick.toml"), "utf8");
  await expect.poll(saved, { timeout: 30_000 }).toBe(readFileSync(elsewhere("right_kick.toml"), "utf8"));
  expect(errors).toEqual([]);
  await close();
});
