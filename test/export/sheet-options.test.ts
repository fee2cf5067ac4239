import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { FORMATS } from "../../src/export/formats.ts";
import { readImage } from "../../src/hosts/node/index.ts";
import { isInside } from "../../src/pixels/geometry.ts";
import { enlarged } from "../../src/pixels/image.ts";
import { HERO, project as paintable } from "../finish/project.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";
import { project } from "../support/project.ts";
import { AWKWARD_FOLDER, AWKWARD_NAME, build, differences, FEW_CLIPS, readSheet } from "./built.ts";

const path = scratch();
const SMALL = 'template = "figure"\n[palette]\nskin = "#e8b48c"\n[parts]\n"head+body" = "skin"';

beforeAll(() => build("courier", "knight", "--out", path("plain"), ...FEW_CLIPS));
afterEach(() => void vi.useRealTimers());

test("only the chosen animations and facings are written, and a misspelt one is refused", async () => {
  const { json, clips } = await readSheet(path("plain/courier"));
  expect(clips.map(({ animation, facing }) => `${animation}/${facing}`)).toEqual([
    "walk/down",
    "walk/side",
    "slash/down",
    "slash/side",
  ]);
  expect(json.facings).toEqual(["down", "side"]);

  const { code, stderr } = await spriteskin("build", "kid", "--anims", "wlak", "--out", path("none"));
  expect(code).toBe(1);
  expect(stderr).toContain("did you mean `walk`?");
});

test.each([
  [1, ["--padding", "3", "--extrude", "2"]],
  [3, []],
  [1, ["--pack"]],
  [2, ["--pack", "--padding", "1", "--extrude", "1"]],
])("at scale %i with %j, every picture keeps its frames and the feet stay put", async (scale, flags) => {
  const out = path(`${scale}${flags.join("")}`);
  await build("courier", "--out", out, ...FEW_CLIPS, "--scale", String(scale), ...flags);
  for (const picture of ["sheet.png", "sheet_normal.png", "sheet_emissive.png"]) {
    const plain = await readSheet(path("plain/courier"), picture);
    const { json, clips } = await readSheet(`${out}/courier`, picture);
    expect(json.pivot).toEqual(plain.json.pivot.map((length) => length * scale));
    const expected = plain.clips.flatMap(({ frames }) => frames);
    for (const [index, frame] of clips.flatMap(({ frames }) => frames).entries()) {
      expect(differences(frame.image, enlarged(expected[index].image, scale))).toBe(0);
      expect(frame.boxes.body).toEqual(expected[index].boxes.body?.map((length) => length * scale));
    }
  }
});

test("packing stores equal frames once, extrudes their edges and leaves the padding empty", async () => {
  const small = project({ "hero.toml": SMALL });
  await build(small("hero.toml"), "--out", small("out"), "--pack", "--extrude", "1", "--padding", "2");
  const { json } = await readSheet(small("out/hero"));
  const [idle, punch] = [json.anims.idle.side[0], json.anims.punch.side[0]];
  expect([punch.x, punch.y]).toEqual([idle.x, idle.y]);

  const { width, pixels } = await readImage(small("out/hero/sheet.png"));
  const armRow = (idle.y + 1) * width + idle.x;
  expect(pixels[armRow]).not.toBe(0);
  expect(pixels[armRow - 1]).toBe(pixels[armRow]);
  const mirrored = json.anims.idle.side_l[0];
  expect(Math.abs(mirrored.x - idle.x) + Math.abs(mirrored.y - idle.y)).toBe(4 + 2 * 1 + 2);
});

test("a sheet past 4096 px is reported, with a way out", async () => {
  const warnings = await build("kid", "--out", path("large"), "--anims", "idle,walk", "--scale", "8");
  expect(warnings).toMatch(/some devices stop at 4096 a side; try --pack/);
});

test("a sword's attack box reaches past the body on the frame that hits, and is off before and after", async () => {
  const { json } = await readSheet(path("plain/knight"));
  for (const { boxes, anchors, events = [] } of json.anims.slash.side) {
    const [x, y, width, height] = boxes.body ?? [0, 0, 0, 0];
    expect(isInside({ x, y, width, height }, ...(anchors.head ?? [-1, -1]))).toBe(true);
    const [left, , reach] = boxes.attack ?? [0, 0, 0, 0];
    if (events.includes("hit")) expect(left + reach).toBeGreaterThan(x + width + 4);
  }
  expect([0, -1].map((at) => json.anims.slash.side.at(at)?.boxes.attack)).toEqual([undefined, undefined]);
  expect(json.anims.slash.side.some(({ boxes }) => boxes.attack)).toBe(true);
});

test("a hit box follows a painted frame", async () => {
  const hero = paintable();
  const headBox = async (): Promise<readonly number[]> => {
    await build(hero("hero"), "--out", hero("out"));
    return (await readSheet(hero("out/hero"))).json.anims.walk.side[0].boxes.head ?? [];
  };
  const [x, y, width, height] = await headBox();
  const crown = Array.from({ length: width * 3 }, (_, index) => [
    x + (index % width),
    y + Math.floor(index / width),
    null,
  ]);
  await hero.paint("walk/side/0", crown, { flags: ["--force"] });
  const [, top, , shorter] = await headBox();
  expect(top).toBeGreaterThan(y);
  expect(top + shorter).toBe(y + height);
});

test("--zip holds the folder's files, in the same bytes whenever it is made", async () => {
  const zip = async (out: string): Promise<Buffer> => {
    await build("kid", "--out", path(out), ...FEW_CLIPS, "--format", "godot,portrait", "--zip");
    return readFileSync(path(out, "kid.zip"));
  };
  const first = await zip("zip-1");
  vi.setSystemTime(new Date(2040, 5, 5));
  expect(first.equals(await zip("zip-2"))).toBe(true);

  const entries = Object.entries(unzipSync(first));
  expect(entries.map(([name]) => name).sort()).toEqual(
    filesIn(path("zip-1/kid"))
      .filter((name) => name !== ".spriteskin-record")
      .map((name) => `kid/${name}`),
  );
  for (const [name, bytes] of entries) expect(readFileSync(path("zip-1", name)).equals(bytes)).toBe(true);
});

test("awkward names of characters and animations give plain files inside the character's folder", async () => {
  const small = project({ [`${AWKWARD_FOLDER}.toml`]: `name = '${AWKWARD_NAME}'\n${SMALL}` });
  const manifest = readFileSync(small("figure/template.toml"), "utf8");
  writeFileSync(
    small("figure/template.toml"),
    `credit = "Drawn by <A & B>"\n${manifest.replace('"punch"', `'..\\..\\"<x>'`)}`,
  );
  const formats = Object.keys(FORMATS).filter((name) => name !== "source");
  await build(
    small(`${AWKWARD_FOLDER}.toml`),
    "--out",
    small("deep/out"),
    "--format",
    formats.join(),
    "--zip",
  );

  expect(readdirSync(small("deep"))).toEqual(["out"]);
  expect(readdirSync(small("deep/out"))).toEqual([
    ".spriteskin-record",
    AWKWARD_FOLDER,
    `${AWKWARD_FOLDER}.zip`,
    "index.json",
  ]);
  const folder = small("deep/out", AWKWARD_FOLDER);
  const files = filesIn(folder);
  expect(files.filter((name) => !/^(\w+\/)?\$?[\p{L}\d_-]+(\.\w+)?$/u.test(name))).toEqual([
    ".spriteskin-record",
  ]);
  expect((await readSheet(folder)).json.name).toBe(AWKWARD_NAME);

  const credited = [
    "CREDITS.txt",
    "sheet.png",
    "phaser.json",
    "pixi.json",
    "aseprite.json",
    "a_b_é.tscn",
    "a_b_é.aseprite",
  ];
  for (const file of credited)
    expect(readFileSync(`${folder}/${file}`, "latin1"), file).toContain("Drawn by <A & B>");
  expect(readFileSync(`${folder}/a_b_é.tsx`, "utf8")).toContain("Drawn by &lt;A &amp; B&gt;");
});

test("the Aseprite file that a recipe is linked to is never built over", async () => {
  const hero = paintable({
    "hero/recipe.toml": `linked = "hero.aseprite"\n${HERO}`,
    "hero/hero.aseprite": "by hand",
  });
  const { code, stderr } = await spriteskin("build", hero("hero"), "--out", hero(), "--format", "aseprite");
  expect([code, stderr]).toEqual([1, expect.stringContaining("choose another --out")]);
  expect(readFileSync(hero("hero/hero.aseprite"), "utf8")).toBe("by hand");
});

test("an attack box takes in a held item that is named `body`", async () => {
  const hero = scratch({
    "items/body.toml": readFileSync("assets/wardrobe/held/sword.toml", "utf8"),
    "hero.toml": 'items = "items"\npalette.skin = "#e8b48c"\nwear = [{ item = "body" }]',
    "plain.toml": 'palette.skin = "#e8b48c"\nwear = [{ item = "sword" }]',
  });
  await build(hero("hero.toml"), hero("plain.toml"), "--out", hero("out"), "--anims", "thrust");
  const attacksOf = async (name) =>
    (await readSheet(hero("out", name))).clips.flatMap(({ frames }) =>
      frames.flatMap(({ boxes }) => boxes.attack ?? []),
    );
  const expected = await attacksOf("plain");
  expect(expected).not.toEqual([]);
  expect(await attacksOf("hero")).toEqual(expected);
});
