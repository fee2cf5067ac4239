import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, fillBox } from "../../src/pixels/image.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { gitIn } from "../support/git.ts";
import { pixelsOf, readJson } from "../support/project.ts";

const LAMP =
  'lamp = { w = 3, h = 3, base = 1, glow = "#ffaa00", anim = [200, 80], emissive_partial = { 1 = 0.4 }, variants = { cold = { y = "#88ccff" } }, cell = 3 }';
const SET = {
  "palette.toml": '[colors]\n"#" = "#101018"\ny = "#ffee66"\n1 = "#808890"\nr = "#c03030"',
  "props.toml": `[[sheets]]\n[sheets.items]\n${LAMP}\npost = { w = 1, h = 5 }\n
[[sheets]]\nkind = "tiles"\ntile = 2\nemissive_tiles = { strip = "r" }\n[sheets.items]\nstrip = [0, 0]`,
  "pixel/lamp.txt": "# lamp 3x3\n.y.\n\n# the stand\n#1#\n###\n",
  "pixel/lamp@1.txt": "# lamp 3x3\nyy.\n# flaring\n#1#\n###\n",
  "pixel/post.txt": "#\n1\n1\n1\n#\n",
  "pixel/strip.txt": "r1\n11\n",
};

async function built(files = {}) {
  const path = scratch({ ...SET, ...files });
  await spriteskin("props", "build", path(), "--out", path("out"));
  const [color, glow, normal] = await Promise.all(
    ["", "_emissive", "_normal"].map((layer) => pixelsOf(path(`out/atlas${layer}.png`))),
  );
  return { ...readJson(path("out/atlas.json")), color, glow, normal };
}

describe("props build", () => {
  test("sprites carry their keys, frames and variants", async () => {
    const { sprites, color } = await built();
    const { lamp, lamp_cold: cold } = sprites;
    expect(lamp).toEqual({
      w: 3,
      h: 3,
      kind: "solid",
      base: 1,
      glow: "#ffaa00",
      anim: [200, 80],
      ...lamp.frames[0],
      frames: lamp.frames,
    });
    expect([cold.variant_of, cold.frames.length, color(cold.frames[1].x, cold.frames[1].y)]).toEqual([
      "lamp",
      2,
      "#88ccff",
    ]);
    expect([color(lamp.x, lamp.y), color(lamp.x + 1, lamp.y)]).toEqual([null, "#ffee66"]);
  });

  test("a tile or a prop that is added last leaves the others where painted maps expect them", async () => {
    const numbering = async (files = {}) => {
      const path = scratch({ ...SET, ...files });
      for (const format of ["godot", "tiled"])
        await spriteskin("props", "build", path(), "--out", path("out"), "--format", format);
      const found = (file: string, pattern: RegExp) =>
        [...readFileSync(path(`out/${file}`), "utf8").matchAll(pattern)].map(
          ([, id, name]) => `${id} ${name}`,
        );
      const tile = /<tile id="(\d+)">\s*<properties>\s*<property name="name" value="(\w+)"/g;
      return [
        found("godot/tiles_2.tres", /(\d:\d)\/0\/custom_data_0 = "(\w+)"/g),
        found("tiled/tiles.tsx", tile),
        found("tiled/props.tsx", tile),
      ];
    };
    expect(await numbering()).toEqual([["0:0 strip"], ["0 strip"], ["0 lamp", "2 lamp_cold", "4 post"]]);
    const more = {
      "props.toml": `${SET["props.toml"]}\nash = [0, 0]\n[[sheets]]\nitems.bar = { w = 1, h = 6 }`,
      "pixel/ash.txt": "11\n11\n",
      "pixel/bar.txt": "1\n".repeat(6),
    };
    expect(await numbering(more)).toEqual([
      ["0:0 strip", "1:0 ash"],
      ["0 strip", "1 ash"],
      ["0 lamp", "2 lamp_cold", "4 post", "5 bar"],
    ]);
  });

  test("the usual characters glow fully, listed ones partly, and the rest not at all", async () => {
    const { sprites, tiles, glow } = await built();
    const { x, y } = sprites.lamp;
    expect([glow(x + 1, y), glow(x + 1, y + 1), glow(x, y + 1)]).toEqual(["#ffee66", "#80889066", null]);
    expect([glow(tiles.strip.x, tiles.strip.y), glow(sprites.post.x, sprites.post.y + 1)]).toEqual([
      "#c03030",
      null,
    ]);
  });

  test("tiles come first and are extruded, and then the tallest", async () => {
    const { tiles, sprites, color } = await built();
    expect([tiles.strip, color(0, 0), color(3, 3), color(4, 0)]).toEqual([
      { x: 1, y: 1, w: 2, h: 2 },
      "#c03030",
      "#808890",
      null,
    ]);
    expect(sprites.post.x).toBeLessThan(sprites.lamp.x);
  });

  test("a prop's edges face outward", async () => {
    const { sprites, normal } = await built();
    const red = (dx) => Number.parseInt(normal(sprites.lamp.x + dx, sprites.lamp.y + 2).slice(1, 3), 16);
    expect([red(0) < 100, red(1), red(2) > 156]).toEqual([true, 128, true]);
  });

  test("files saved on Windows give the same atlas", async () => {
    const saved = Object.fromEntries(
      Object.entries(SET).map(([name, text]) => [name, `\uFEFF${text.replaceAll("\n", " \r\n")}`]),
    );
    const [clean, windows] = [await built(), await built(saved)];
    expect([windows.sprites, windows.color(clean.sprites.post.x, 0)]).toEqual([clean.sprites, "#101018"]);
  });

  test("the bundled set is whole: 34 props, six of them animated, and 24 tiles", async () => {
    const path = scratch();
    const { code, stderr } = await spriteskin("props", "build", "rooftop", "--out", path());
    const { sprites, tiles } = readJson(path("atlas.json"));
    const props = Object.values(sprites).filter((sprite) => !sprite.variant_of);
    expect([code, stderr]).toEqual([0, ""]);
    expect(props.length).toBeGreaterThanOrEqual(34);
    expect(props.filter(({ frames }) => frames.length > 1).length).toBeGreaterThanOrEqual(6);
    expect(Object.keys(tiles).length).toBeGreaterThanOrEqual(24);
  });
});

test("check places every mistake", async () => {
  const path = scratch({
    ...SET,
    "props.toml": SET["props.toml"].replace("[200, 80]", "[200, 80, 80]").replace("h = 5", "h = 5, glwo = 1"),
    "pixel/lamp.txt": ".y.\n#z#\n####",
    "pixel/strip.txt": "r1",
  });
  const { errors } = (await spriteskin("check", path(), "--json")).json();
  expect(
    errors.map(({ file, line, column, message }) => `${basename(file)}:${line}:${column} ${message}`),
  ).toEqual([
    "props.toml:3:1 pixel/lamp@2.txt is missing",
    "props.toml:4:24 unknown key `glwo`; did you mean `glow`?",
    "lamp.txt:2:2 `z` is not in palette.toml; `.` is transparent",
    "lamp.txt:3:4 this row is 4 wide, but the manifest says 3×3",
    "strip.txt:1:1 there are 1 rows, but the manifest says 2×2",
  ]);
});

test("show enlarges a prop's every frame, and mixes tiles", async () => {
  const path = scratch(SET);
  const countIn = async (file, hex) =>
    (await readImage(path(file))).pixels.filter((color) => color === hexToRgba(hex)).length;
  await spriteskin("props", "show", path(), "lamp", "--scale", "5", "--out", path("lamp.png"));
  await spriteskin("props", "show", path(), "--tiles", "--scale", "1", "--out", path("mix.png"));
  expect([await countIn("lamp.png", "#ffee66"), await countIn("lamp.png", "#88ccff")]).toEqual([75, 75]);
  expect(await countIn("mix.png", "#c03030")).toBeGreaterThan(9000);
});

test("draft shrinks a concept into the palette, outlined, and does not replace a drawing", async () => {
  const path = scratch({ ...SET, "props.toml": "[[sheets]]\n[sheets.items]\nbox = { w = 6, h = 6 }" });
  const concept = createImage(200, 200, hexToRgba("#ffffff"));
  fillBox(concept, { x: 20, y: 50, width: 150, height: 100 }, hexToRgba("#b82a38"));
  fillBox(concept, { x: 95, y: 50, width: 75, height: 100 }, hexToRgba("#f4e070"));
  writePng(path("concept.png"), concept);
  const draft = () => spriteskin("props", "draft", path(), "box", path("concept.png"));
  await draft();
  expect(readFileSync(path("pixel/box.txt"), "utf8")).toBe(
    "# box 6x6\n......\n......\n######\n#rryy#\n#rryy#\n######\n",
  );
  expect((await draft()).code).toBe(1);
});

test.each([
  ["outline = true", "", "", "####"],
  ["outline = false", "", "", "rrrr"],
  ["outline = false", "outline = true", "", "####"],
  ["outline = true", "", ", outline = false", "rrrr"],
  ["outline = true", "", ', kind = "decal"', "rrrr"],
  ["", "", ', kind = "decal", outline = true', "####"],
])("a draft is outlined by the nearest `outline`: %j, %j, %j", async (file, sheet, own, edge) => {
  const manifest = `${file}\n[[sheets]]\n${sheet}\n[sheets.items]\nbox = { w = 4, h = 4${own} }`;
  const path = scratch({ "palette.toml": SET["palette.toml"], "props.toml": manifest });
  const concept = createImage(60, 60, hexToRgba("#ffffff"));
  fillBox(concept, { x: 10, y: 10, width: 40, height: 40 }, hexToRgba("#b82a38"));
  writePng(path("concept.png"), concept);
  await spriteskin("props", "draft", path(), "box", path("concept.png"));
  expect(readFileSync(path("pixel/box.txt"), "utf8").split("\n")[1]).toBe(edge);
  expect((await spriteskin("check", path())).stdout).toBe("0 errors, 0 warnings\n");
});

test.each([["a copy"], ["git"]])(
  "rebase carries an edit into the other frames, from %s, and keeps their comments",
  async (from) => {
    const path = scratch({ ...SET, "old.txt": SET["pixel/lamp.txt"] });
    const git = gitIn(path());
    for (const args of from === "git" ? [["init"], ["add", "."], ["commit", "-m", "Start"]] : [])
      git(...args);
    writeFileSync(path("pixel/lamp.txt"), "ry.\n#r#\n###\n");
    await spriteskin(
      "props",
      "rebase",
      path(),
      "lamp",
      ...(from === "git" ? [] : ["--from", path("old.txt")]),
    );
    expect(readFileSync(path("pixel/lamp@1.txt"), "utf8")).toBe("# lamp 3x3\nyy.\n# flaring\n#r#\n###\n");
  },
);
