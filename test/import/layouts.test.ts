import { describe, expect, test } from "vitest";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { type ImportSource, showingsOf } from "../../src/import/source/source.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { figure, sheetOf } from "./figures.ts";

const grid = (columns: number, rows: number, background = 0): Image =>
  sheetOf(Array(rows).fill(Array(columns).fill(figure("down"))), background);

function withLayout(picture: Image, ...lines: string[]): ImportSource {
  const text = ["cell = [24, 28]", ...lines].join("\n");
  return sourceOfSheet("sheet.png", picture, { path: "layout.toml", text });
}

const WALK = ["[[animations]]", 'name = "walk"'];

describe("layout files", () => {
  test("either rows or columns hold the facings", () => {
    const byRow = withLayout(grid(3, 2), ...WALK, "rows = { up = 1 }", "columns = [2, 0]", "ms = [50, 70]");
    expect(byRow.animations[0].facings).toEqual({ up: { frames: [5, 3], ms: [50, 70] } });
    const byColumn = withLayout(grid(3, 2), ...WALK, "columns = { up = 1 }", "rows = [0, 1]");
    expect(byColumn.animations[0].facings).toEqual({ up: { frames: [1, 4], ms: 100 } });
  });

  test("entries with one name add up", () => {
    const first = [...WALK, "rows = { down = 0 }", "columns = [0]", "loop = false"];
    const second = [...WALK, "rows = { up = 0 }", "columns = [1]", 'aliases = ["go"]'];
    expect(withLayout(grid(2, 1), ...first, ...second).animations).toMatchObject([
      { loop: false, aliases: ["go"], facings: { down: { frames: [0] }, up: { frames: [1] } } },
    ]);
  });

  test.each([
    [["rows = { down = 0 }", "columns = [0, 3]"], /layout.toml:5:15: there is no column 3.*3 columns/],
    [["rows = { dwon = 0 }", "columns = [0]"], /layout.toml:4:10: .*did you mean `down`/],
    [["rows = [0]", "columns = [0]"], /layout.toml:4:8: one of `rows` and `columns`/],
    [["rows = { down = 0 }", "columns = [0]", "ms = [1, 2]"], /layout.toml:6:6: there are 2 durations/],
    [["rows = { down = 0 }", "columns = [0]", "lop = true"], /layout.toml:6:1: .*did you mean `loop`/],
  ])("%j is refused at its place", (lines, message) => {
    expect(() => withLayout(grid(3, 2), ...WALK, ...lines)).toThrow(message);
  });

  test("with no layout, the message holds one that works", () => {
    const picture = grid(4, 4);
    let message = "";
    try {
      sourceOfSheet("sheet.png", picture, undefined);
    } catch (error) {
      message = (error as Error).message;
    }
    const text = message.slice(message.indexOf("\n"));
    expect(
      showingsOf(sourceOfSheet("sheet.png", picture, { path: "layout.toml", text }).animations),
    ).toHaveLength(16);
  });
});

describe("rpgmaker", () => {
  test("one character", () => {
    const [idle, walk] = sourceOfSheet("$a.png", grid(3, 4), "rpgmaker").animations;
    expect(idle.facings.side_l?.frames).toEqual([4]);
    expect(walk.facings.up?.frames).toEqual([9, 10, 11, 10]);
  });

  test("the first of eight", () => {
    const source = sourceOfSheet("a.png", grid(12, 8), "rpgmaker");
    expect(source.grid.cell).toEqual([24, 28]);
    expect(source.animations[1].facings.side?.frames).toEqual([24, 25, 26, 25]);
    expect(source.decisions.join()).toContain("the first was taken");
  });

  test("a sheet with two figures to a cell is refused", () => {
    expect(() => sourceOfSheet("a.png", grid(24, 8), "rpgmaker")).toThrow("does not divide that way");
  });

  test("a 4×4 sheet gets a layout file to copy", () => {
    expect(() => sourceOfSheet("a.png", grid(4, 4), "rpgmaker")).toThrow(/has 4×4 cells.*cell = \[24, 28\]/s);
  });
});

describe("lpc", () => {
  function lpcSheet(rows: number, cells: readonly (readonly [column: number, row: number])[]): ImportSource {
    const picture = createImage(832, rows * 64);
    for (const [column, row] of cells)
      drawImage(picture, figure("down"), { x: column * 64 + 20, y: row * 64 + 20 });
    return sourceOfSheet("body.png", picture, "lpc");
  }
  const addresses = ({ animations }: ImportSource): string[] =>
    showingsOf(animations).map(
      ({ animation, direction, number }) => `${animation.name}/${direction} ${number}`,
    );

  test("every drawn cell is taken, and the standing column is idle", () => {
    const source = lpcSheet(21, [
      [0, 10],
      [1, 10],
      [7, 13],
      [0, 20],
    ]);
    expect(addresses(source)).toEqual([
      "idle/down 130",
      "walk/down 131",
      "slash/side_l 176",
      "hurt/down 260",
    ]);
  });

  test("the long sheet's idle rows follow the standing frame", () => {
    const source = lpcSheet(54, [
      [0, 10],
      [1, 24],
      [0, 21],
      [0, 53],
    ]);
    expect(addresses(source)).toEqual([
      "idle/down 130",
      "idle/down 313",
      "climb/up 273",
      "halfslash/side 689",
    ]);
  });

  test("another size is refused", () => {
    expect(() => sourceOfSheet("a.png", grid(3, 4), "lpc")).toThrow("832×1344");
  });
});

describe("opaque backgrounds", () => {
  test.each(["#ff00ff", "#ffffff"])("a flat %s is cleared", (hex) => {
    const source = sourceOfSheet("a.png", grid(3, 4, hexToRgba(hex)), "rpgmaker");
    expect(source.picture).toEqual(grid(3, 4));
    expect(source.decisions.join()).toContain(hex);
  });

  test("a painted one is named as the cause", () => {
    const picture = createImage(72, 112);
    picture.pixels.set(picture.pixels.map((_, index) => 0xff00_0000 + (index % 7)));
    expect(() => sourceOfSheet("a.png", picture, "rpgmaker")).toThrow("no flat background colour");
  });
});
