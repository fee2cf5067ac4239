import { describe, expect, test } from "vitest";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { cellOf, type ImportSource, showingsOf } from "../../src/import/source/source.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { drawRows, figure, sheetOf, VIEWS } from "./figures.ts";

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

  test("`cells` lists a strip that wraps", () => {
    const source = withLayout(grid(3, 2), ...WALK, "cells = { down = [[2, 0], [0, 1]] }");
    expect(source.animations[0].facings).toEqual({ down: { frames: [2, 3], ms: 100 } });
    expect(() => withLayout(grid(3, 2), ...WALK, "cells = { down = [[0, 0], [0, 2]] }")).toThrow(
      /layout.toml:4:27: there is no row 2/,
    );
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

  const rowsOf = (views: readonly Parameters<typeof figure>[0][], columns: number): Image =>
    sheetOf(views.map((view) => Array(columns).fill(figure(view))));

  test("XP has four columns", () => {
    const { animations } = sourceOfSheet("a.png", rowsOf(["down", "side_l", "side", "up"], 4), "rpgmaker");
    expect(animations.map(({ facings }) => facings.side?.frames)).toEqual([[8], [8, 9, 10, 11]]);
  });

  test.each(["rpgmaker", undefined] as const)(
    "2000's order is told by the pictures, with the layout %s",
    (layout) => {
      const picture = createImage(12 * 24, 8 * 28, hexToRgba("#209c00"));
      drawImage(picture, rowsOf(["up", "side", "down", "side_l"], 3), { x: 0, y: 0 });
      const { animations, decisions, doubts } = sourceOfSheet("a.png", picture, layout);
      expect(animations[0].facings).toMatchObject({
        up: { frames: [1] },
        side: { frames: [13] },
        down: { frames: [25] },
        side_l: { frames: [37] },
      });
      expect([decisions.join().includes("2000"), doubts]).toEqual([true, []]);
    },
  );

  test("any of the eight is taken, each on a colour of its own", () => {
    const picture = createImage(12 * 24, 8 * 28);
    for (let slot = 0; slot < 8; slot++) {
      const block = createImage(72, 112, hexToRgba(`#00${(slot + 2).toString(16)}0ff`));
      if (slot !== 2) drawImage(block, rowsOf(["down", "side_l", "side", "up"], 3), { x: 0, y: 0 });
      drawImage(picture, block, { x: (slot % 4) * 72, y: (slot >> 2) * 112 });
    }
    const source = sourceOfSheet("a.png", picture, undefined, { character: 6 });
    expect(source.animations[0].facings.down?.frames).toEqual([52]);
    expect(cellOf(source, 52)).toEqual(figure("down"));
    expect(() => sourceOfSheet("a.png", picture, "rpgmaker", { character: 3 })).toThrow(
      "it has 1, 2, 4, 5, 6, 7, 8",
    );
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

  test("on white, the gap between the legs goes and the whites of the eyes stay", () => {
    const rows = VIEWS.down.map((row, y) =>
      y === 4 ? " #.W#..#W.# " : y === 15 ? "  #.#  #.#  " : y === 14 || y === 16 ? "  #.####.#  " : row,
    );
    const cell = drawRows(rows, { colors: { W: "#ffffff" } });
    expect(sourceOfSheet("a.png", sheetOf([[cell, cell]], hexToRgba("#ffffff")), undefined).picture).toEqual(
      sheetOf([[cell, cell]]),
    );
  });

  test("black grid lines that touch a black outline leave it", () => {
    const cell = figure("down", { y: 9, colors: { "#": "#000000" } });
    const picture = createImage(3 * 25 + 1, 2 * 29 + 1, hexToRgba("#000000"));
    for (const at of [0, 1, 2, 3, 4, 5])
      drawImage(picture, sheetOf([[cell]], hexToRgba("#ff00ff")), {
        x: 1 + (at % 3) * 25,
        y: 1 + Math.floor(at / 3) * 29,
      });
    const source = sourceOfSheet("a.png", picture, undefined);
    expect(source.grid).toEqual({ cell: [24, 28], offset: [1, 1], spacing: [1, 1] });
    expect(cellOf(source, 4)).toEqual(cell);
  });

  test("a painted one is named as the cause", () => {
    const picture = createImage(72, 112);
    picture.pixels.set(picture.pixels.map((_, index) => 0xff00_0000 + (index % 7)));
    expect(() => sourceOfSheet("a.png", picture, "rpgmaker")).toThrow("no flat background colour");
  });
});

describe("a layout is checked against the pictures", () => {
  const VIEWS_IN_ROWS = ["down", "side", "up"] as const;
  const ROWS = [...WALK, "rows = { down = 0, side = 1, up = 2 }", "columns = [0, 1, 2, 3]"];

  function written({ margin = 0, spacing = 0, scale = 1, ground = 0, lines = 0 }): Image {
    const [across, down] = [24 * scale + spacing, 28 * scale + spacing];
    const picture = createImage(2 * margin + 4 * across - spacing, 2 * margin + 3 * down - spacing, lines);
    for (const [y, view] of VIEWS_IN_ROWS.entries())
      for (const x of [0, 1, 2, 3])
        drawImage(
          picture,
          sheetOf([[figure(view)]], ground),
          { x: margin + x * across, y: margin + y * down },
          scale,
        );
    return picture;
  }

  test.each([
    ["a sheet at twice the size", { scale: 2 }, /enlarged 2 times/],
    ["undeclared margins", { margin: 9 }, /offset = \[9, 9\]/],
    ["undeclared spacing, though it cuts nothing", { spacing: 1 }, /spacing = \[1, 1\]/],
    [
      "cells and lines of two colours",
      { margin: 1, spacing: 1, ground: 0xffff00ff, lines: 0xff808000 },
      /#008080 and #ff00ff/,
    ],
    [
      "all of those",
      { margin: 5, spacing: 3, scale: 3, ground: 0xffff00ff, lines: 0xff808000 },
      /enlarged 3 times/,
    ],
  ])("%s", (_, way, said) => {
    const source = withLayout(written(way), ...ROWS);
    const cells = showingsOf(source.animations).map(({ number }) => cellOf(source, number));
    expect(cells).toEqual(VIEWS_IN_ROWS.flatMap((view) => Array(4).fill(figure(view))));
    expect(source.decisions.join()).toMatch(said);
    expect(source.doubts).toEqual([]);
  });

  test("a layout in the enlarged sheet's own pixels gives the same, unless `scale` says not to shrink", () => {
    const read = (...lines: string[]) =>
      sourceOfSheet("a.png", written({ scale: 2 }), {
        path: "layout.toml",
        text: ["cell = [48, 56]", ...lines, ...ROWS].join("\n"),
      });
    expect(read().picture).toEqual(written({}));
    expect(read("scale = 1").picture).toEqual(written({ scale: 2 }));
    expect(() => read("scale = 4")).toThrow(/layout.toml:2:9: a.png is not drawn in squares of 4×4/);
    expect(read('background = ["#a87058"]').picture.pixels).not.toContain(hexToRgba("#a87058"));
  });

  test.each(["[10, 28]", "[48, 28]", "[24, 14]"])("cells of %s are refused, with the right ones", (cell) => {
    const text = [`cell = ${cell}`, ...WALK, "rows = { down = 0, side = 1 }", "columns = [0, 1]"].join("\n");
    expect(() => sourceOfSheet("a.png", written({}), { path: "layout.toml", text })).toThrow(
      /layout.toml:1:8: .*`cell = \[24, 28\]`/,
    );
  });

  test("facings that the pictures contradict are named", () => {
    const { doubts } = withLayout(
      written({}),
      ...WALK,
      "rows = { up = 0, side_l = 1, down = 2 }",
      "columns = [0, 1]",
    );
    expect(doubts.map((doubt) => /^(\S+).* (\w+)$/.exec(doubt)?.slice(1).join(" "))).toEqual([
      "walk/up down",
      "walk/side_l side",
      "walk/down up",
    ]);
  });
});
