// test/stored/game was made and built with version 0.1.0. Nothing in it may change.

import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { loadPack } from "../../src/runtime/index.ts";
import { STORED } from "../safety/formats.ts";
import { scratch } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { readJson } from "../support/project.ts";
import { backupsIn, put, read, runIn } from "./support.ts";

const FROZEN = `${STORED}/game`;
const [GOLD, ROSE] = ["#e8b84a", "#e0379a"].map(hexToRgba);

function upgraded() {
  const path = scratch();
  cpSync(FROZEN, path(), { recursive: true });
  return Object.assign(path, { run: (line) => runIn(path(), ...line.split(" ")) });
}

/** Each frame's duration, and how many of its pixels have a colour that only paintings use. */
async function paintIn(folder) {
  const { anims, frame_w: width, frame_h: height } = readJson(`${folder}/sheet.json`);
  const sheet = await readImage(`${folder}/sheet.png`);
  const painted = ({ x, y }) =>
    Array.from({ length: height }, (_, row) => (y + row) * sheet.width + x)
      .flatMap((start) => [...sheet.pixels.subarray(start, start + width)])
      .filter((color) => color === GOLD || color === ROSE).length;
  return Object.fromEntries(
    Object.entries(anims).flatMap(([animation, strips]) =>
      Object.entries(strips).flatMap(([facing, frames]) =>
        frames.map((frame, at) => [
          `${animation}/${facing}/${at}`,
          { ms: frame.ms, painted: painted(frame) },
        ]),
      ),
    ),
  );
}

describe("a project from the first release", () => {
  test("builds with no flag, with every painting and duration, and none of its sources changes", async () => {
    const path = upgraded();
    expect((await path.run("build --json")).json().errors).toEqual([]);
    for (const name of ["hero", "giant", "mouser", "ooze"])
      expect(await paintIn(path("sprites", name)), name).toEqual(await paintIn(`${FROZEN}/sprites/${name}`));
    expect((await paintIn(path("sprites/hero")))["walk/side/2"].painted).toBe(4);
    expect((await paintIn(path("sprites/guard")))["walk/down/0"].painted).toBe(5);

    const [before, now, backups] = [contentsOf(FROZEN), contentsOf(path()), backupsIn(path())];
    const changed = Object.keys(before).filter((name) => now[name] !== before[name]);
    expect(changed.filter((name) => !name.startsWith("sprites/"))).toEqual([]);
    expect(backups).toEqual(Object.fromEntries(changed.map((name) => [name, before[name]])));
    expect((await path.run("build --check")).code).toBe(0);
    expect((await path.run("check --json")).json().errors).toEqual([]);
  });

  test("is adopted once: an earlier edit is backed up, and a later one stops the build", async () => {
    const path = upgraded();
    appendFileSync(path("sprites/ooze/ooze.tscn"), "; mine");
    put(path("props/palette.toml"), read(path("props/palette.toml")).replace("#ffee66", "#ffcc44"));
    const edited = read(path("sprites/ooze/ooze.tscn"));
    expect((await path.run("build")).code).toBe(0);
    expect(backupsIn(path())).toMatchObject({
      "sprites/ooze/ooze.tscn": edited,
      "sprites/props/props/atlas.png": read(`${FROZEN}/sprites/props/props/atlas.png`),
    });
    appendFileSync(path("sprites/ooze/ooze.tscn"), "; mine again");
    expect((await path.run("build characters/ooze.toml")).stderr).toContain("has been edited");
  });

  test("is pruned of its own left-overs only, though that release listed other people's sheets", async () => {
    const path = upgraded();
    const mine = ["dragon/sheet.png", "dragon/sheet.json", "ooze/portrait.png", "ooze/notes.txt"];
    for (const name of mine) put(path("sprites", name), name);
    const list = path("sprites/spriteskin-files.json");
    put(list, JSON.stringify([...readJson(list), ...mine.slice(0, 2)]));
    rmSync(path("characters/ooze.toml"));
    expect((await path.run("build --prune --json")).json().removed).toHaveLength(8);
    expect(mine.map((name) => read(path("sprites", name)))).toEqual(mine);
    expect(existsSync(path("sprites/ooze/sheet.png"))).toBe(false);
    expect(backupsIn(path())["sprites/ooze/sheet.png"]).toBe(read(`${FROZEN}/sprites/ooze/sheet.png`));
  });

  test("goes on with its crowd, its steps, its pack and its exports for painting", async () => {
    const path = upgraded();
    const pack = await loadPack(new Uint8Array(readFileSync(path("art/hero.skinpack"))));
    expect(
      [...pack.figure("hero").sheet().colorImage().pixels].filter((color) => color === GOLD),
    ).toHaveLength(4);

    const paintings = contentsOf(path("characters/hero/paintings"));
    // The same seed gives other people from a larger wardrobe, and they do not replace the old ones unasked.
    const crowd = "crowd --count 3 --template rigs/folk --out extras";
    expect((await path.run(crowd)).stderr).toContain("an earlier wardrobe");
    expect(contentsOf(path("extras"))).toEqual(contentsOf(`${FROZEN}/extras`));
    for (const line of [
      `${crowd} --force`,
      "step characters/hero --note again",
      "pack characters/hero --anims idle --out art/hero.skinpack",
      "paint import characters/hero art/hero.aseprite",
      "preview sprites/hero/sheet.png --anims salute",
    ])
      expect(await path.run(line), line).toMatchObject({ code: 0 });
    // A bare picture does not say what was exported, and the hero has been redrawn since.
    expect(await path.run("paint import characters/hero art/walk--down--2.png")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("export it again, and copy your strokes onto that"),
    });
    expect(contentsOf(path("characters/hero/paintings"))).toEqual(paintings);
    // The crowd's receipts vouch for its sheets, so only the replaced recipes are backed up.
    expect(Object.keys(backupsIn(path())).filter((name) => name.includes("member"))).toEqual([
      "extras/member-0001/recipe.toml",
      "extras/member-0002/recipe.toml",
    ]);
  });
});

test("a playground that the first release published loses its removed characters", async () => {
  const path = upgraded();
  put(path("site/site.json"), '{"revision":"0a1b","players":[],"extras":[],"animals":[]}\n');
  put(path("site/index.html"), "the old page");
  put(path("site/characters/mine/sheet.png"), "mine");
  for (const name of ["sheet.png", "sheet.json", "sheet_emissive.png", "sheet_normal.png"])
    cpSync(path("sprites/ooze", name), path("site/characters/ooze", name));
  expect((await path.run("play characters/mouser.toml --out site")).code).toBe(0);
  expect(existsSync(path("site/characters/ooze/sheet.png"))).toBe(false);
  expect(read(path("site/characters/mine/sheet.png"))).toBe("mine");
  expect(Object.keys(contentsOf(path("site"))).filter((name) => name.includes("backups"))).toEqual([]);
});
