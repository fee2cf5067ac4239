import { describe, expect, test } from "vitest";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { hexToRgba, type Rgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, fillBox, type Image } from "../../src/pixels/image.ts";
import { arrange, decode, degrade, enlarge, GREY } from "../support/mockups.ts";

const WHITE = hexToRgba("#ffffff");
const OLIVE = hexToRgba("#d0d8b0");

/** A hat `h`, a sleeve `v`, an apron `a` and shoes `o` in their line `-`. One arm and a bow each shut in a true gap. */
const COOK = `
.......########...........
......#hhhhhhhh#..........
.....#hhhhhhhhhh#.........
.....#hhhhhhhhhh#.........
......##########..........
......#ssssssss#..........
......#s#ssss#s#..........
......#ssssssss#......##..
......#sss##sss#.....#b#..
...###############..#b##..
.##ccccccccccc#vv#..#b#.#.
#cc###c######c#vv#.#b#..#.
#c#..#c#aaaa#c#vv#.#b#..#.
#c#..#c#aaaa#c#vv###b#..#.
#c#..#c#aaaa#c####ssb#..#.
#cc#.#c#aaaa#c#ssss#b#..#.
.#ss##c######c######b#..#.
..####cccccccc#....#b#..#.
.....#tttttttt#.....#b#.#.
.....#ttt##ttt#.....#b##..
.....#tt#..#tt#......#b#..
.....#tt#..#tt#.......##..
.....#tt#..#tt#...........
.....#tt#..#tt#...........
.....#tt#..#tt#...........
.....#tt#..#tt#...........
....-ooo-..-ooo-..........
...-oooo-..-oooo-.........
...------..------.........`;
const PAINTS = { "#": "#181420", "-": "#181420", s: "#d89868", c: "#b04040", t: "#406890", b: "#906030" };

function cook(paints: Record<string, Rgba>): Image {
  const usual = Object.entries({ ...PAINTS, h: "#508050", v: "#508050", a: "#508050", o: "#705030" });
  const colors = { ...Object.fromEntries(usual.map(([letter, hex]) => [letter, hexToRgba(hex)])), ...paints };
  const rows = COOK.trim()
    .split("\n")
    .map((row) => row.slice(0, -1));
  const pixels = Uint32Array.from(rows.join(""), (letter) => colors[letter] ?? 0);
  return { width: rows[0].length, height: rows.length, pixels };
}

const shapeOf = ({ width, pixels }: Image): string[] =>
  [...pixels]
    .map((color) => (color ? "#" : "."))
    .join("")
    .match(new RegExp(`.{${width}}`, "g")) ?? [];

async function snapped(
  scene: Image,
  background: Rgba,
  pitch = 8,
): Promise<{ shape: string[]; notes: string[] }> {
  const { figures, notes } = snapPicture(
    await decode(await degrade([scene], { pitch, seed: 2, background })),
    "a.jpg",
  );
  return { shape: shapeOf(figures[0]), notes };
}

describe.each([
  ["white", WHITE],
  ["olive", OLIVE],
  ["grey", GREY],
])("on %s, paint of that colour stays and the true gaps go", (_, background) => {
  test.each(["h", "v", "a", "o", "hvao"])("%s", async (letters) => {
    const figure = cook(Object.fromEntries([...letters].map((letter) => [letter, background])));
    expect(await snapped(figure, background)).toEqual({ shape: shapeOf(figure), notes: [] });
    expect(snapPicture(enlarge(arrange([figure], "row", background), 3), "a.png").figures).toEqual([figure]);
  });
});

describe.each([
  ["white in a dark line", { o: WHITE }],
  ["off-white in a dark line", { o: hexToRgba("#e2e2e6") }],
  ["white in a grey line", { o: WHITE, "-": hexToRgba("#a0a0a8") }],
  ["off-white with no line", { o: hexToRgba("#d4d4d8"), "-": hexToRgba("#d4d4d8") }],
])("shoes of %s", (_, paints) => {
  test.each([6, 11.3])("are no shadow on white, at a pitch of %d", async (pitch) => {
    expect(await snapped(cook(paints), WHITE, pitch)).toEqual({ shape: shapeOf(cook(paints)), notes: [] });
  });
});

test.each([
  ["around", 27],
  ["under", 29],
])("a shadow %s white shoes goes, and they stay", async (_, top) => {
  const figure = cook({ o: WHITE });
  const scene = createImage(figure.width + 2, 34);
  fillBox(scene, { x: 0, y: top, width: 24, height: 31 - top }, hexToRgba("#b8b8b8"));
  drawImage(scene, figure, { x: 2, y: 0 });
  expect(await snapped(scene, WHITE)).toEqual({
    shape: shapeOf(figure),
    notes: ["left out a ground shadow"],
  });
});
