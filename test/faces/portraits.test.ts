import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Loader, readImage } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { cropImage } from "../../src/pixels/image.ts";
import { rgbaToOklab } from "../../src/pixels/oklab.ts";
import { EXPRESSIONS } from "../../src/template/expressions.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { wear } from "../support/wearing.ts";
import { DRAWN, digest, faceWith, portraitsFor } from "./looks.ts";

const ALL = EXPRESSIONS.flatMap((name) => [name, `${name}_talk`]);
const countOf = ({ pixels }, hex) => pixels.filter((color) => color === hexToRgba(hex)).length;

test("a build writes sixteen portraits of one size for a person and an animal, and RPG Maker's face sheet", async () => {
  const path = scratch();
  const flags = ["--anims", "idle", "--facings", "down", "--format", "portrait,rpgmaker", "--out", path()];
  expect((await spriteskin("build", "kid", "tabby", ...flags)).code).toBe(0);
  for (const name of ["kid", "tabby"]) {
    expect(readdirSync(path(name, "portraits"))).toEqual(ALL.map((one) => `${one}.png`).sort());
    const images = await Promise.all(ALL.map((one) => readImage(path(name, "portraits", `${one}.png`))));
    expect(new Set(images.map(({ width, height }) => `${width}×${height}`))).toEqual(new Set(["64×64"]));
    expect(digest(await readImage(path(name, "portrait.png")))).toBe(digest(images[0]));
  }
  const faces = await readImage(path("kid", "faces", "kid.png"));
  expect([faces.width, faces.height]).toEqual([576, 288]);
  const hurt = await readImage(path("kid", "portraits", "hurt.png"));
  const cell = cropImage(faces, { x: 2 * 144 + 8, y: 144 + 16, width: 128, height: 128 });
  expect(hurt.pixels.map((_, at) => cell.pixels[(at >> 6) * 256 + (at % 64) * 2])).toEqual(hurt.pixels);
});

test("every mouth and every head gives sixteen different portraits", async () => {
  for (const slot of ["mouth", "head"]) {
    for (const name of DRAWN[slot]) {
      const portraitIn = await portraitsFor(faceWith(slot, name));
      expect(new Set(ALL.map((one) => digest(portraitIn(one)))).size, `${name} ${slot}`).toBe(16);
    }
  }
});

test("features, hair styles and beards are drawn for the size, and a mouth talks through any beard", async () => {
  const { wardrobe } = new Loader();
  const drawn = [
    ...wardrobe.features().filter(({ rules }) => rules.length > 0),
    ...wardrobe.all().filter(({ slot }) => slot === "hair" || slot === "facial_hair"),
  ];
  expect(drawn.filter(({ sized }) => !sized.portrait).map(({ name }) => name)).toEqual([]);
  for (const { name } of drawn.filter(({ slot }) => slot === "facial_hair")) {
    const portraitIn = await portraitsFor(wear(name));
    const silent = EXPRESSIONS.filter((one) => digest(portraitIn(one)) === digest(portraitIn(`${one}_talk`)));
    expect(silent, name).toEqual([]);
  }
});

test("a portrait has the recipe's own skin, eyes, hair and clothes, and nothing that it holds", async () => {
  const colors = { skin: "#a06a48", eyes: "#20a040", hair: "#d040c0", top: "#2050d0" };
  const text = `palette.skin = "${colors.skin}"\neyes.color = "${colors.eyes}"
    wear = [{ item = "bob", colors.hair = "${colors.hair}" }, { item = "sweater", colors.main = "${colors.top}" }`;
  const portrait = (await portraitsFor(`${text}]`))("neutral");
  for (const [what, hex] of Object.entries(colors)) expect(countOf(portrait, hex), what).toBeGreaterThan(3);
  expect(digest((await portraitsFor(`${text}, { item = "halberd" }]`))("neutral"))).toBe(digest(portrait));
});

test("a garment's drawing follows the shoulders of every bust, and passes behind the chin", async () => {
  const shoulders = new Set();
  for (const build of ["", "-slim", "-heavy", "-child", "-giant"]) {
    const bare = `template = "mannequin${build}"\npalette.skin = "#a06a48"\nparts.figure = "skin"\n`;
    const drawn = async (...items) => (await portraitsFor(bare + wear(...items)))("neutral").pixels;
    const [nude, plaid, hooded] = [await drawn(), await drawn("flannel"), await drawn("hoodie")];
    // The plaid is drawn right up to the usual bust's outline.
    const shapeOf = (pixels) => [...pixels.slice(50 * 64)].map(Boolean);
    expect(shapeOf(plaid), build).toEqual(shapeOf(nude));
    const lastRow = [...plaid.slice(63 * 64)].filter(Boolean);
    expect(rgbaToOklab(lastRow[0]).l, build).toBeLessThan(0.3);
    shoulders.add(lastRow.length);
    const jawOf = (pixels) => [...pixels.slice(44 * 64 + 25, 44 * 64 + 39)];
    expect(jawOf(hooded), build).toEqual(jawOf(nude));
  }
  expect(shoulders.size).toBe(5);
});

/** The neutral portrait of a pale face under one item, which is a single stamp from the picture's corner. */
async function under(slot, isDrawn, skin = '"#f3c6a2"') {
  const rowAt = (y) => Array.from({ length: 64 }, (_, x) => (isDrawn(x, y) ? "o" : ".")).join("");
  const grid = Array.from({ length: 40 }, (_, y) => rowAt(y)).join("\\n");
  const path = scratch({
    "items/thing.toml": `slot = "${slot}"\ncolors.hair = "#2080e0"\nlegend.o = "hair.base"
rules = [{ type = "stamp", on = "head", grids."*" = "o" }]
portrait_rules = [{ type = "stamp", on = "head", outline = "none", grids.down = "${grid}" }]`,
    "one.toml": `palette.skin = ${skin}\nwear = [{ item = "thing" }]`,
  });
  const flags = ["--anims", "idle", "--facings", "down", "--format", "portrait", "--out", path("out")];
  expect((await spriteskin("build", path("one.toml"), ...flags)).code).toBe(0);
  const { pixels } = await readImage(path("out", "one", "portrait.png"));
  return (x, y) => pixels[y * 64 + x];
}

test("a brim shades the forehead, in the skin's own shade if that is written out", async () => {
  const at = await under("headwear", (_, y) => y === 17, '{ base = "#f3c6a2", shade = "#b08070" }');
  expect([at(35, 16), at(35, 18), at(35, 22)]).toEqual(["#f3c6a2", "#b08070", "#f3c6a2"].map(hexToRgba));
});

test("a fringe stops short of the brows, and a pinhole in the hair is filled", async () => {
  const at = await under("hair", (x, y) => y > 4 && y < 25 && !(x === 8 && y === 8));
  const isBlue = (color) => rgbaToOklab(color).b < -0.05;
  expect([at(25, 23), at(25, 24), at(31, 24)].map(isBlue)).toEqual([true, false, true]);
  expect(at(8, 8)).toBe(hexToRgba("#2080e0"));
});

test("grey hair has grey brows, and dark hair dark ones", async () => {
  const browUnder = async (hair) => {
    const text = `palette = { skin = "#f3c6a2", hair = "${hair}" }\nface.brows = "heavy"
      wear = [{ item = "buzz-cut", colors.hair = "hair" }]`;
    return rgbaToOklab((await portraitsFor(text))("neutral").pixels[25 * 64 + 25]);
  };
  const [grey, dark] = [await browUnder("#b4b4c2"), await browUnder("#4a2e26")];
  expect(grey.l).toBeGreaterThan(0.45);
  expect(Math.hypot(grey.a, grey.b)).toBeLessThan(0.05);
  expect(dark.l).toBeLessThan(0.3);
});

test("the skin behind a lens is one tone", async () => {
  const tonesUnderEye = async (text) =>
    new Set((await portraitsFor(text))("neutral").pixels.slice(35 * 64 + 20, 35 * 64 + 28)).size;
  expect(await tonesUnderEye("")).toBeGreaterThan(1);
  expect(await tonesUnderEye(wear("glasses"))).toBe(1);
});

test("a head grid is enlarged with a one-pixel outline, and the face under it still acts", async () => {
  const rows = [
    "",
    "......kkkkkkkk......",
    "....kkHHHHHHHHkk....",
    "...kHHHHHHHHHHHHk...",
    ...Array(4).fill("..kHHHHHHHHHHHHHHk.."),
  ];
  const grid = rows.map((row) => row.padEnd(20, ".")).join("\n");
  const portraitIn = await portraitsFor(
    `palette.skin = "#e8b48c"\nparts.figure = "skin"\nhead.legend = { k = "#101018", H = "#ffcc00" }\nhead.grids.down = """\n${grid}\n"""`,
  );
  const { pixels } = portraitIn("neutral");
  expect(countOf({ pixels }, "#ffcc00")).toBeGreaterThan(6 * 76);
  const column = pixels.filter((color, at) => at % 64 === 32 && color !== 0);
  expect([...column.slice(0, 2)]).toEqual(["#101018", "#ffcc00"].map(hexToRgba));
  expect(new Set(EXPRESSIONS.map((one) => digest(portraitIn(one)))).size).toBe(8);
});

test("an animal's portrait fills the picture, in its own colours, with a one-pixel outline", async () => {
  const { pixels } = (await portraitsFor('extends = "white-cat"'))("neutral");
  expect(pixels.filter(Boolean).length).toBeGreaterThan(64 * 64 * 0.3);
  const isDark = (color) => rgbaToOklab(color).l < 0.4;
  const column = [...pixels.filter((color, at) => at % 64 === 32 && color !== 0)];
  expect(column.slice(0, 2).map(isDark)).toEqual([true, false]);
});

test("`check` locates mistakes in an item's portrait and in its icon", async () => {
  const path = scratch({
    "pin.toml": `slot = "headwear"
colors.main = "#ff0000"
icon = { grid = "z" }
rules = [{ type = "stamp", on = "head", legend.o = "main", grids."*" = "oo" }]
portrait_rules = [{ type = "stamp", on = "head", legend.o = "mian", grids.down = "oo" }]`,
  });
  const { errors } = (await spriteskin("check", path("pin.toml"), "--json")).json();
  expect(errors).toMatchObject([
    { line: 3, message: expect.stringContaining("`z` is not in the legend") },
    { line: 5, message: expect.stringContaining("did you mean `main`?") },
  ]);
});

test("`preview --portraits` shows them all", async () => {
  const path = scratch();
  const { file } = (
    await spriteskin("preview", "kid", "--portraits", "--scale", "1", "--out", path(), "--json")
  ).json();
  const { width, height } = await readImage(file);
  expect([file, width > 4 * 64, height > 4 * 64]).toEqual([path("portraits.png"), true, true]);
});
