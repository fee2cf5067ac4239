import { GifWriter } from "omggif";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { bigEndian, concatenate } from "../../src/base/bytes.ts";
import { Random } from "../../src/base/random.ts";
import { encodeApng } from "../../src/codecs/apng.ts";
import { encodeGif } from "../../src/codecs/gif.ts";
import { assemble } from "../../src/codecs/png.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";
import { animationFile } from "../support/aseprite.ts";
import { CELL, drawRows, figure, png, sheetOf, VIEWS } from "./figures.ts";
import { found, framesByStrip, lengthsByStrip, trimmed } from "./found.ts";
import { atlasOf } from "./written-ways.ts";

const bobbing = (view, count = 3) =>
  Array.from({ length: count }, (_, at) => figure(view, { y: 3 + (at % 4) }));
const played = (frames, ms = 150) => frames.map((image) => ({ image, ms }));
const EMPTY = createImage(CELL.width, CELL.height);

describe("animated pictures", () => {
  test.each([
    ["walk.gif", (frames) => encodeGif(frames)],
    ["walk.png", (frames) => encodeApng(frames, true, nodeZlib)],
  ])("%s keeps its frames, an empty one too, and their times", async (name, encode) => {
    const frames = [...bobbing("side", 2), EMPTY, figure("side")];
    const source = await found({ [name]: encode(frames.map((image, at) => ({ image, ms: 50 * (at + 1) }))) });
    expect(framesByStrip(source)).toEqual({ "walk/side": frames });
    expect(source.animations[0].facings.side.ms).toEqual([50, 100, 150, 200]);
  });

  test("a GIF that stores only what changes is played as sharp plays it", async () => {
    const bytes = [];
    const writer = new GifWriter(bytes, 24, 28, { palette: [0, 0x201820, 0xe8b890, 0xa87058], loop: 0 });
    const indices = [...figure("down").pixels].map((color) =>
      [0, 0xff201820, 0xff90b8e8, 0xff5870a8].indexOf(color),
    );
    writer.addFrame(0, 0, 24, 28, indices, { transparent: 0, disposal: 1, delay: 0 });
    for (const [at, disposal] of [3, 2, 1, 1].entries())
      writer.addFrame(9 + at, 14, 2, 2, [3, 0, 1, 3], { transparent: 0, disposal, delay: 8 });
    const gif = Uint8Array.from(bytes.slice(0, writer.end()));
    const source = await found({ "wave.gif": gif });
    const truth = new Uint32Array(
      new Uint8Array(await sharp(gif, { animated: true }).ensureAlpha().raw().toBuffer()).buffer,
    );
    const [{ facings }] = source.animations;
    expect(Object.values(framesByStrip(source))[0].flatMap(({ pixels }) => [...pixels])).toEqual(
      [...truth].map((color) => (color >>> 24 ? color : 0)),
    );
    expect(facings.down.ms).toEqual([100, 80, 80, 80, 80]);
  });

  test("an APNG's patches are laid over the frame before, and its cover picture is left out", async () => {
    const rows = ({ width, height, pixels }) =>
      nodeZlib.deflate(
        concatenate(
          Array.from({ length: height }, (_, y) => [
            [0],
            new Uint8Array(pixels.slice(y * width, (y + 1) * width).buffer),
          ]).flat(),
        ),
      );
    const control = (at, size, place, dispose, blend) => [
      "fcTL",
      Uint8Array.of(...bigEndian(at, ...size, ...place), 0, 1, 0, 8, dispose, blend),
    ];
    const patch = { width: 2, height: 1, pixels: Uint32Array.of(0, 0xff0000ff) };
    const bytes = assemble(
      [
        ["IHDR", Uint8Array.of(...bigEndian(24, 28), 8, 6, 0, 0, 0)],
        ["acTL", Uint8Array.from(bigEndian(3, 0))],
        ["IDAT", rows(figure("up"))],
        control(0, [24, 28], [0, 0], 0, 0),
        ["fdAT", concatenate([bigEndian(1), rows(figure("down"))])],
        control(2, [2, 1], [10, 15], 2, 0),
        ["fdAT", concatenate([bigEndian(3), rows(patch)])],
        control(4, [2, 1], [10, 16], 0, 1),
        ["fdAT", concatenate([bigEndian(5), rows(patch)])],
      ],
      nodeZlib,
    );
    const frames = [0, 1, 2].map(() => figure("down"));
    frames[1].pixels.set(patch.pixels, 15 * 24 + 10);
    frames[2].pixels[16 * 24 + 11] = 0xff0000ff;
    const source = await found({ "idle.png": bytes });
    expect([framesByStrip(source), source.animations[0].facings.down.ms]).toEqual([
      { "idle/down": frames },
      125,
    ]);
  });

  test("what cannot be played is refused by its cause", async () => {
    const gif = encodeGif(played(bobbing("down")));
    await expect(found({ "a.gif": gif.slice(0, 60) })).rejects.toThrow(
      /a.gif: this animation is damaged or cut short/,
    );
    const webp = await sharp(gif, { animated: true }).webp({ lossless: true }).toBuffer();
    await expect(found({ "a.webp": webp })).rejects.toThrow("an animated WebP cannot be read");
  });
});

describe("several files", () => {
  test("a sheet beside files with facings takes a name that none of them has", async () => {
    const gif = (count) => encodeGif(played(bobbing("down", count)));
    const sheet = png(sheetOf([bobbing("down", 4), bobbing("up", 4)]));
    const source = await found({ "jump_down.gif": gif(2), "jump_2_down.gif": gif(3), "jump.png": sheet });
    expect(lengthsByStrip(source)).toEqual({
      "jump/down": 2,
      "jump_2/down": 3,
      "jump_3/down": 4,
      "jump_3/up": 4,
    });
  });

  test("numbered frames go by their numbers, and a folder's other files are passed over", async () => {
    const frames = bobbing("side_l", 11).map((frame, at) => ({
      ...frame,
      pixels: frame.pixels.with(at, 0xff201820),
    }));
    const files = Object.fromEntries(
      frames.map((frame, at) => [`Run/knight 32x32 (${at + 1}).PNG`, png(frame)]),
    );
    const source = await found(
      { ...files, "Run/readme.txt": "Hello", "Run/settings.json": "{}", "Run/__MACOSX/a.png": "x" },
      ["Run"],
    );
    expect(framesByStrip(source)).toEqual({ "run/side_l": frames });
  });

  test("names give what they can, and the pictures the rest", async () => {
    const source = await found({
      "hero_walk_left.gif": encodeGif(played(bobbing("side_l"))),
      "hero_walk_front.gif": encodeGif(played(bobbing("down"))),
      "hero_bow.gif": encodeGif(played(bobbing("side_l", 2))),
      "hero_attack1.png": png(sheetOf([bobbing("down", 4)])),
      "hero_attack2.png": png(sheetOf([bobbing("down", 5)])),
      "hero_cast.aseprite": animationFile(
        [figure("down"), figure("up")],
        [
          { name: "S", from: 0, to: 0 },
          { name: "N", from: 1, to: 1 },
        ],
      ),
    });
    expect(lengthsByStrip(source)).toEqual({
      "walk/side_l": 3,
      "walk/down": 3,
      "bow/side_l": 2,
      "attack1/down": 4,
      "attack2/down": 5,
      "cast/down": 1,
      "cast/up": 1,
    });
  });

  test("cells of two sizes are centred on one ground", async () => {
    const wide = bobbing("down").map((frame) => cropImage(frame, { x: -12, y: -14, width: 48, height: 56 }));
    const source = await found({
      "idle.png": png(sheetOf([bobbing("down")])),
      "slash.png": png(sheetOf([wide])),
    });
    expect(framesByStrip(source)).toEqual({ "idle/down": wide, "slash/down": wide });
  });

  test("LPC's files, one for each animation, make its whole sheet", async () => {
    const block = (columns, views) =>
      png(
        sheetOf(
          views.map((view) =>
            Array(columns).fill(cropImage(figure(view), { x: -20, y: -30, width: 64, height: 64 })),
          ),
        ),
      );
    const views = ["up", "side_l", "down", "side"];
    const source = await found(
      {
        "male/walk.png": block(9, views),
        "male/hurt.png": block(6, ["down"]),
        "male/climb.png": block(6, ["up"]),
      },
      ["male"],
    );
    expect([source.picture.width, source.picture.height]).toEqual([832, 3456]);
    expect(lengthsByStrip(source)).toMatchObject({
      "idle/side": 1,
      "walk/side_l": 8,
      "hurt/down": 6,
      "climb/up": 6,
    });
  });

  test("a folder with no art says so", async () => {
    await expect(found({ "a/notes.txt": "" }, ["a"])).rejects.toThrow("no PNG, GIF, WebP or Aseprite file");
  });
});

describe("atlases", () => {
  const frames = [...bobbing("down"), ...bobbing("up", 2)];
  const packed = (change = (json) => json, names = frames.map((_, at) => `hero ${at}.aseprite`)) => {
    const files = Object.fromEntries(
      atlasOf(
        frames.map((frame, at) => [names[at], frame]),
        new Random(3),
      ),
    );
    return { ...files, "packed.json": `\uFEFF${JSON.stringify(change(JSON.parse(files["packed.json"])))}` };
  };
  const BOTH = { "walk/down": frames.slice(0, 3), "walk/up": frames.slice(3) };

  test("Aseprite's has tags and times, and is found beside its picture", async () => {
    const frameTags = [
      { name: "Walk Down", from: 0, to: 2, direction: "forward" },
      { name: "Walk Up", from: 3, to: 4, direction: "forward" },
    ];
    const files = packed((json) => ({
      frames: Object.values(json.frames).map((frame) => ({ ...frame, duration: 70 })),
      meta: { image: "C:\\art\\packed.png", frameTags },
    }));
    expect(files["packed.json"]).toMatch(/"rotated":true.*"rotated":false|"rotated":false.*"rotated":true/);
    const source = await found(files, ["packed.png"]);
    expect([framesByStrip(source), source.animations[0].facings.up.ms]).toEqual([BOTH, 70]);
  });

  test("Phaser's has pages, and PixiJS's lists its animations", async () => {
    const names = ["walk/s/01", "walk/s/02", "walk/s/03", "walk/n/01", "walk/n/02"];
    const paged = packed(({ frames }) => ({ textures: [{ image: "packed.png", frames }] }), names);
    expect(framesByStrip(await found(paged, ["packed.json"]))).toEqual(BOTH);
    const listed = packed(
      (json) => ({ ...json, animations: { walk_down: ["a", "b", "c"], walk_up: ["d", "e"] } }),
      [..."abcde"],
    );
    expect(framesByStrip(await found(listed, ["packed.json"]))).toEqual(BOTH);
  });

  test("beside other files, its own name is no part of an animation's", async () => {
    const atlas = packed(undefined, ["walk_s_1", "walk_s_2", "walk_s_3", "walk_n_1", "walk_n_2"]);
    const source = await found({ ...atlas, "walk left.gif": encodeGif(played(bobbing("side_l"))) });
    expect(lengthsByStrip(source)).toEqual({ "walk/down": 3, "walk/up": 2, "walk/side_l": 3 });
  });

  test("a slip in the JSON is given on one line, with its place if that is known", async () => {
    await expect(found({ "a.json": '{\n"frames": [],\n}' })).rejects.toThrow(/a.json:3: this is not JSON/);
    await expect(found({ "a.json": '{\n"frames":\nNaN\n}' })).rejects.toThrow(/^.*not JSON.*NaN.*$/);
  });

  test.each([
    [() => ({ layers: [] }), "has no `frames`"],
    [(json) => ({ ...json, meta: { image: "lost.png" } }), "its picture, lost.png, is not beside it"],
    [
      (json) => ({ ...json, frames: [{ filename: "a", frame: { x: 900, y: 0, w: 4, h: 4 } }] }),
      "frame `a` lies outside its picture",
    ],
    [
      (json) => ({ ...json, frames: [{ frame: { x: 0, y: 0, w: "4", h: 4 } }] }),
      "`frames.0.frame.w` is wrong",
    ],
    [
      (json) => ({
        ...json,
        frames: [{ frame: { x: 0, y: 0, w: 4, h: 4 }, sourceSize: { w: 9e5, h: 9e5 } }],
      }),
      "past the limit",
    ],
    [
      (json) => ({ ...json, meta: { frameTags: [{ name: "t", from: 0, to: 9 }] } }),
      "tag `t` runs to frame 9",
    ],
  ])("a faulty one is refused: %#", async (change, message) => {
    await expect(found(packed(change), ["packed.json"])).rejects.toThrow(message);
  });
});

describe("Aseprite files", () => {
  const tag = (name, from, to, more = {}) => ({ name, from, to, ...more });

  test("with no tags, one facing is idle, and several are told apart", async () => {
    expect(lengthsByStrip(await found({ "a.aseprite": animationFile(bobbing("down"), []) }))).toEqual({
      "idle/down": 3,
    });
    const round = await found({
      "a.aseprite": animationFile(
        ["down", "side", "up"].flatMap((view) => bobbing(view)),
        [],
      ),
    });
    expect(Object.keys(round.animations[0].facings)).toEqual(["down", "side", "up"]);
  });

  test("a canvas that holds a whole sheet is cut", async () => {
    const source = await found({
      "a.aseprite": animationFile([sheetOf([bobbing("up"), bobbing("side_l"), bobbing("down")])], []),
    });
    expect([source.grid.cell, Object.keys(source.animations[0].facings)]).toEqual([
      [24, 28],
      ["up", "side_l", "down"],
    ]);
  });

  test("`Jump Up` in a side view is a name, and in a top view a facing", async () => {
    const tags = [tag("Idle", 0, 0), tag("Jump Up", 1, 1), tag("Jump Down", 2, 2)];
    const named = async (...views) =>
      Object.keys(
        framesByStrip(
          await found({
            "a.aseprite": animationFile(
              views.map((view) => figure(view)),
              tags,
            ),
          }),
        ),
      );
    expect(await named("side", "side", "side")).toEqual(["idle/side", "jump_up/side", "jump_down/side"]);
    expect(await named("down", "up", "down")).toEqual(["idle/down", "jump/up", "jump/down"]);
  });

  test("one facing's repeat count does not stop a walk, and a ping-pong's counts its passes", async () => {
    const once = { direction: "pingpong", repeat: 1 };
    const tags = [
      tag("walk down", 0, 2),
      tag("walk up", 3, 5, once),
      tag("wave up", 3, 5, { ...once, repeat: 2 }),
    ];
    const { animations, decisions } = await found({
      "a.aseprite": animationFile([...bobbing("down"), ...bobbing("up")], tags),
    });
    expect(animations.map(({ loop, facings }) => [loop, facings.up.frames])).toEqual([
      [true, [3, 4, 5]],
      [false, [3, 4, 5, 4, 3]],
    ]);
    expect(decisions).toEqual([expect.stringMatching(/`walk up`.*conflicts/)]);
  });

  test("pixels that are not square, and tags that the pictures contradict, are reported", async () => {
    const bytes = animationFile(
      [figure("down"), figure("side"), figure("up")],
      [tag("idle down", 0, 0), tag("idle left", 1, 1), tag("idle up", 2, 2)],
    );
    bytes.set([2, 1], 34);
    const { decisions, doubts } = await found({ "a.aseprite": bytes });
    expect([decisions, doubts]).toEqual([
      [expect.stringContaining("2:1")],
      [expect.stringMatching(/^idle\/side_l .* side$/)],
    ]);
  });
});

describe("what the pictures do not tell", () => {
  test("a figure with no face", async () => {
    const blank = bobbing("up");
    const edgeOn = Array(3).fill(drawRows([...VIEWS.up.slice(0, 7), ...VIEWS.side.slice(7)]));
    const source = await found({ "a.png": png(sheetOf([blank, edgeOn, edgeOn, blank])) });
    expect(source.doubts).toEqual([expect.stringMatching(/no frame shows a face.*down, side_l, side, up$/)]);
  });

  test("figures in no grid", async () => {
    const picture = createImage(100, 70);
    for (const [x, y] of [
      [0, 0],
      [14, 9],
      [41, 2],
      [60, 17],
      [5, 33],
      [30, 40],
      [73, 38],
    ])
      drawImage(picture, figure("down"), { x, y });
    await expect(found({ "a.png": png(picture) })).rejects.toThrow("do not stand in a regular grid");
  });

  test("figures that fill their cells and touch are still cut", async () => {
    const tight = (view) => cropImage(figure(view), { x: 6, y: 5, width: 12, height: 19 });
    const views = ["down", "up", "side_l", "side"];
    const source = await found({ "a.png": png(sheetOf(Array(4).fill(views.map(tight)))) });
    expect(views.map((view) => trimmed(framesByStrip(source)[`idle/${view}`]))).toEqual(
      views.map((view) => trimmed(Array(4).fill(tight(view)))),
    );
  });
});
