import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Aseprite from "ase-parser";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { flattenFrame } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import { nodeZlib, readImage } from "../../src/hosts/node/index.ts";
import { sharedBounds } from "../../src/pixels/contact-sheet.ts";
import { bytesToImage, createImage, cropImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { scratch } from "../support/cli.ts";
import { project } from "../support/project.ts";
import { type BuiltSheet, build, differences, readSheet } from "./built.ts";

const path = scratch({
  "hero.toml": `palette.skin = "#e8b48c"
    wear = [{ item = "sword" }, { item = "sword", side = "left" }, { item = "bomber", colors.main = "#3f4d78" }]`,
});
const file = (name: string): string => path("out/hero", name);
const trimmed = (image: Image): Image => cropImage(image, sharedBounds([image]));
let sheet: BuiltSheet;
let warnings: string;

beforeAll(async () => {
  const formats = "aseprite,gif,frames,portrait,icons,rpgmaker,godot";
  warnings = await build(
    path("hero.toml"),
    "--out",
    path("out"),
    "--anims",
    "idle,walk,slash",
    "--pack",
    "--format",
    formats,
  );
  sheet = await readSheet(path("out/hero"));
});

test("our reader flattens the .aseprite to the sheet's frames", () => {
  const sprite = parseAseprite("hero", readFileSync(file("hero.aseprite")), nodeZlib);
  const frames = sheet.clips.flatMap((clip) => clip.frames);
  expect(sprite.frames.map(({ ms }) => ms)).toEqual(frames.map(({ ms }) => ms));
  for (const [index, { image }] of frames.entries())
    expect(differences(flattenFrame(sprite, index), image)).toBe(0);
});

test("ase-parser finds the .aseprite's layers, tags, palette, slices and pixels", () => {
  const bytes = readFileSync(file("hero.aseprite"));
  const sprite = new Aseprite(bytes, "hero");
  sprite.parse();
  expect(sprite.layers.map(({ name }) => name)).toEqual([
    "body",
    "bomber",
    "sword-right-held",
    "sword-left-held",
    "normal",
  ]);
  expect(sprite.palette.colors).toContainEqual(
    expect.objectContaining({ red: 0x3f, green: 0x4d, blue: 0x78 }),
  );
  const [x, y] = sheet.json.pivot;
  expect(sprite.slices.find(({ name }) => name === "pivot")?.keys[0].pivot).toEqual({ x, y });
  const attackKeys = sprite.slices.find(({ name }) => name === "box_attack")?.keys ?? [];

  for (const [index, { animation, facing, loop, frames }] of sheet.clips.entries()) {
    const tag = sprite.tags[index];
    expect(tag).toMatchObject({
      name: `${animation}_${facing}`,
      animDirection: "Forward",
      repeat: loop ? 0 : 1,
    });
    expect(tag.to - tag.from + 1).toBe(frames.length);
    for (const [position, { image, ms, boxes }] of frames.entries()) {
      const { frameDuration, cels } = sprite.frames[tag.from + position];
      const stacked = createImage(sprite.width, sprite.height);
      for (const cel of cels.filter(({ layerIndex }) => layerIndex < 4))
        drawImage(stacked, bytesToImage(cel.w, cel.h, cel.rawCelData), { x: cel.xpos, y: cel.ypos });
      expect([frameDuration, differences(stacked, image)]).toEqual([ms, 0]);
      const key = attackKeys.findLast(({ frameNumber }) => frameNumber <= tag.from + position);
      expect([key?.x, key?.y, key?.width, key?.height]).toEqual(boxes.attack ?? [0, 0, 0, 0]);
    }
  }
  const events = sheet.clips.flatMap(({ frames }) => frames.flatMap((frame) => frame.events ?? []));
  expect(bytes.toString("latin1").match(/(?<=event:)(footstep|hit)/g)).toEqual(events);
});

test("libvips reads each GIF's frames, timing and looping", async () => {
  for (const { animation, facing, loop, frames } of sheet.clips) {
    const gif = sharp(file(`gif/${animation}_${facing}.gif`), { animated: true });
    expect(await gif.metadata()).toMatchObject({ delay: frames.map(({ ms }) => ms), loop: loop ? 0 : 1 });
    const { width, height } = frames[0].image;
    const film = bytesToImage(width, height * frames.length, await gif.ensureAlpha().raw().toBuffer());
    for (const [position, { image }] of frames.entries())
      expect(differences(cropImage(film, { x: 0, y: position * height, width, height }), image)).toBe(0);
  }
});

test("a GIF says when it has to round durations", async () => {
  const small = project({
    "ghost.toml": 'template = "figure"\npalette.mist.base = "#ffffff"\nparts.body = "mist"',
  });
  writeFileSync(
    small("figure/template.toml"),
    readFileSync(small("figure/template.toml"), "utf8").replace("ms = 80", "ms = 83"),
  );
  expect(await build(small("ghost.toml"), "--out", small("out"), "--format", "gif")).toMatch(
    /gif: durations were rounded/,
  );
  expect(warnings).not.toContain("gif:");
});

test("single frames are whole cells, with their normals", async () => {
  const normals = await readSheet(path("out/hero"), "sheet_normal.png");
  for (const [folder, { clips }] of Object.entries({ frames: sheet, frames_normal: normals })) {
    expect(readdirSync(file(folder))).toHaveLength(clips.flatMap(({ frames }) => frames).length);
    const last = clips[clips.length - 1];
    const picture = await readImage(file(`${folder}/${last.animation}_${last.facing}_1.png`));
    expect(differences(picture, last.frames[1].image)).toBe(0);
  }
});

test("the RPG Maker sheet has a step, standing and a step, facing down, left, right and up", async () => {
  const picture = await readImage(file("$hero.png"));
  const [width, height] = [picture.width / 3, picture.height / 4];
  for (const [row, facing] of ["down", "side_l", "side", "up"].entries()) {
    const [idle, walk] = ["idle", "walk"].map(
      (name) => sheet.clips.find((clip) => clip.animation === name && clip.facing === facing)?.frames ?? [],
    );
    const steps = walk.filter(({ events }) => events?.includes("footstep"));
    for (const [column, { image }] of [steps[0], idle[0], steps[1]].entries()) {
      const cell = cropImage(picture, { x: column * width, y: row * height, width, height });
      expect(differences(trimmed(cell), trimmed(image))).toBe(0);
      expect(sharedBounds([cell]).x - width / 2).toBe(sharedBounds([image]).x - sheet.json.pivot[0]);
    }
  }
  expect(warnings).toMatch(/rpgmaker:.*facings left out: down_side, .*animations left out: slash/);
});

test("a portrait is a square that shows the face and the collar; an icon shows its item and no skin", async () => {
  const [skin, cloth] = [0xff8cb4e8, 0xff784d3f];
  const portrait = await readImage(file("portrait.png"));
  expect(portrait.width).toBe(portrait.height);
  expect(portrait.pixels.indexOf(skin)).toBeGreaterThan(0);
  expect(portrait.pixels.indexOf(cloth)).toBeGreaterThan(portrait.pixels.indexOf(skin));

  const names = readdirSync(file("icons"));
  expect(names).toEqual(["bomber.png", "sword-left-held.png", "sword-right-held.png"]);
  const icons = await Promise.all(names.map((name) => readImage(file(`icons/${name}`))));
  expect(icons.map(({ pixels }) => [pixels.includes(cloth), pixels.includes(skin)])).toEqual([
    [true, false],
    [false, false],
    [false, false],
  ]);
  expect(new Set(icons.flatMap(({ width, height }) => [width, height]))).toEqual(new Set([32]));
});

test.each(["hero.tres", "hero.tscn"])(
  "in Godot 4's %s, every id is legal, and is declared once before it is used",
  (name) => {
    const text = readFileSync(file(name), "utf8");
    expect(text).toMatch(/^\[gd_(scene|resource type="SpriteFrames") load_steps=\d+ format=3\]\n/);
    const declared = new Set<string>();
    for (const [, kind, id, usedKind, usedId] of text.matchAll(
      /^\[(ext|sub)_resource .* id="(.*)"\]$|(Ext|Sub)Resource\("(.*?)"\)/gm,
    )) {
      if (usedKind) expect(declared.has(`${usedKind.toLowerCase()} ${usedId}`), usedId).toBe(true);
      else expect([/^\w+$/.test(id), declared.has(`${kind} ${id}`)], id).toEqual([true, false]);
      if (kind) declared.add(`${kind} ${id}`);
    }
    expect(text).toContain(`load_steps=${declared.size + 1} `);
  },
);

test("Godot 4's SpriteFrames has each frame's place and time, under ids that do not depend on other animations", () => {
  const text = readFileSync(file("hero.tres"), "utf8");
  const list = text.slice(text.indexOf("animations = ")).replace("animations = ", "");
  const animations = JSON.parse(list.replace(/SubResource\((".*?")\)/g, "$1").replaceAll('&"', '"'));
  for (const [index, { animation, facing, loop, frames }] of sheet.clips.entries()) {
    const { speed, frames: written, ...rest } = animations[index];
    expect(rest).toEqual({ name: `${animation}_${facing}`, loop });
    for (const [position, { x, y, ms, trim = [] }] of frames.entries()) {
      const { duration, texture } = written[position];
      expect((1000 * duration) / speed).toBeCloseTo(ms);
      expect(texture).toBe(`${animation}_${facing}_${position}`);
      const place = `region = Rect2(${x}, ${y}, ${trim[2]}, ${trim[3]})\nmargin = Rect2(${trim[0]}, ${trim[1]}, `;
      expect(text.includes(`id="${texture}"]\natlas = SubResource("sheet")\n${place}`), texture).toBe(true);
    }
  }
});
