import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import type { Image } from "../../src/pixels/image.ts";
import { scratch } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import { type Connection, connect } from "./client.ts";

const path = scratch();
let mcp: Connection;

beforeAll(async () => {
  mcp = await connect(path());
});

afterAll(async () => {
  await mcp.client.close();
  expect(mcp.faults).toEqual([]);
});

function decode(png: Buffer): Promise<Image> {
  writeFileSync(path("received.png"), png);
  return readImage(path("received.png"));
}

function recipe(color: string): string {
  return `[palette]\njacket = "${color}" # her colour\n\n[[wear]]\nitem = "bomber"\ncolors = { main = "jacket" }\n`;
}

test("makes, checks, renders and exports a character", async () => {
  expect((await mcp.use("list", {})).text).toMatch(/bomber \(main, trim\) A puffy/);
  const file = "hero/recipe.toml";
  await mcp.use("edit", { path: file, text: recipe("#111111").replace('"jacket"', '"jakcet"') });
  expect(await mcp.call("check", { paths: ["hero"] })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/hero.recipe\.toml:6:\d+: .*did you mean `jacket`/),
  });

  const edits = [
    { op: "replace", old: "jakcet", new: "jacket" },
    { op: "set", key: ["palette", "jacket"], value: "#3f7fb8" },
    { op: "append", list: "wear", table: { item: "boots" } },
  ];
  await mcp.use("edit", { path: file, edits });
  expect((await mcp.use("read", { path: file })).text).toContain('2\tjacket = "#3f7fb8" # her colour');
  expect((await mcp.use("check", { paths: ["hero"] })).text).toMatch(/^(warning: .*\n)*0 errors/);

  const { text, pictures } = await mcp.use("render", { recipe: "hero", text: "idle/down/0" });
  expect((await decode(pictures[0])).pixels.includes(hexToRgba("#3f7fb8"))).toBe(true);

  // The text's ruler and legend agree with what `query` says of the same pixel.
  const lines = text.slice(text.indexOf("idle/down/0")).split("\n").slice(1);
  const symbol = lines.find((line) => line.endsWith("#3f7fb8"))?.[0] ?? "";
  const row = lines.find((line) => /^ *\d+ /.test(line) && line.includes(symbol)) ?? "";
  const x = Number(lines[0][row.indexOf(symbol)] + lines[1][row.indexOf(symbol)]);
  const explain = `idle/down/0 ${x},${Number.parseInt(row, 10)}`;
  expect((await mcp.use("query", { recipe: "hero", explain })).text).toMatch(/#3f7fb8.*`bomber`/);

  await mcp.use("export", { recipes: ["hero"], out: "sprites", anims: ["walk"], formats: ["godot"] });
  expect(Object.keys(readJson(path("sprites/hero/sheet.json")).anims.walk)).toHaveLength(8);
  expect((await readImage(path("sprites/hero/sheet.png"))).pixels.includes(hexToRgba("#3f7fb8"))).toBe(true);
});

test("draws and packs an animated prop", async () => {
  const files = {
    "palette.toml": '[colors]\n"#" = "#101018"\ny = "#ffee66"\no = "#cc6622"\n',
    "props.toml": "[[sheets]]\n[sheets.items]\nlamp = { w = 3, h = 2, base = 1, anim = [200, 80] }\n",
    "pixel/lamp.txt": ".y.\n###\n",
    "pixel/lamp@1.txt": ".o.\n#?#\n",
  };
  for (const [name, text] of Object.entries(files)) await mcp.use("edit", { path: `set/${name}`, text });
  const build = { action: "build", folder: "set", out: "atlas" };
  expect((await mcp.call("props", build)).text).toMatch(/^error: set.pixel.lamp@1\.txt:2/);
  await mcp.use("edit", { path: "set/pixel/lamp@1.txt", edits: [{ op: "replace", old: "?", new: "#" }] });

  const { pictures } = await mcp.use("props", { action: "show", folder: "set" });
  expect((await decode(pictures[0])).pixels.includes(hexToRgba("#cc6622"))).toBe(true);
  await mcp.use("props", build);
  const { width, pixels } = await readImage(path("atlas/atlas.png"));
  const { frames } = readJson(path("atlas/atlas.json")).sprites.lamp;
  expect(frames.map(({ x, y }) => pixels[y * width + x + 1])).toEqual(["#ffee66", "#cc6622"].map(hexToRgba));
});

test("brings a recipe to a mockup, and can step back", async () => {
  await mcp.use("edit", { path: "target.toml", text: recipe("#b04030") });
  await mcp.use("edit", { path: "copy/recipe.toml", text: recipe("#3040b0") });
  const frame = { action: "export", address: "idle/down/0", file: "copy/mockup.png", scale: 4 };
  await mcp.use("paint", { recipe: "target.toml", ...frame });
  const snapped = await mcp.use("snap", { image: "copy/mockup.png", out: "views" });
  expect((await decode(snapped.pictures[0])).height).toBeGreaterThan(300);

  await mcp.use("step", { recipe: "copy", note: "blue" });
  await mcp.use("tune", { recipe: "copy", action: "palette", methods: ["median"], apply: true });
  const compared = await mcp.use("compare", { recipe: "copy" });
  expect(compared.text).toMatch(/^all +(1|0\.99)/m);
  expect((await mcp.use("review", { recipe: "copy" })).pictures).toHaveLength(8);
  await mcp.use("step", { recipe: "copy", back: 1 });
  expect(readFileSync(path("copy/recipe.toml"), "utf8")).toBe(recipe("#3040b0"));
});

test.each([
  [{ text: "a = 2" }, /exists/],
  [{ edits: [{ op: "replace", old: "1", new: "2" }] }, /kept\.toml:1: .*2 times/],
  [{ edits: [{ op: "replace", old: "b = 1", new: "b = " }] }, /kept\.toml:[23]:/],
  [
    {
      edits: [
        { op: "set", key: ["a"], value: 2 },
        { op: "delete", key: ["c"] },
      ],
    },
    /no `c`/,
  ],
  [{ edits: [{ op: "set", key: ["wear", 0, "item"], value: "cap" }] }, /no `wear\.0`/],
  [{ edits: [{ op: "set", key: ["a", "b"], value: 2 }] }, /`a` is not a table/],
  [{ edits: [{ op: "set", key: ["__proto__", "a"], value: 2 }] }, /cannot be a key/],
  [{ txt: "a = 2" }, /txt/],
  [{ path: "kept.js", text: "" }, /only a \.toml/],
])("a bad edit writes nothing: %j", async (input, message) => {
  writeFileSync(path("kept.toml"), "a = 1\nb = 1\n");
  const reply = await mcp.call("edit", { path: "kept.toml", ...input });
  expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(message) });
  expect(readFileSync(path("kept.toml"), "utf8")).toBe("a = 1\nb = 1\n");
  expect(existsSync(path("kept.js"))).toBe(false);
});
