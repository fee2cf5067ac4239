import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportForPainting, importPaintings } from "../../src/hosts/node/index.ts";
import { spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { COAT, GOLD, NEON, openPicture, openSprite, played } from "./editor.ts";
import { HERO, project } from "./project.ts";

const HOOD = '[[rules]]\ntype = "all"\npart = "head"\ncolor = "coat.base"\n';

async function exported({ files, address = "walk/side", ...options } = {}) {
  const path = project(files);
  const file = path("hero.aseprite");
  await spriteskin("paint", "export", path("hero"), address, "--out", file);
  const sprite = openSprite(file, options);
  const manifest = readFileSync(path("figure/template.toml"), "utf8");
  return {
    path,
    sprite,
    take: (...flags) => spriteskin("paint", "import", path("hero"), sprite.save(), ...flags),
    strip: async () => played(await path.subject(), "walk/side"),
    pose: (keys) =>
      writeFileSync(path("figure/template.toml"), manifest.replace("frames = [0, 1, 2], ms = 100", keys)),
  };
}
const durations = (strip) => strip.map(({ ms }) => ms);

describe.each([true, false])("with the cels' notes kept: %s", (keepsCelNotes) => {
  test("one frame deleted and another duplicated in one save, and then both undone", async () => {
    const { path, sprite, take, strip } = await exported({ keepsCelNotes });
    const [before, frames] = [await strip(), [...sprite.frames]];
    sprite.remove(0).duplicate(1);
    await take();
    expect([await strip(), path.stored()]).toEqual([
      [before[1], before[2], before[2]],
      ["walk--side--0.toml", "walk--side--2+1.toml"],
    ]);
    sprite.frames.splice(0, 3, ...frames);
    await take();
    expect([await strip(), path.stored()]).toEqual([before, []]);
  });

  test.each([
    [0, 2, [1, 2, 0]],
    [2, 0, [2, 0, 1]],
    [1, 2, [0, 2, 1]],
  ])(
    "frame %i moved to %i wears what the recipe has gained, and leaves nothing when moved back",
    async (from, to, order) => {
      const { path, sprite, take, strip } = await exported({ keepsCelNotes });
      appendFileSync(path("hero/recipe.toml"), HOOD);
      const before = await strip();
      sprite.move(from, to);
      await take();
      expect(await strip()).toEqual(order.map((at) => before[at]));
      sprite.move(to, from);
      await take();
      expect([await strip(), path.stored()]).toEqual([before, []]);
    },
  );
});

describe("the pose changes while the file is out", () => {
  test("an untouched file writes nothing", async () => {
    const { path, take, pose } = await exported({ address: "all" });
    pose("frames = [0, 2, 1, 2], ms = 70");
    await take();
    expect(path.stored()).toEqual([]);
  });

  test("a stroke goes to the frame that it was made on, and the new timings stay", async () => {
    const { path, sprite, take, strip, pose } = await exported();
    pose("frames = [0, 0, 1, 2], ms = 70");
    sprite.dab(2, 6, 10, GOLD);
    await take();
    expect([path.stored(), durations(await strip())]).toEqual([["walk--side--3.toml"], [70, 70, 70, 70]]);
  });

  test("a duration that both changed is a conflict, and undoing the file's gives the pose's", async () => {
    const { sprite, take, strip, pose } = await exported();
    pose("frames = [0, 1, 2], ms = 70");
    sprite.retime(1, 250);
    expect((await take()).stderr).toMatch(
      /walk\/side\/1 was skipped: conflict: its duration went from 100 to 250 ms in this file, and to 70 ms here/,
    );
    await take("--force");
    expect(durations(await strip())).toEqual([70, 250, 70]);
    sprite.retime(1, 100);
    await take();
    expect(durations(await strip())).toEqual([70, 70, 70]);
  });

  test("a stroke on a frame that the pose has lost is a conflict; --force adds the frame", async () => {
    const { path, sprite, take, strip, pose } = await exported();
    pose("frames = [0, 2], ms = 100");
    sprite.dab(1, 6, 10, GOLD);
    expect([(await take()).stderr, path.stored()]).toEqual([
      expect.stringMatching(/conflict: .*has been removed here/),
      [],
    ]);
    await take("--force");
    expect((await strip())[1].pixels).toBe(sprite.frames[1].cels[1].pixels.join());
  });

  test("an animation that is gone matters only if it was painted", async () => {
    const { path, sprite, take } = await exported();
    writeFileSync(
      path("figure/template.toml"),
      readFileSync(path("figure/template.toml"), "utf8").replace("walk", "run"),
    );
    expect((await take()).code).toBe(0);
    sprite.dab(1, 6, 10, GOLD);
    expect((await take()).stderr).toMatch(/walk\/side was skipped: conflict: .*no longer has that strip/);
  });
});

test("deleting a frame that was painted here since is a conflict, which holds back the other moves and no stroke", async () => {
  const { path, sprite, take, strip } = await exported();
  await path.paint("walk/side/1", [[6, 10, GOLD]]);
  sprite.dab(0, 6, 11, NEON).duplicate(2).remove(1);
  expect((await take()).stderr).toMatch(
    /walk\/side\/1 was skipped: conflict: it was deleted from this file, but has been painted here/,
  );
  expect(path.stored()).toEqual(["walk--side--0.toml", "walk--side--1.toml"]);
  await take("--force");
  const [, second, third] = await strip();
  expect(second).toEqual(third);
});

test("a frame that another file added stays, and one that this file added is not added twice under another name", async () => {
  const { path, sprite, take, strip } = await exported();
  await spriteskin("paint", "export", path("hero"), "walk/side", "--out", path("walk--side.png"));
  await spriteskin(
    "paint",
    "import",
    path("hero"),
    (await openPicture(path("walk--side.png"))).duplicate(0).save(),
  );
  sprite.duplicate(2).retime(3, 40).dab(3, 3, 9, GOLD);
  await take();
  await spriteskin("paint", "import", path("hero"), sprite.save(path("copy.aseprite")));
  expect(durations(await strip())).toEqual([100, 100, 100, 100, 40]);
});

test("a frame that a parent added can be deleted from its child", async () => {
  const { path, sprite, take } = await exported({ files: { "red/recipe.toml": 'extends = "hero"' } });
  sprite.duplicate(2);
  await take();
  await spriteskin("paint", "export", path("red"), "walk/side", "--out", path("red.aseprite"));
  const childs = openSprite(path("red.aseprite")).remove(3).save();
  await spriteskin("paint", "import", path("red"), childs);
  expect(played(await path.subject("red"), "walk/side")).toHaveLength(3);
});

test("a frame copied from another strip is taken as it looks", async () => {
  const { sprite, take, strip } = await exported({ address: "all" });
  sprite.frames.push(sprite.later[2]);
  await take("--force");
  expect((await strip())[3].pixels).toBe(sprite.later[2].cels[1].pixels.join());
});

test("with --ride, a duration is still its own frame's", async () => {
  const { sprite, take, strip, path } = await exported();
  sprite.dab(0, 5, 5, GOLD).retime(0, 250).remove(1);
  await take("--ride", "head");
  expect([durations(await strip()), await path.colorAt("walk/side/1", 5, 3)]).toEqual([[250, 100], GOLD]);
});

test("a stroke on the layer of an item that has been taken off waits for the item", async () => {
  const worn = `${HERO}[[wear]]\nitem = "vest"`;
  const files = {
    "hero/recipe.toml": worn,
    "hero/items/vest.toml": 'slot = "top"\ncolors.main = "#a03040"\nparts.torso = "main"',
  };
  const { path, sprite, take } = await exported({ files });
  writeFileSync(path("hero/recipe.toml"), HERO);
  sprite.layers[2].isTuckedAway = true;
  sprite.dab(0, 6, 11, GOLD);
  await take();
  expect([path.stored(), await path.colorAt("walk/side/0", 6, 11)]).toEqual([["walk--side--0.toml"], COAT]);
  writeFileSync(path("hero/recipe.toml"), worn);
  expect(await path.colorAt("walk/side/0", 6, 11)).toBe(GOLD);
});

test("the file alone is enough, if the record of its export is lost", async () => {
  const { path, sprite, take, strip, pose } = await exported();
  rmSync(path("hero/.spriteskin-exports"), { recursive: true });
  pose("frames = [0, 1, 2], ms = 70");
  sprite.remove(1).dab(0, 6, 11, GOLD);
  await take();
  expect([durations(await strip()), await path.colorAt("walk/side/0", 6, 11)]).toEqual([[70, 70], GOLD]);
});

test.each(["hero.aseprite", "walk--side.png"])(
  "after any edits and undos of %s, the strip plays as the file does",
  async (name) => {
    const isSprite = name.endsWith(".aseprite");
    const edit = fc.tuple(
      fc.constantFrom("dab", "duplicate", "remove", "move", "retime", "undo"),
      fc.nat(),
      fc.nat(),
    );
    const saves = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 5 });
    const property = fc.asyncProperty(saves, async (sessions) => {
      const path = project();
      exportForPainting(await path.subject(), "walk/side", path(name));
      const document = isSprite ? openSprite(path(name)) : await openPicture(path(name));
      const { frames } = document;
      const history = [];
      for (const edits of sessions) {
        for (const [kind, a, b] of edits) {
          const [at, to] = [a % frames.length, b % frames.length];
          if (kind === "undo") frames.splice(0, frames.length, ...(history.pop() ?? [...frames]));
          else history.push(structuredClone(frames));
          if (kind === "dab") document.dab(at, 5 + (b % 2), 11, [GOLD, NEON, COAT][b % 3]);
          if (kind === "duplicate") document.duplicate(at, b % (frames.length + 1));
          if (kind === "remove" && frames.length > 2) document.remove(at);
          if (kind === "move") document.move(at, to);
          if (kind === "retime" && isSprite) document.retime(at, [100, 40, 250][b % 3]);
        }
        const { errors } = await importPaintings(path("hero/recipe.toml"), [document.save()], {});
        const wanted = frames.map(({ ms = 100, cels }) => ({ ms, pixels: cels.at(-1).pixels.join() }));
        expect([errors, played(await path.subject(), "walk/side")]).toEqual([[], wanted]);
      }
      const before = contentsOf(path());
      await importPaintings(path("hero/recipe.toml"), [path(name)], {});
      expect(contentsOf(path())).toEqual(before);
    });
    await fc.assert(property, { seed: 16, numRuns: 20 });
  },
);
