import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { build, check, pack } from "../../src/hosts/node/index.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { pixelsOf } from "../support/project.ts";
import { GOLD, NEON, openSprite } from "./editor.ts";
import { project } from "./project.ts";

async function linked(files) {
  const path = project(files);
  await spriteskin("paint", "export", path("hero"), "walk/side", "--out", path("hero.aseprite"), "--link");
  return {
    path,
    sprite: openSprite(path("hero.aseprite")),
    run: (recipe, ...flags) => spriteskin("build", path(recipe), "--out", path("out"), ...flags),
    built: async (recipe) => (await pixelsOf(path("out", recipe, "sheet.png")))(6, 11),
  };
}

test("a save while no watch runs fails build --check, and check, and is taken in by build", async () => {
  const { path, sprite, run, built } = await linked();
  await run("hero");
  sprite.dab(0, 6, 11, GOLD).save();
  const before = contentsOf(path());
  const pending = expect.stringMatching(/hero\.aseprite.*has edits to walk\/side\/0 that are not stored yet/);
  expect(await run("hero", "--check")).toMatchObject({ code: 1, stderr: pending });
  expect(await spriteskin("check", path("hero"), "--out", path("out"))).toMatchObject({
    code: 1,
    stderr: pending,
  });
  expect((await spriteskin("preview", path("hero"), "--out", scratch()("look.png"))).stderr).toEqual(pending);
  expect(contentsOf(path())).toEqual(before);

  expect((await run("hero", "--json")).json()).toMatchObject({
    errors: [],
    painted: [{ address: "walk/side/0", pixels: 1 }],
  });
  expect([await built("hero"), (await run("hero", "--check")).code]).toEqual([GOLD, 0]);
});

test("a pack takes a save in too", async () => {
  const { path, sprite } = await linked();
  const before = await pack([path("hero")]);
  sprite.dab(0, 6, 11, GOLD).save();
  expect((await pack([path("hero")])).bytes).not.toEqual(before.bytes);
  expect(path.stored()).toEqual(["walk--side--0.toml"]);
});

test("a file that was never opened does not undo a change to the pose", async () => {
  const { path, run } = await linked();
  const manifest = path("figure/template.toml");
  writeFileSync(
    manifest,
    readFileSync(manifest, "utf8").replace("[0, 1, 2], ms = 100", "[0, 1, 2, 1], ms = 70"),
  );
  const before = contentsOf(path("hero"));
  expect([(await run("hero")).stderr, contentsOf(path("hero"))]).toEqual(["", before]);
});

test("a painting that was deleted here is not made again by a build", async () => {
  const { path, sprite, run } = await linked();
  sprite.dab(0, 6, 11, GOLD).save();
  await run("hero");
  rmSync(path("hero/paintings"), { recursive: true });
  sprite.dab(1, 6, 11, GOLD).save();
  await run("hero");
  expect(path.stored()).toEqual(["walk--side--1.toml"]);
});

test("building a child takes its parent's file into the parent", async () => {
  const { path, sprite, run, built } = await linked({
    "red/recipe.toml": 'extends = "hero"\npalette.gold = "#c02030"',
  });
  sprite.dab(0, 6, 11, GOLD).save();
  await run("red");
  expect([await built("red"), path.stored(), path.stored("red/paintings")]).toEqual([
    "#c02030",
    ["walk--side--0.toml"],
    [],
  ]);
});

test("a conflict fails every build until it is settled, and build --force does not settle it", async () => {
  const { path, sprite, run, built } = await linked();
  await path.paint("walk/side/0", [[6, 11, GOLD]]);
  sprite.dab(0, 6, 11, NEON).save();
  for (const flags of [[], ["--force"], ["--check"]])
    expect(await run("hero", ...flags)).toMatchObject({ code: 1, stderr: expect.stringMatching(/conflict/) });
  expect(await built("hero")).toBe(GOLD);
  await spriteskin("paint", "import", path("hero"), path("hero.aseprite"), "--force");
  expect([(await run("hero")).code, await built("hero")]).toEqual([0, NEON]);
});

test("a missing file is a warning at its key, and a damaged one is an error", async () => {
  const { path } = await linked();
  const file = path("hero.aseprite");
  writeFileSync(file, readFileSync(file).subarray(0, 300));
  expect((await build([path("hero")], { out: path("out") })).errors).toMatchObject([{ file }]);
  rmSync(file);
  const missing = {
    file: path("hero/recipe.toml"),
    line: 3,
    message: expect.stringMatching(/there is no file/),
  };
  expect(await build([path("hero")], { out: path("out") })).toMatchObject({
    errors: [],
    warnings: [missing],
  });
  expect((await check([path("hero")], { out: path("out") })).warnings).toContainEqual(
    expect.objectContaining(missing),
  );
});

describe("a file of the first version, which has no timeline", () => {
  const FRAME = "\n[[frames]]\nms = 90\nhand_r = { at = [3, 2, 2] }\n";
  function game() {
    const path = scratch();
    cpSync(`${STORED}/game`, path(), { recursive: true });
    const pose = path("poses/salute.toml");
    return Object.assign(path, {
      repose: () => writeFileSync(pose, readFileSync(pose, "utf8").replace("ms = 400", "ms = 300") + FRAME),
      take: (...flags) =>
        spriteskin(
          "paint",
          "import",
          path("characters/hero"),
          path("art/hero.aseprite"),
          "--project",
          path(),
          "--json",
          ...flags,
        ),
      paintings: () => contentsOf(path("characters/hero/paintings")),
    });
  }
  const news = ({ json }) =>
    json().frames.flatMap(({ address, status }) => (status === "unchanged" ? [] : `${address} ${status}`));

  test("undoes nothing after the pose's timings and frames have changed", async () => {
    const path = game();
    path.repose();
    const before = path.paintings();
    const result = await path.take();
    expect([result.code, news(result), path.paintings()]).toEqual([0, [], before]);
  });

  test("is passed over by a build after the pose has changed", async () => {
    const path = game();
    path.repose();
    const before = path.paintings();
    const { painted } = (
      await spriteskin(
        "build",
        path("characters/hero"),
        "--project",
        path(),
        "--anims",
        "salute",
        "--out",
        path("new"),
        "--json",
      )
    ).json();
    expect([painted, path.paintings()]).toEqual([[], before]);
  });
});
