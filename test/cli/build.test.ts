import { existsSync, renameSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { scratch, spriteskin, startSpriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";
import { pixelsOf, project, readJson } from "../support/project.ts";

const HERO = `template = "../figure"
emissive = ["neon"]
emissive_strength = 0.5
[emissive_parts]
arm_r = 1
[light]
color = "#0ff"
anchor = "arm_r+torso"
[palette]
cloth = { base = "#00ffff" }
neon = { base = "#00ffff" }
[parts]
body = "cloth"
arms = "neon"
`;

describe("build", () => {
  test("writes a row per animation and facing, and says where each frame is", async () => {
    const path = project({ "hero/recipe.toml": HERO });
    const { code, json } = await spriteskin("build", path("hero"), "--out", path("out"), "--json");
    expect([code, json().characters[0].frames]).toEqual([0, 4]);
    expect(readJson(path("out/hero/sheet.json"))).toMatchObject({
      name: "hero",
      frame_w: 4,
      frame_h: 4,
      facings: ["side", "side_l"],
      anims: {
        idle: { side: [{ x: 0, y: 0, ms: 100, light: [1, 1] }], side_l: [{ x: 0, y: 4, ms: 100 }] },
        punch: { side: [{ x: 0, y: 8, ms: 80 }] },
      },
      playback: { punch: { aliases: ["attack"] } },
      emissive: { sheet: "sheet_emissive.png", light: { color: "#00ffff", anchor: "arm_r+torso" } },
    });
    expect(readJson(path("out/index.json"))).toEqual(["hero"]);
  });

  test("a pixel glows by its material, not its colour, at its part's strength", async () => {
    const path = project({ "hero/recipe.toml": HERO });
    await spriteskin("build", path("hero"), "--out", path("out"));
    const glow = await pixelsOf(path("out/hero/sheet_emissive.png"));
    expect([0, 1, 3].map((x) => glow(x, 1))).toEqual(["#00ffff", null, "#00ffff80"]);
  });

  test("normals point out of the figure, with green up", async () => {
    const path = scratch();
    await spriteskin("new", path("hero"));
    await spriteskin("build", path("hero"), "--out", path("out"));
    const { frame_w: width } = readJson(path("out/hero/sheet.json"));
    const normal = await pixelsOf(path("out/hero/sheet_normal.png"));
    const top = Array.from({ length: width }, (_, y) => y).find((y) => normal(width / 2, y));
    const row = Array.from({ length: width }, (_, x) => normal(x, top + 6)).filter(Boolean);
    const channel = (hex, index) => Number.parseInt(hex.slice(1 + index * 2, 3 + index * 2), 16);
    expect(channel(normal(width / 2, top), 1)).toBeGreaterThan(180);
    expect(channel(row[0], 0)).toBeLessThan(80);
    expect(channel(row.at(-1), 0)).toBeGreaterThan(175);
  });

  test("with no recipe it builds the bundled cast, within 4096 px a side", async () => {
    const path = scratch();
    const { characters } = (await spriteskin("list", "--json")).json();
    expect((await spriteskin("build", "--out", path())).code).toBe(0);
    expect(readJson(path("index.json"))).toEqual(characters.toSorted());
    const { width, height } = await readImage(path(characters[0], "sheet.png"));
    expect(Math.max(width, height)).toBeLessThanOrEqual(4096);
  });

  test("a label file dropped into the template replaces the one there", async () => {
    const path = project({ "hero.toml": HERO.replace("../", "") });
    writeFileSync(
      path("figure/labels/000.txt"),
      labelFile([" .. |.HH.", "....|TRRT", " s. |.PQ.", "  . |..X."]),
    );
    await spriteskin("build", path("hero.toml"), "--out", path("out"));
    const glow = await pixelsOf(path("out/hero/sheet_emissive.png"));
    expect([glow(0, 1), glow(1, 1)]).toEqual([null, "#00ffff"]);
  });

  test("a recipe saved with a byte-order mark and CRLF gives the same pixels", async () => {
    const text = `${HERO}[head.legend]\na = "#FA3"\n[head.grids]\nside = """\n.\n.\n.\n...aa\n"""\n`;
    const path = project({
      "clean/recipe.toml": text,
      "saved/recipe.toml": `\uFEFF${text.replaceAll("\n", " \r\n").replace('""" \r', '"""\r')}`,
    });
    await spriteskin("build", path("clean"), path("saved"), "--out", path("out"));
    expect(await readImage(path("out/saved/sheet.png"))).toEqual(
      await readImage(path("out/clean/sheet.png")),
    );
    expect((await pixelsOf(path("out/saved/sheet.png")))(1, 0)).toBe("#ffaa33");
  });

  test("extends finds a sibling folder, and paths stay relative to the file that wrote them", async () => {
    const path = project({
      "hero/recipe.toml": HERO,
      "red/recipe.toml": 'extends = "hero"\npalette.cloth.base = "#f00"',
    });
    await spriteskin("build", path("red"), "--out", path("out"));
    expect((await pixelsOf(path("out/red/sheet.png")))(1, 1)).toBe("#ff0000");
  });

  test("a broken recipe writes nothing, and the others are still built", async () => {
    const path = project({ "hero/recipe.toml": HERO, "bad/recipe.toml": HERO.replace('"cloth"', '"clot"') });
    const { code } = await spriteskin("build", path("bad"), path("hero"), "--out", path("out"));
    expect([code, existsSync(path("out/bad")), existsSync(path("out/hero/sheet.png"))]).toEqual([
      1,
      false,
      true,
    ]);
  });

  test("two recipes with one name are refused", async () => {
    const path = project({ "hero/recipe.toml": HERO, "other/hero.toml": HERO });
    const { code, stderr } = await spriteskin(
      "build",
      path("hero"),
      path("other/hero.toml"),
      "--out",
      path("out"),
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining("both named `hero`")]);
  });

  test("bad usage exits with 2", async () => {
    expect((await spriteskin("build", "--format", "sorce")).stderr).toContain("did you mean `source`?");
    expect((await spriteskin("build", "--ot", "x")).code).toBe(2);
  });

  test("--watch builds again after each save, a broken one included", async () => {
    const path = project({ "hero/recipe.toml": HERO });
    const watcher = startSpriteskin("build", path("hero"), "--out", path("out"), "--watch");
    let printed = "";
    for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (text) => (printed += text));
    const save = (text) => {
      writeFileSync(path("hero/next"), text);
      renameSync(path("hero/next"), path("hero/recipe.toml"));
    };
    const patiently = { timeout: 60_000 };
    try {
      await expect.poll(() => printed, patiently).toContain("sheet.png");
      save("[palette");
      await expect.poll(() => printed, patiently).toContain("not valid TOML");
      save(HERO.replace("#00ffff", "#ff0000"));
      await expect
        .poll(async () => (await pixelsOf(path("out/hero/sheet.png")))(1, 1), patiently)
        .toBe("#ff0000");
    } finally {
      watcher.kill();
    }
  });
});
