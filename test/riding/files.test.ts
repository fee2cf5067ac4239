import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { visibleSlices } from "../../assets/engines/equip.js";
import { encodePng } from "../../src/codecs/png.ts";
import { carriedChunk, readCarried } from "../../src/export/carried/carried-recipe.ts";
import { splitIntoLayers } from "../../src/export/layers/split.ts";
import { Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, frameImage, stepsOf } from "../../src/index.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";
import { fingerprintOf } from "../../src/project/carried/write.ts";
import { type BuiltSheet, built, digestOf, expectSameSheet, framesOf, packed } from "../runtime/sheets.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { frameAt, wear } from "../support/wearing.ts";

const NIGHTMARE = `extends = "black-horse"\nemissive = ["mane"]\npalette.mane = "#ff8020"\n${wear("rug")}`;
const RUG = 'slot = "back"\nplans = ["quadruped"]\ncolors.main = "#2060c0"\nparts.torso = "main"';
const EMBER = 0xff2080ff;
const SOME = ["--anims", "run,shoot", "--facings", "down,side_l"];

const path = scratch({
  "stable/nightmare.toml": NIGHTMARE,
  "stable/items/rug.toml": RUG,
  "walker.toml": `moves = ["combat"]\n${wear("tunic", "cape", "sword")}`,
  "rider.toml": 'extends = "walker"\nmount = "stable/nightmare.toml"',
  "archer.toml": `extends = "rider"\n${wear("robe", "bow")}side = "right"`,
});
const loader = new Loader();
const load = (text) => loader.load({ path: path("one.toml"), text });

describe("what cannot be ridden, or ride, is refused at its line", () => {
  test.each([
    ['mount = "bay-hrose"', /one.toml:1:9.*unknown recipe.*bay-horse/],
    ['mount = "tabby"', /one.toml:1:9.*`cat` has no `saddle` anchor/],
    ['mount = "rider"', /one.toml:1:9.*has a `mount` of its own/],
    ['mount = "bay-horse"\nmoves = ["slash", "roll"]', /one.toml:2:19.*a rider has only.*`roll`/],
    ['mount = "bay-horse"\ntemplate = "cat"', /one.toml:1:9.*no `riding` poses/],
    [`mount = "bay-horse"\ntemplate = '${STORED}/figure'`, /one.toml:1:9.*cannot be posed again/],
  ])("%s", async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });
});

test("`none` puts a rider back on foot, with the parent's moves", async () => {
  const { template } = await load('extends = "rider"\nmount = "none"\ntemplate = "mannequin-small"');
  expect(template.mount).toBeUndefined();
  expect(template.animations.map(({ name }) => name)).toContain("roll");
});

describe("under a tall rider", () => {
  const own = scratch({
    "pony.toml": 'extends = "bay-horse"\nproportions.size = 1',
    "tall.toml": `template = "mannequin-tall"\nmount = "bay-horse"\n${wear("tunic")}`,
  });
  const heightOf = async (text) => {
    const { mount } = (await loader.load({ path: own("one.toml"), text })).template;
    return mount.pivot.y - mount.animations[0].strips[2].steps[0].frame.anchors.saddle.y;
  };

  test("a mount grows, unless its own recipe gives it a size", async () => {
    const usual = await heightOf('extends = "tall"\ntemplate = "mannequin"');
    expect((await heightOf('extends = "tall"')) / usual).toBeCloseTo(1.4, 1);
    expect(await heightOf('extends = "tall"\nmount = "pony"')).toBe(usual);
  });

  test("the mount in a sheet does not grow a second time", async () => {
    await spriteskin("build", own("tall.toml"), "--anims", "idle", "--facings", "side", "--out", own("out"));
    expect(await heightOf('extends = "out/tall/sheet.png"')).toBe(await heightOf('extends = "tall"'));
  });
});

test("a change to the mount's files is watched for, and changes the rider's fingerprint", async () => {
  const own = scratch({
    "nightmare.toml": NIGHTMARE,
    "items/rug.toml": RUG,
    "rider.toml": 'mount = "nightmare"',
  });
  const fingerprint = async () => {
    const fresh = new Loader();
    const outfit = await fresh.load(own("rider.toml"));
    expect(fresh.watched).toEqual(expect.arrayContaining([own("nightmare.toml"), own("items")]));
    return JSON.stringify(fingerprintOf(nodeHost, outfit, fresh.sourcesOf(outfit)));
  };
  const before = await fingerprint();
  expect(await fingerprint()).toBe(before);
  writeFileSync(own("items/rug.toml"), RUG.replace("#2060c0", "#c02060"));
  expect(await fingerprint()).not.toBe(before);
});

test("layers stack to the flat sheet", async () => {
  const outfit = await loader.load(path("rider.toml"));
  const strips = new Set(["run/side_l", "slash/down_side", "idle/down", "shoot/side"]);
  const layers = splitIntoLayers(outfit, [], strips).map(({ json, image }) => ({ ...json, image }));
  expect(layers.map(({ mount }) => mount)).toEqual(layers.map(() => "nightmare"));
  const flat = dress(outfit, { name: "flat" });
  for (const { animation, strip, position, step, address } of stepsOf(flat)) {
    const name = `${animation.name}/${strip.direction}`;
    if (!strips.has(name)) continue;
    const stacked = createImage(flat.width, flat.height);
    for (const { layer, slice } of visibleSlices(layers)) {
      const [x, y, width, height, left, top] = layer.cels[slice.frames[name]?.[position]] ?? [];
      const at = { x: flat.pivot.x + left, y: flat.pivot.y + top };
      if (width) drawImage(stacked, cropImage(layer.image, { x, y, width, height }), at);
    }
    expect(digestOf(stacked), address).toBe(digestOf(frameImage(flat, step.frame)));
  }
});

describe("a built rider", () => {
  let sheet: BuiltSheet;
  beforeAll(async () => {
    sheet = await built(path("rider.toml"), ...SOME);
  });

  test("has the mount's glow", () => {
    expect(sheet.emissive.pixels).toContain(EMBER);
  });

  test("comes out of a pack the same, and changes clothes and weapons there", async () => {
    const figure = (await packed(path("rider.toml"), "--wear", "robe,bow", "--anims", "run,shoot")).figure();
    const choice = { anims: ["run", "shoot"], facings: ["down", "side_l"] };
    expectSameSheet(figure.sheet(choice), sheet);
    const archer = figure.wear("robe").wear("bow", { side: "right" }).sheet(choice);
    const { json, color } = await built(path("archer.toml"), ...SOME);
    expect(framesOf(archer.json, archer.colorImage())).toEqual(framesOf(json, color));
  });

  test("is built again from its sheet alone, which may not name a mount's file", async () => {
    const own = scratch({ "nightmare.toml": NIGHTMARE, "items/rug.toml": RUG });
    writeFileSync(own("rider.toml"), `mount = "nightmare"\n${wear("tunic", "cape", "sword")}`);
    await spriteskin("build", own("rider.toml"), ...SOME, "--out", own("out"));
    for (const file of ["nightmare.toml", "items"]) rmSync(own(file), { recursive: true });
    const again = await built(own("out/rider/sheet.png"), ...SOME);
    expect([again.color, again.emissive].map(digestOf)).toEqual([sheet.color, sheet.emissive].map(digestOf));

    const { mount, ...alone } = readCarried("", readFileSync(own("out/rider/sheet.png")), nodeHost.zlib);
    const naming = { ...alone, mount: { ...mount, recipe: 'extends = "knight"' } };
    for (const [carried, key] of [
      [alone, "mount"],
      [naming, "extends"],
    ]) {
      const bytes = encodePng(createImage(1, 1), nodeHost.zlib, [carriedChunk(carried, nodeHost.zlib)]);
      expect(() => readCarried("", bytes, nodeHost.zlib)).toThrow(
        `sets \`${key}\`, but it may not name files`,
      );
    }
  });
});

test("portraits and icons show the rider alone", async () => {
  const recipes = [path("walker.toml"), path("rider.toml")];
  const flags = ["--format", "portrait,icons", "--anims", "idle", "--facings", "down"];
  expect((await spriteskin("build", ...recipes, ...flags, "--out", path("out"))).code).toBe(0);
  for (const file of ["portrait.png", "icons/cape.png"])
    expect(readFileSync(path("out/rider", file)).equals(readFileSync(path("out/walker", file))), file).toBe(
      true,
    );
});

test("a pixel that is painted on the mount, in its own glowing colour, stays there", async () => {
  const own = scratch({ "rider.toml": `mount = '${path("stable/nightmare.toml")}'\n${wear("tunic")}` });
  const file = own("idle--side--0.png");
  await spriteskin("paint", "export", own("rider.toml"), "idle/side/0", "--out", file);
  const image = await readImage(file);
  const hoof = image.pixels.findLastIndex((color) => color !== 0) - 2 * image.width - 1;
  expect(image.pixels[hoof]).not.toBe(EMBER);
  image.pixels[hoof] = EMBER;
  writePng(file, image);
  const taken = await spriteskin("paint", "import", own("rider.toml"), file);
  expect(taken.code, taken.stderr).toBe(0);
  const painted = dress(await loader.load(own("rider.toml")), { name: "" });
  expect(digestOf(frameImage(painted, frameAt(painted, "idle/side/0")))).toBe(digestOf(image));
});

test("`list` names the mounts", async () => {
  const { mounts } = (await spriteskin("list", "--json")).json();
  expect(mounts).toEqual(expect.arrayContaining(["bay-horse", "dire-wolf"]));
  for (const small of ["tabby", "beagle"]) expect(mounts).not.toContain(small);
});
