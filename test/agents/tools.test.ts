import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, cropImage, drawImage, fillBox } from "../../src/pixels/image.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { decode, enlarge } from "../support/mockups.ts";
import { type Connection, connect } from "./client.ts";

const LAYOUT =
  'cell = [24, 32]\n[[animations]]\nname = "idle"\nms = 100\nrows = { down = 0, side = 1 }\ncolumns = [0]\n';
const SKIN = '[palette]\nskin = "#e8b48c"\n';
const path = scratch({
  "bare.toml": `${SKIN}[parts]\nfigure = "skin"\n`,
  "layout.toml": LAYOUT,
  "target.toml": `template = "body"\n${SKIN}shirt = "#b04030"\n[parts]\nfigure = "skin"\ntorso = "shirt"\n`,
  "set/palette.toml": '[colors]\n"#" = "#101018"\ny = "#ffee66"\no = "#cc6622"\n',
  "set/props.toml": "[[sheets]]\n[sheets.items]\nlamp = { w = 6, h = 6, base = 1, anim = [200, 80] }\n",
});
const text = (file) => readFileSync(path(file), "utf8");
let mcp: Connection;

beforeAll(async () => {
  mcp = await connect(path());
});

afterAll(async () => {
  await mcp.client.close();
  expect(mcp.faults).toEqual([]);
});

test("imports a template, fits and reviews a character on it, and paints a frame", async () => {
  const sheet = createImage(24, 64);
  const views = standingViews(await new Loader().load(path("bare.toml")), ["down", "side"]);
  for (const [row, { image, character }] of views.entries()) {
    const { x, y } = character.pivot;
    drawImage(sheet, cropImage(image, { x: x - 12, y: y - 30, width: 24, height: 32 }), {
      x: 0,
      y: row * 32,
    });
  }
  writePng(path("body.png"), sheet);
  const source = { source: "body.png", out: "body", layout: "layout.toml" };
  expect((await mcp.use("import", source)).text).toMatch(/Imported 2 source frames/);
  expect((await mcp.use("label", { folder: "body" })).pictures).toHaveLength(1);
  expect((await mcp.use("label", { folder: "body", suggest: 1 })).text).toMatch(/idle\/\w+\/0 at 0,/);
  const swap = { frames: ["idle/down/0"], limbs: ["legs"] };
  const guessed = text("body/labels/000.txt");
  expect(await mcp.call("label", { folder: "body", swap, suggest: 1 })).toMatchObject({ isError: true });
  await mcp.use("label", { folder: "body", swap });
  const swapped = text("body/labels/000.txt");
  expect(swapped).not.toBe(guessed);
  await mcp.use("import", source);
  expect(text("body/labels/000.txt")).toBe(swapped);

  const frame = { action: "export", address: "idle/down/0" };
  await mcp.use("paint", { recipe: "target.toml", ...frame, file: "mockup.png", scale: 4 });
  expect((await mcp.use("snap", { image: "mockup.png", out: "views" })).text).toMatch(
    /1 figure, at 4 pixels/,
  );
  const fit = { mockup: "mockup.png", out: "hero", views: ["down"], template: "body" };
  await mcp.use("fit", fit);
  expect(await mcp.call("fit", fit)).toMatchObject({ isError: true, text: expect.stringMatching(/exists/) });
  const fitted = text("hero/recipe.toml");
  await mcp.use("step", { recipe: "hero", note: "as fitted" });
  expect((await mcp.use("compare", { recipe: "hero", show: ["hot"] })).text).toMatch(/^all +(1|0\.9)/m);

  await mcp.use("edit", { path: "plain.toml", text: text("target.toml").replace('torso = "shirt"\n', "") });
  await mcp.use("edit", {
    path: "ideas.toml",
    text: '[[rules]]\ntype = "surface"\npart = "torso"\ncolor = "shirt"\n',
  });
  const plain = { recipe: "plain.toml", mockup: "mockup.png" };
  expect((await mcp.call("tune", { ...plain, action: "try" })).text).toMatch(/needs `rules`/);
  for (const action of ["sweep", "head", "ablate"]) await mcp.use("tune", { ...plain, action });
  expect(text("plain.toml")).not.toContain("torso");
  await mcp.use("tune", { ...plain, action: "try", rules: "ideas.toml", apply: true });
  expect(text("plain.toml")).toContain('part = "torso"');

  await mcp.use("review", { recipe: "hero" });
  const form = "out/hero/review/questions.toml";
  const questions = ["person", "legs", "feet", "arms", "facing", "garments", "sides", "pixels"];
  const edits = questions.map((name) => ({ op: "set", key: ["down", name], value: "partly" }));
  await mcp.use("edit", { path: form, edits });
  expect((await mcp.use("review", { recipe: "hero", answers: form })).text).toMatch(/review: 0\.5000/);
  expect((await mcp.use("step", { recipe: "hero", list: true })).text).toContain("as fitted");

  const file = "idle--down--0.png";
  const exported = await mcp.use("paint", { recipe: "hero", ...frame, file });
  expect(exported.pictures).toHaveLength(1);
  const drawn = await readImage(path(file));
  const green = hexToRgba("#20c060");
  fillBox(drawn, { x: 11, y: 19, width: 2, height: 2 }, green);
  writePng(path(file), drawn);
  const painting = { recipe: "hero", action: "import", file, addColors: true };
  await mcp.use("paint", { ...painting, dry: true });
  expect(text("hero/recipe.toml")).toBe(fitted);
  expect((await mcp.use("paint", painting)).text).toMatch(/1 frame stored/);
  const { pictures } = await mcp.use("render", { recipe: "hero" });
  expect((await decode(pictures[0])).pixels.includes(green)).toBe(true);
});

test("drafts a prop from a picture, and carries a redrawn frame into the next", async () => {
  const concept = createImage(10, 10, hexToRgba("#ffffff"));
  fillBox(concept, { x: 2, y: 2, width: 6, height: 6 }, hexToRgba("#f8e860"));
  writePng(path("concept.png"), enlarge(concept, 4));
  const lamp = { folder: "set", name: "lamp" };
  const draft = { ...lamp, action: "draft", from: "concept.png" };
  const drafted = await mcp.use("props", draft);
  expect(drafted.text).toContain("#yyyy#");
  expect(await mcp.call("props", draft)).toMatchObject({ isError: true });

  const first = text("set/pixel/lamp.txt");
  await mcp.use("edit", { path: "before.txt", text: first });
  const redraw = (file, rows) =>
    mcp.use("edit", { path: file, edits: [{ op: "replace", old: "#yyyy#\n".repeat(4), new: rows }] });
  await redraw("set/pixel/lamp@1.txt", `#oyyy#\n${"#yyyy#\n".repeat(3)}`);
  await redraw("set/pixel/lamp.txt", `${"#yyyy#\n".repeat(3)}#oooo#\n`);
  await mcp.use("props", { ...lamp, action: "rebase", from: "before.txt" });
  expect(text("set/pixel/lamp@1.txt")).toContain("#oyyy#\n#yyyy#\n#yyyy#\n#oooo#\n");
});

test("writes the same herd as the command, and keeps a member that was edited", async () => {
  const herd = { herd: ["wolf"], count: 2, out: "pack" };
  expect((await mcp.use("crowd", herd)).text).toMatch(/pack.member-0001\npack.member-0002/);
  await spriteskin("crowd", "--herd", "wolf", "--count", "2", "--recipes-only", "--out", path("other"));
  const file = "pack/member-0002/recipe.toml";
  expect(text(file)).toBe(text("other/member-0002/recipe.toml"));
  await mcp.use("export", { recipes: ["pack/member-0002"], anims: ["idle"], out: "wolves" });

  await mcp.use("edit", { path: file, edits: [{ op: "set", key: ["name"], value: "Fang" }] });
  expect(await mcp.call("crowd", herd)).toMatchObject({ isError: true });
  expect(text(file)).toContain("Fang");
});

test.each([
  ["slime", "blob"],
  [packagePath("examples", "crab", "rig"), "crab"],
])("copies the rig %#, for a recipe to use", async (from, folder) => {
  await mcp.use("rig", { action: "copy", from, folder });
  await mcp.use("edit", {
    path: `${folder}.toml`,
    text: `template = "./${folder}"\n${SKIN}[parts]\nfigure = "skin"\n`,
  });
  const { pictures } = await mcp.use("render", { recipe: `${folder}.toml`, facings: ["side"] });
  expect((await decode(pictures[0])).pixels.includes(hexToRgba("#e8b48c"))).toBe(true);
});

test("lists the cameras, and exports through one", async () => {
  expect((await mcp.use("list", {})).text).toContain("cameras: top-down, side, isometric");
  await mcp.use("export", { recipes: ["bare.toml"], camera: "side", anims: ["walk"], out: "level" });
  const { camera, playback } = JSON.parse(text("level/bare/sheet.json"));
  expect([camera, playback.walk.velocity.down]).toEqual(["side", [0, 0]]);
});
