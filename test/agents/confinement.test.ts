import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ConfinedHost } from "../../src/hosts/node/confinement.ts";
import { writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { createImage } from "../../src/pixels/image.ts";
import { scratch } from "../support/cli.ts";
import { templateFiles } from "../support/dressing.ts";
import { withSlashes } from "../support/files.ts";
import { type Connection, connect } from "./client.ts";

const RECIPE = '[palette]\nskin = "#123456"\n[parts]\n"head+body+fx" = "skin"\n';
const TEMPLATE = templateFiles([" .. |.HH.", "....|RTTL"], {
  facing: "side",
  head: "side@1,0",
  headSize: [2, 1],
});

// The outside folder's name starts with the served one's, which a test of prefixes would let through.
const path = scratch({
  "art/hero/recipe.toml": RECIPE,
  "art/hero/compare.toml": '[mockup]\nfile = "../../art-private/mockup.png"\nviews = ["down"]\n',
  "art-private/recipe.toml": RECIPE,
  "art-private/empty/.keep": "",
  ...Object.fromEntries(Object.entries(TEMPLATE).map(([name, text]) => [`art-private/figure/${name}`, text])),
});
const outsideFiles = (): unknown[] => [
  readdirSync(path("art-private"), { recursive: true }).sort(),
  readFileSync(path("art-private/recipe.toml"), "utf8"),
];
let mcp: Connection;
let outsideBefore: unknown[];

beforeAll(async () => {
  writePng(path("art-private/mockup.png"), createImage(4, 4, 0xff0000ff));
  symlinkSync(path("art-private"), path("art/door"));
  symlinkSync(path("art-private/recipe.toml"), path("art/linked.toml"));
  symlinkSync(path("art-private/new.toml"), path("art/dangling.toml"));
  symlinkSync(path("art/hero"), path("art/alias"));
  symlinkSync(path("art"), path("served"));
  outsideBefore = outsideFiles();
  mcp = await connect(path("served"));
});

afterAll(() => mcp.client.close());

async function expectRefused(tool: string, input: Record<string, unknown>): Promise<void> {
  const reply = await mcp.call(tool, input);
  expect(reply).toEqual({
    isError: true,
    text: expect.stringContaining("outside the served folder"),
    pictures: [],
  });
  expect(outsideFiles()).toEqual(outsideBefore);
}

test.each([
  "../art-private/recipe.toml",
  "door/recipe.toml",
  "door/../art-private/recipe.toml",
  "missing/../door/recipe.toml",
  "linked.toml",
  "dangling.toml",
])("%s can be neither read nor written", async (file) => {
  await expectRefused("read", { path: file });
  await expectRefused("edit", { path: file, text: "", force: true });
});

test("an absolute path, a listing, a picture and an output folder are refused outside", async () => {
  await expectRefused("check", { paths: [path("art-private")] });
  await expectRefused("read", { path: "door" });
  await expectRefused("read", { path: "door/mockup.png" });
  await expectRefused("export", { recipes: ["hero"], anims: ["idle"], out: "door/new/deep" });
  await expectRefused("crowd", { herd: ["wolf"], count: 1, out: "door/pack" });
  await expectRefused("rig", { action: "copy", from: "slime", folder: "door/rig" });
});

test.each([
  ["extends", "../art-private/recipe.toml"],
  ["extends", "door"],
  ["template", "../art-private/figure"],
  ["poses", "../art-private/empty"],
  ["items", "../art-private/empty"],
])("a recipe's %s cannot name %s", async (key, target) => {
  writeFileSync(path("art/reaching.toml"), `${key} = "${target}"\nwear = [{ item = "cap" }]\n`);
  await expectRefused("render", { recipe: "reaching.toml" });
  expect((await mcp.call("check", { paths: ["reaching.toml"] })).text).toMatch(/^error: reaching\.toml:1:/);
});

test("a recorded mockup is not read from outside", async () => {
  await expectRefused("compare", { recipe: "hero" });
});

test("a linked file is not read from outside", async () => {
  writeFileSync(path("art/painted.toml"), `linked = "door/mockup.png"\n${RECIPE}`);
  const { text } = await mcp.use("export", { recipes: ["painted.toml"] });
  expect(withSlashes(text)).toContain("outside the served folder, so not used: door/mockup.png");
});

test("shared paintings are not written outside", async () => {
  writeFileSync(
    path("art/red.toml"),
    `${RECIPE}hands = "red"\n`.replace("[parts]", 'red = "#ff0000"\n[parts]'),
  );
  writeFileSync(
    path("art/shared.toml"),
    'paintings = "door"\nextends = "red.toml"\n[parts]\nhands = "skin"\n',
  );
  const file = "idle--down--0--any.png";
  await mcp.use("paint", { recipe: "red.toml", action: "export", address: "idle/down/0", file });
  await expectRefused("paint", { recipe: "shared.toml", action: "import", file });
});

test("a link that stays inside works, and the package's assets can only be read", async () => {
  const bundled = packagePath("assets", "characters", "courier", "recipe.toml");
  expect((await mcp.use("read", { path: "alias/recipe.toml" })).text).toContain("#123456");
  expect((await mcp.use("read", { path: bundled })).text).toContain("Courier");
  expect(new ConfinedHost(path("art")).mayTouch(bundled, "write")).toBe(false);
});
