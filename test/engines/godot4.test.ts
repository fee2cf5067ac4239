import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { cropImage } from "../../src/pixels/image.ts";
import { build, readSheet } from "../export/built.ts";
import { scratch } from "../support/cli.ts";
import { godot4, reportIn } from "./programs.ts";

const path = scratch({
  "project.godot": "config_version=5\n",
  "hero.toml": 'extends = "knight"',
  "test.gd": readFileSync(new URL("godot4.gd", import.meta.url), "utf8"),
});
let [printed, seen] = ["", {}];

beforeAll(async () => {
  await build(path("hero.toml"), "--out", path("out"), "--format", "godot,layers", "--anims", "idle,walk");
  const layers = readdirSync(path("out/hero/layers")).filter(
    (name) => name.endsWith(".json") && name !== "index.json",
  );
  writeFileSync(path("layers.json"), JSON.stringify(layers));
  printed = godot4(path(), ["--fixed-fps", "60", "-s", "test.gd"]);
  seen = reportIn(printed);
});

test("Godot reports no error", () => {
  expect(printed.split("\n").filter((line) => /^(?:SCRIPT )?ERROR/.test(line))).toEqual([]);
});

test("the hero walks right for a second, with his normal map", () => {
  expect(seen).toMatchObject({
    x: expect.closeTo(25, -0.4),
    clip: "walk_side",
    normal: "sheet_normal.png",
  });
});

test("the frames for 3D are cut from a plain texture", () => {
  expect(seen.flat).toEqual({ kind: "CompressedTexture2D", same_region: true });
});

test("equip.gd gives the velocity of the strip that it plays", async () => {
  const { json } = await readSheet(path("out/hero"));
  expect(seen.velocity).toEqual(json.playback.walk.velocity.down);
});

test("equip.gd keeps its step through a turn", () => {
  expect(seen.before_turning).toBeGreaterThan(0);
  expect(seen.after_turning).toBe(seen.before_turning);
});

test("equip.gd stacks the layers into the flat sheet's frame", async () => {
  const { json } = await readSheet(path("out/hero"));
  const cell = { width: json.frame_w, height: json.frame_h };
  const { x, y } = json.anims.walk.down[seen.stack.frame];
  const flat = cropImage(await readImage(path("out/hero/sheet.png")), { x, y, ...cell });
  const corner = { x: 64 - json.pivot[0], y: 64 - json.pivot[1] };
  expect(cropImage(await readImage(path("stacked.png")), { ...corner, ...cell })).toEqual(flat);
});
