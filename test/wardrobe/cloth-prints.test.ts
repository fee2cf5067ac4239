import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { stepsOf } from "../../src/index.ts";
import { built, framesOf, packed } from "../runtime/sheets.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressedFor, outfitOf, pixelsAt, pixelsIn } from "../support/wearing.ts";

const SKIRT = `to = 0.8, folds = 6, hem = "trim"`;
const CAPE = `from = 0.05, to = 0.7, around = [100, 260], hem = "trim", edge = "trim", lining = "trim"`;
const PRINTS = [
  `{ type = "pattern", pattern = "plaid", size = 2, color = "dye" }`,
  `{ type = "patch", along = [0.2, 0.8], around = [150, 210], color = "dye" }`,
  `{ type = "bands", count = 2, color = "dye" }`,
  `{ type = "spots", size = 3, color = "dye" }`,
  `{ type = "decal", around = 180, grid = "ooo\\no..", legend.o = "dye" }`,
];

const recipe = (cut, prints, build = "mannequin-tall") => `template = "${build}"
palette = { skin = "#e8b48c", wool = "#a83838", trim = "#e8b84a", dye = "#3060c0" }
parts."head+body+fx" = "skin"
rules = [{ type = "cloth", color = "wool", ${cut}, prints = [${prints}] }]`;

const dyed = (pixels) => pixels.filter(({ material }) => material.startsWith("dye."));
const shapeOf = (pixels) => pixels.map(({ x, y }) => [x - pixels[0].x, y - pixels[0].y].join()).join(" ");

test.each(PRINTS)("%s changes only the outside of the cloth", async (print) => {
  const [plain, printed] = await Promise.all(
    ["", print].map((list) => dressedFor(recipe(CAPE, list), "idle")),
  );
  for (const address of ["idle/up/0", "idle/side/0", "idle/down/0"]) {
    const undyed = pixelsAt(printed, address).map(({ x, y, material }) => [
      x,
      y,
      material.replace("dye", "wool"),
    ]);
    expect(undyed).toEqual(pixelsAt(plain, address).map(({ x, y, material }) => [x, y, material]));
  }
  expect(dyed(pixelsAt(printed, "idle/up/0")).length).toBeGreaterThan(3);
  const places = (pixels) => pixels.filter(({ material }) => material.startsWith("trim."));
  expect(places(pixelsAt(printed, "idle/up/0"))).toEqual(places(pixelsAt(plain, "idle/up/0")));
});

test("a print in a ramp keeps the folds", async () => {
  const all = `{ type = "patch", color = "dye" }`;
  const [plain, printed] = await Promise.all(
    ["", all].map((list) => dressedFor(recipe(SKIRT, list), "idle")),
  );
  const slots = (character, ramp) =>
    pixelsAt(character, "idle/down/0")
      .filter(({ material }) => material.startsWith(ramp) && !material.endsWith(".ink"))
      .map(({ material }) => material.split(".")[1]);
  expect(slots(printed, "dye")).toEqual(slots(plain, "wool"));
  expect(slots(printed, "dye")).toContain("highlight");
});

test("a device reads as drawn, rides the cloth, and is not seen from the front", async () => {
  const character = await dressedFor(recipe(CAPE, PRINTS[4]), "walk");
  const strip = (facing) =>
    stepsOf(character)
      .filter(({ address }) => address.startsWith(`walk/${facing}/`))
      .map(({ step }) => dyed(pixelsIn(character, step.frame)));
  expect(new Set(strip("up").map(shapeOf))).toEqual(new Set(["0,0 1,0 2,0 0,1"]));
  expect(new Set(strip("up").map(([{ x, y }]) => `${x},${y}`)).size).toBeGreaterThan(1);
  expect(strip("down").flat()).toEqual([]);
});

test("a marking on the figure's right is on the left of the front view, and hidden from the other side", async () => {
  const character = await dressedFor(
    recipe(SKIRT, `{ type = "patch", around = [30, 100], color = "dye" }`),
    "idle",
  );
  const columns = (facing) => dyed(pixelsAt(character, `idle/${facing}/0`)).map(({ x }) => x);
  expect(columns("down")).not.toEqual([]);
  expect(Math.max(...columns("down"))).toBeLessThan(character.template.pivot.x);
  expect(columns("side")).not.toEqual([]);
  expect(columns("side_l")).toEqual([]);
});

test.each([
  [`{ type = "bands", color = "dey" }`, `"dey"`, /unknown ramp `dey`/],
  [`{ type = "bands", color = "clear" }`, `"clear"`, /cannot be `clear`/],
  [`{ type = "bands", color = "dye", cuont = 2 }`, "cuont", /`count`/],
  [`{ type = "stripe", color = "dye" }`, `"stripe"`, /pattern, patch, bands, spots or decal/],
  [`{ type = "spots", color = "dye", size = 8, spacing = 1 }`, "1 }", /make one patch/],
  [`{ type = "decal", grid = "q" }`, `q"`, /`q` is not in the legend/],
])("%s is refused where it stands", async (print, culprit, message) => {
  const text = recipe(SKIRT, `${PRINTS[0]}, ${print}`);
  const error = await outfitOf(text).catch((thrown) => thrown);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(`recipe.toml:4:${text.split("\n")[3].lastIndexOf(culprit) + 1}:`);
});

/** Each ramp is named in one print alone, and one of them only through the item's legend. */
const printedProject = () =>
  scratch({
    "hero/recipe.toml": `template = "mannequin"\nwear = [{ item = "flag" }]`,
    "hero/items/flag.toml": `slot = "back"
colors = { main = "#a83838", a = "#3060c0", b = "#30c060", c = "#c0c030", d = "#c030c0" }
legend.o = "c"
[[rules]]
type = "cloth"
color = "main"
from = 0
prints = [
  { type = "bands", color = "a", count = 1, rim = "b" },
  { type = "decal", around = 180, grid = "op\\npo", legend.p = "d" },
]`,
  });

test("a sheet with prints reopens the same", async () => {
  const path = printedProject();
  const flags = ["--anims", "idle", "--facings", "up"];
  await spriteskin("build", path("hero/recipe.toml"), "--out", path("first"), ...flags);
  const again = await spriteskin("build", path("first/hero/sheet.png"), "--out", path("again"), ...flags);
  expect(again).toMatchObject({ code: 0, stderr: "" });
  expect(readFileSync(path("again/hero/sheet.png"))).toEqual(readFileSync(path("first/hero/sheet.png")));
});

test("a pack draws prints as a build does", async () => {
  const file = printedProject()("hero/recipe.toml");
  const sheet = (await packed(file, "--anims", "idle")).figure().sheet();
  const wanted = await built(file, "--anims", "idle");
  expect(framesOf(sheet.json, sheet.colorImage())).toEqual(framesOf(wanted.json, wanted.color));
});
