import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import sharp from "sharp";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { parseToml } from "../../src/base/toml.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { project, readJson } from "../support/project.ts";

const HERO = 'template = "figure"\nhead.legend.a = "#fa3"\nhead.grids.side = """.\n.\n.\n..aa"""';

test("every command's help has an example", async () => {
  const names = Object.keys(COMMANDS);
  for (const name of names) expect((await spriteskin(name, "--help")).stdout).toMatch(`  spriteskin ${name}`);
});

test("new writes a recipe that passes check, and never replaces one", async () => {
  const path = scratch();
  expect((await spriteskin("new", path("héro one"))).code).toBe(0);
  expect((await spriteskin("check", path("héro one"), "--json")).json()).toMatchObject({
    errors: [],
    warnings: [],
  });
  writeFileSync(path("héro one/recipe.toml"), "# mine");
  expect((await spriteskin("new", path("héro one"))).code).toBe(1);
  expect(readFileSync(path("héro one/recipe.toml"), "utf8")).toBe("# mine");
});

test("preview enlarges each pixel by the scale", async () => {
  const path = project({ "hero.toml": HERO });
  await spriteskin(
    "preview",
    path("hero.toml"),
    "--anims",
    "attack",
    "--facings",
    "side",
    "--scale",
    "5",
    "--out",
    path("a.png"),
  );
  const bytes = await sharp(path("a.png")).ensureAlpha().raw().toBuffer();
  const orange = bytes.filter((_, at) => at % 4 === 0 && bytes.readUInt32BE(at) === 0xffaa33ff);
  expect(orange.length).toBe(2 * 25);
});

test("preview's GIF keeps each frame's time", async () => {
  const path = project({ "hero.toml": HERO });
  await spriteskin("preview", path("hero.toml"), "--out", path("a.gif"));
  expect((await sharp(path("a.gif"), { animated: true }).metadata()).delay).toEqual([100, 80]);
});

test("a still picture is never written under a GIF's name", async () => {
  const path = project({ "hero.toml": HERO });
  const { file } = (await spriteskin("heads", path("hero.toml"), "--out", path("a.gif"), "--json")).json();
  expect(file).toBe(path("a.gif/heads.png"));
});

test("preview does not give a still picture when it is asked for a GIF", async () => {
  const path = project({ "hero.toml": HERO });
  const run = await spriteskin("preview", path("hero.toml"), "--gif", "--out", path("a.png"));
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining("a .gif or a folder") });
  expect(readdirSync(path())).not.toContain("a.png");
});

test("check takes a name that every object has for a recipe's", async () => {
  const { errors } = (await spriteskin("check", "valueOf", "--json")).json();
  expect(errors).toMatchObject([{ file: "valueOf" }]);
});

test("heads lines each grid up with its head", async () => {
  const path = project({ "hero.toml": HERO });
  const { heads } = (await spriteskin("heads", path("hero.toml"), "--out", path(), "--json")).json();
  expect(heads.map(({ facing, head, grid, source }) => [facing, head[3], grid[3], source])).toEqual([
    ["side", "...oo...", "..aa....", "written"],
    ["side_l", "...oo...", "....aa..", "mirrored"],
  ]);
});

test("the published JSON Schema accepts the bundled recipes and rejects a misspelt key", () => {
  const schema = readJson("schema/recipe.schema.json");
  const accepts = new Ajv({ strict: false }).compile(schema);
  const parsed = (text) => parseToml({ path: "recipe.toml", text }).value;
  for (const name of readdirSync("assets/characters")) {
    expect(accepts(parsed(readFileSync(`assets/characters/${name}/recipe.toml`, "utf8"))), name).toBe(true);
  }
  expect(accepts(parsed('rules = [{ type = "all", part = "torso", color = "#fff", inc = true }]'))).toBe(
    false,
  );
});
