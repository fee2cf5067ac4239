import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { exposed } from "../shipping/game.ts";
import { scratch } from "../support/cli.ts";
import { build } from "./built.ts";
import { OWN_POSES, wearing } from "./moving.ts";

describe("the formats", () => {
  const path = scratch({ ...OWN_POSES, "hero.toml": `poses = "poses"\n${wearing("sword")}` });
  const text = (file: string): string => readFileSync(path("out/hero", file), "latin1");
  const json = (file: string) => JSON.parse(text(file));

  beforeAll(async () => {
    const formats = "phaser,pixi,aseprite,aseprite-json,tiled,godot,rpgmaker,gif,layers,portrait";
    const choice = ["--anims", "lunge,wade", "--facings", "down,side", "--scale", "2"];
    await build(path("hero.toml"), "--out", path("out"), "--format", formats, ...choice);
  });

  test("have each frame's travel, tip and projectile", () => {
    const { travel, anchors } = json("sheet.json").anims.lunge.side[1];
    expect(travel).toEqual([20, 0]);
    expect(anchors.projectile).toEqual(anchors.tip);
    const frame = { travel, anchors: { tip: anchors.tip, projectile: anchors.projectile } };
    expect(json("phaser.json").frames["lunge/side/1"]).toMatchObject(frame);
    expect(json("pixi.json").frames["hero/lunge/side/1"]).toMatchObject(frame);
    expect(json("aseprite.json").frames[3]).toMatchObject(frame);
    for (const piece of ["travel:20,0", "anchor_tip", "anchor_projectile"])
      expect(text("hero.aseprite")).toContain(piece);
    for (const piece of ['name="travel_x" type="float" value="20"', 'name="tip"', 'name="projectile"'])
      expect(text("hero.tsx")).toContain(piece);
    for (const piece of ["Tip:position", "Projectile:position", "[0.3, Vector2(100, 0)]"])
      expect(text("hero.tscn")).toContain(piece);
  });

  test("give a loop that travels its velocity, in the facings that it has", () => {
    expect(json("sheet.json").playback).toEqual({
      lunge: { loop: false },
      wade: { loop: true, velocity: { side: [30, 0] } },
    });
    expect(json("phaser.json").velocity).toEqual({ "hero/wade/side": [30, 0] });
    expect(json("pixi.json").clips["hero/wade/side"].velocity).toEqual([30, 0]);
  });
});

test("an item's icon is the same in any stance, and as a tool", async () => {
  const path = scratch({
    "plain.toml": wearing("greatsword"),
    "miner.toml": `posture = "stooped"\nmoves = ["mine"]\n${wearing("shield", "greatsword right mine")}`,
  });
  const choice = ["--anims", "idle", "--facings", "down"];
  await build(path("plain.toml"), path("miner.toml"), "--out", path("out"), "--format", "icons", ...choice);
  const icon = (name: string) => readImage(path("out", name, "icons/greatsword.png"));
  expect(await icon("miner")).toEqual(await icon("plain"));
});

describe("a sheet reopens to the same pixels", () => {
  const path = scratch({
    "items/load.toml": 'slot = "back"\nstance = "heavy"',
    "items/stick.toml": 'slot = "held"\nrules = []\nsmall_rules = []\nstance = "polearm"',
    "items/secret-tool.toml": 'slot = "held"\ncolors.main = "#c04080"\nparts.hand_r = "main"',
    "items/mittens.toml": 'slot = "gloves"\nhides = ["held"]\ncolors.main = "#806040"\nparts.hands = "main"',
    "poses/secret.toml": 'loop = true\ntool = "secret-tool"\n[[frames]]\nms = 50',
    "poses/bow-down.toml": "loop = true\n[[frames]]\nms = 50\n[[frames]]\nms = 50\nfacings.side_l.lean = 40",
    "poses/greet.toml":
      'loop = true\nhanded = true\n[[frames]]\nms = 50\nlike = "bow-down/1"\nfacings.side_l.squash = 2',
  });
  const SMALL = 'template = "mannequin-small"\nposes = "poses"\n';

  test.each([
    [
      "moves, a posture and tools",
      "roll,mine,hoe",
      `posture = "stooped"\n${wearing("sword", "axe left hoe")}`,
    ],
    ["free hands", "walk", wearing("sword", "none  walk+secret")],
    ["unseen items that choose the stance", "walk", wearing("tunic", "load", "stick")],
    ["a hidden weapon", "walk", wearing("mittens", "spear")],
    ["a left-handed pose that is like another", "greet", wearing("sword left")],
  ])("with %s", async (_, anims, keys) => {
    const out = scratch();
    writeFileSync(path("hero.toml"), SMALL + keys);
    await build(path("hero.toml"), "--anims", anims, "--facings", "side", "--out", out("first"));
    expect(await build(out("first/hero/sheet.png"), "--out", out("second"))).toBe("");
    const [first, second] = ["first", "second"].map((folder) => out(folder, "hero/sheet.png"));
    expect(readFileSync(second).equals(readFileSync(first))).toBe(true);
    expect(exposed(readFileSync(first))).not.toContain("secret");
  });
});
