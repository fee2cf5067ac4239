import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { SheetJson } from "../../src/export/sheet-json.ts";
import { loadRigTemplate, loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { loadPack, velocityOf } from "../../src/runtime/index.ts";
import { build } from "../export/built.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { stepsIn } from "./footprints.ts";

const WALK = ["--anims", "walk"];
const PERSON = 'palette.skin = "#e8b48c"\nparts."head+body" = "skin"\n';

const readJson = <T = SheetJson>(path: string): T => JSON.parse(readFileSync(path, "utf8"));

async function bake(folder: string, ...flags: string[]): Promise<void> {
  expect((await spriteskin("rig", "bake", "mannequin-small", "--out", folder, ...flags)).code).toBe(0);
}

describe("choosing a camera", () => {
  it("takes the flag, then the recipe or its parent, then the project, which passes over what is drawn", async () => {
    const path = scratch({
      "spriteskin.toml": 'camera = "side"\nrecipes = ["cast/*"]\nexport.anims = ["walk"]',
      "cast/plain.toml": PERSON,
      "cast/own.toml": `camera = "isometric"\n${PERSON}`,
      "cast/child.toml": 'extends = "own.toml"',
      "cast/cat.toml": 'extends = "tabby"',
      "cast/drawn.toml": `template = "../drawn"\n${PERSON}`,
    });
    await bake(path("drawn"));
    expect(await build("--project", path())).toBe("");
    const cameraOf = (name: string): unknown => readJson(path("out", name, "sheet.json")).camera;
    const names = ["plain", "own", "child", "cat", "drawn"];
    expect(names.map(cameraOf)).toEqual(["side", "isometric", "isometric", "side", "top-down"]);

    await build(path("cast/own.toml"), "--project", path(), "--camera", "top-down");
    expect(cameraOf("own")).toBe("top-down");
  });

  it("refuses to pose an imported template again, at the recipe's line", async () => {
    const path = scratch({ "hero.toml": `template = "drawn"\ncamera = "side"\n${PERSON}` });
    await bake(path("drawn"));
    const { code, stderr } = await spriteskin("check", path("hero.toml"));
    expect(code).toBe(1);
    expect(stderr).toMatch(/hero\.toml:2:\d+.*side camera needs a rig.*cannot be posed again/);
  });

  it("suggests the likely name, and lists them all", async () => {
    const path = scratch({ "hero.toml": `camera = "isometrc"\n${PERSON}` });
    expect((await spriteskin("check", path("hero.toml"))).stderr).toMatch(/:1:\d+.*`isometric`/);
    const flagged = await spriteskin("build", "courier", "--camera", "sde", "--out", path("out"));
    expect([flagged.code, flagged.stderr]).toEqual([2, expect.stringContaining("`side`")]);
    expect((await spriteskin("list", "--json")).json().cameras).toEqual(["top-down", "side", "isometric"]);
  });

  it("is kept by a sheet, even in a project with another", async () => {
    const path = scratch({ "game/spriteskin.toml": 'camera = "side"' });
    for (const [camera, flags] of [
      ["isometric", ["--camera", "isometric"]],
      ["top-down", []],
    ] as const) {
      await build("courier", ...WALK, ...flags, "--out", path(camera));
      await build(
        path(camera, "courier/sheet.png"),
        "--project",
        path("game"),
        "--out",
        path("again", camera),
      );
      const [first, second] = [path(camera), path("again", camera)].map((out) =>
        readJson(`${out}/courier/sheet.json`),
      );
      expect(first.camera).toBe(camera);
      expect(second).toEqual(first);
    }
  });

  it("is kept by a baked template, with its ground and its cheated strides", async () => {
    const path = scratch({ "rigged.toml": PERSON });
    for (const camera of ["top-down", "isometric"]) {
      const own = scratch({ "hero.toml": `template = "drawn"\n${PERSON}` });
      await bake(own("drawn"), "--camera", camera);
      expect((await loadTemplateFolder(own("drawn"))).camera.name).toBe(camera);
      const flags = ["--anims", "walk,push", "--camera", camera, "--out", own("out")];
      await build(own("hero.toml"), ...flags);
      await build(path("rigged.toml"), "--template", "mannequin-small", ...flags);
      expect(readJson(own("out/hero/sheet.json")).playback).toEqual(
        readJson(own("out/rigged/sheet.json")).playback,
      );
    }
  });

  it("is written into a crowd's recipes", async () => {
    const out = scratch()();
    const { json } = await spriteskin("crowd", "--count", "1", "--camera", "side", "--out", out, "--json");
    const [name] = json().members;
    expect(readFileSync(`${out}/${name}/recipe.toml`, "utf8")).toContain('camera = "side"');
    expect(readJson(`${out}/${name}/sheet.json`).camera).toBe("side");
  });
});

describe("what a camera shows", () => {
  it("turns the chest toward the viewer from the side, whichever way it faces", () => {
    const [usual, side] = (["top-down", "side"] as const).map((camera) =>
      loadRigTemplate("mannequin", { camera }),
    );
    for (const facing of ["side", "side_l"] as const) {
      const [before, after] = [usual, side].map(
        (template) => stepsIn(template, "idle", facing)[0].frame.anchors.neck.aim?.[2] ?? 0,
      );
      expect(after - before).toBeGreaterThan(0.3);
    }
  });

  it("shortens the figure and its boxes from above, and sends a blow down the tile line", async () => {
    const out = scratch();
    const boxesUnder = async (camera: string): Promise<{ height: number; blow: number }> => {
      await build("knight", "--anims", "idle,thrust", "--camera", camera, "--out", out(camera));
      const { anims, pivot } = readJson(out(camera, "knight/sheet.json"));
      const [, top = 0, , height = 0] =
        anims.thrust.down_side.find(({ boxes }) => boxes.attack)?.boxes.attack ?? [];
      return { height: anims.idle.down[0].boxes.body?.[3] ?? 0, blow: top + height - pivot[1] };
    };
    const [side, isometric] = [await boxesUnder("side"), await boxesUnder("isometric")];
    expect(side.height - isometric.height).toBeGreaterThanOrEqual(2);
    expect(isometric.blow - side.blow).toBeGreaterThanOrEqual(3);
  });

  it("is derived for a rig that declares none, and can be changed by one that does", async () => {
    const path = scratch({ "hero.toml": `template = "rig"\ncamera = "isometric"\n${PERSON}` });
    await spriteskin("rig", "copy", path("rig"));
    const skeleton = readFileSync(path("rig/skeleton.toml"), "utf8");
    const without = skeleton.replace(/\[cameras\.[\s\S]*?(?=\[kinds\.)/, "");
    const slopeWith = async (text: string): Promise<number> => {
      writeFileSync(path("rig/skeleton.toml"), text);
      await build(path("hero.toml"), ...WALK, "--out", path("out"));
      const [x, y] = readJson(path("out/hero/sheet.json")).playback.walk.velocity?.down_side ?? [0, 0];
      return x / y;
    };
    expect(without).not.toContain("[cameras");
    expect(await slopeWith(without)).toBe(2);
    expect(await slopeWith(`${without}\n[cameras.isometric]\nviews.down_side.forward = [0.6, 0.6]`)).toBe(1);
  });
});

describe("the velocity", () => {
  it("is the same in every format that a game moves by, at the sheet's scale", async () => {
    const out = scratch();
    const formats = ["--format", "phaser,pixi,godot,layers", "--camera", "isometric"];
    await build(
      "courier",
      "--anims",
      "idle,walk",
      "--facings",
      "up_side_l",
      "--scale",
      "2",
      ...formats,
      "--out",
      out(),
    );
    const read = (name: string): Record<string, Record<string, { velocity?: unknown }>> =>
      readJson(out("courier", name));
    const { playback } = readJson(out("courier/sheet.json"));
    expect(playback.walk).toMatchObject({ speed: 50 });
    expect([playback.idle.velocity, playback.walk.velocity]).toEqual([
      undefined,
      { up_side_l: [-35, -17.5] },
    ]);
    expect(read("phaser.json").velocity).toEqual({ "courier/walk/up_side_l": [-35, -17.5] });
    expect(read("pixi.json").clips["courier/walk/up_side_l"].velocity).toEqual([-35, -17.5]);
    expect(readFileSync(out("courier/courier.tscn"), "utf8")).toContain(
      'walk_up_side_l\\": Vector2(-35, -17.5)',
    );
    // Layers are not enlarged.
    expect(read("layers/body.json")).toMatchObject({
      camera: "isometric",
      strips: { "walk/up_side_l": { velocity: [-17.5, -8.75] } },
    });
  });

  it("reaches a game that dresses from a pack", async () => {
    const path = scratch();
    await spriteskin("pack", "courier", ...WALK, "--camera", "isometric", "--out", path("one.skinpack"));
    await build("courier", "--anims", "idle,walk", "--camera", "isometric", "--out", path());
    const { json } = (await loadPack(readFileSync(path("one.skinpack")))).figure().sheet();
    expect(JSON.parse(JSON.stringify(json))).toEqual(readJson(path("courier/sheet.json")));
    expect(velocityOf(json, "walk", "down_side")).toEqual({ x: 17.5, y: 8.75 });
    expect(velocityOf(json, "idle", "down")).toEqual({ x: 0, y: 0 });
    expect(() => velocityOf(json, "wakl", "down")).toThrow("did you mean `walk`");
  });
});
