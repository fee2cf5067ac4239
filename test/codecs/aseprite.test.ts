import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/problem.ts";
import { BLEND_MODES } from "../../src/codecs/aseprite/blend-modes.ts";
import { flattenFrame, layersNamed } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../../src/codecs/aseprite/sprite.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { rgba } from "../../src/pixels/color.ts";
import {
  asepriteFile,
  cel,
  dwords,
  type FileSpec,
  layer,
  linkedCel,
  oldPalette,
  palette,
  TILE_FLIP,
  tags,
  tilemapCel,
  tileset,
} from "../support/aseprite.ts";

const RED = rgba(255, 0, 0);
const GREEN = rgba(0, 255, 0);
const BLUE = rgba(0, 0, 255);
const WHITE = rgba(255, 255, 255);

const parse = (bytes: Uint8Array): AsepriteSprite => parseAseprite("test.aseprite", bytes, nodeZlib);

/** The pixels of each frame. */
function flatten(frames: Buffer[][], spec?: FileSpec): number[][] {
  const sprite = parse(asepriteFile(frames, spec));
  return sprite.frames.map((_, index) => [...flattenFrame(sprite, index).pixels]);
}

describe("pixels", () => {
  test("cels are placed and clipped, raw or compressed", () => {
    const first = cel(dwords(RED, GREEN), { width: 2, x: -1 });
    const second = cel(dwords(BLUE, RED), { width: 2, x: 2, layer: 1, raw: true });
    expect(flatten([[layer(), layer(), first, second]], { width: 3 })).toEqual([[GREEN, 0, BLUE]]);
  });

  test("grey has a value and an alpha", () => {
    expect(flatten([[layer(), cel([90, 128])]], { depth: 16 })).toEqual([[rgba(90, 90, 90, 128)]]);
  });

  test("the transparent index is a colour only on the background", () => {
    const on = (flags: number): number[][] =>
      flatten([[palette([RED, GREEN]), layer({ flags }), cel([0, 1], { width: 2 })]], {
        depth: 8,
        width: 2,
        transparentIndex: 1,
      });
    expect(on(1)).toEqual([[RED, 0]]);
    expect(on(9)).toEqual([[RED, GREEN]]);
  });

  test("a linked cel takes its own frame's palette", () => {
    const frames = [
      [palette([0, RED]), layer(), cel([1])],
      [palette([BLUE], 1), linkedCel(0)],
      [linkedCel(0)],
    ];
    expect(flatten(frames, { depth: 8 })).toEqual([[RED], [BLUE], [BLUE]]);
  });

  test("old palette chunks count only without a new one", () => {
    const colorWith = (...chunks: Buffer[]): number =>
      flatten([[...chunks, layer(), cel([1])]], { depth: 8 })[0][0];
    expect(colorWith(oldPalette(0x0004, 1, [10, 20, 30]))).toBe(rgba(10, 20, 30));
    expect(colorWith(oldPalette(0x0011, 1, [63, 0, 32]))).toBe(rgba(255, 0, 130));
    expect(colorWith(palette([0, RED]), oldPalette(0x0004, 1, [10, 20, 30]))).toBe(RED);
  });

  test.each([
    ["no flip", 0, [RED, GREEN, BLUE, WHITE]],
    ["x", TILE_FLIP.x, [GREEN, RED, WHITE, BLUE]],
    ["y", TILE_FLIP.y, [BLUE, WHITE, RED, GREEN]],
    ["diagonal", TILE_FLIP.diagonal, [RED, BLUE, GREEN, WHITE]],
    ["diagonal and x, a clockwise turn", TILE_FLIP.diagonal + TILE_FLIP.x, [BLUE, RED, WHITE, GREEN]],
  ])("a tile with %s", (_, flags, expected) => {
    const chunks = [
      tileset(2, [RED, GREEN, BLUE, WHITE]),
      layer({ type: "tilemap" }),
      tilemapCel([1 + flags]),
    ];
    expect(flatten([chunks], { width: 2, height: 2 })).toEqual([expected]);
  });
});

describe("layers", () => {
  test("hidden layers, hidden groups and reference layers are left out", () => {
    const layers = [
      layer(),
      layer({ flags: 0 }),
      layer({ flags: 0, type: "group" }),
      layer({ level: 1 }),
      layer({ flags: 65 }),
    ];
    const cels = [cel(dwords(RED)), ...[1, 3, 4].map((index) => cel(dwords(BLUE), { layer: index }))];
    expect(flatten([[...layers, ...cels]])).toEqual([[RED]]);
  });

  test("a layer is found and drawn by name", () => {
    const chunks = [layer({ name: "Labels" }), layer(), cel(dwords(RED)), cel(dwords(BLUE), { layer: 1 })];
    const sprite = parse(asepriteFile([chunks]));
    const named = layersNamed(sprite, "labels");
    expect([...flattenFrame(sprite, 0, (each) => named.includes(each)).pixels]).toEqual([RED]);
  });

  test("a z-index moves a cel past its neighbour", () => {
    const topWith = (low: number, high: number): number =>
      flatten([
        [layer(), layer(), cel(dwords(RED), { zIndex: low }), cel(dwords(BLUE), { layer: 1, zIndex: high })],
      ])[0][0];
    expect([topWith(0, 0), topWith(1, 0), topWith(0, -1)]).toEqual([BLUE, RED, RED]);
  });

  test("layer opacity multiplies the cel's, if the header says that it counts", () => {
    const frames = [[layer({ opacity: 128 }), cel(dwords(RED), { opacity: 128 })]];
    expect(flatten(frames)).toEqual([[rgba(255, 0, 0, 64)]]);
    expect(flatten(frames, { flags: 0 })).toEqual([[rgba(255, 0, 0, 128)]]);
  });

  test("a group fades as one picture, if the header says so", () => {
    const layers = [layer({ type: "group", opacity: 100 }), layer({ level: 1 }), layer({ level: 1 })];
    const frames = [[...layers, cel(dwords(RED), { layer: 1 }), cel(dwords(BLUE), { layer: 2 })]];
    expect(flatten(frames, { flags: 3 })).toEqual([[rgba(0, 0, 255, 100)]]);
    expect(flatten(frames, { flags: 1 })).toEqual([[BLUE]]);
  });
});

describe("blend modes", () => {
  // (51, 102, 204) under (204, 153, 51), by the W3C's formulas.
  const EXPECTED: [string, number[]][] = [
    ["normal", [204, 153, 51]],
    ["multiply", [41, 61, 41]],
    ["screen", [214, 194, 214]],
    ["overlay", [82, 122, 173]],
    ["darken", [51, 102, 51]],
    ["lighten", [204, 153, 204]],
    ["color dodge", [255, 255, 255]],
    ["color burn", [0, 0, 0]],
    ["hard light", [173, 133, 82]],
    ["soft light", [89, 114, 180]],
    ["difference", [153, 51, 153]],
    ["exclusion", [173, 133, 173]],
    ["hue", [141, 93, 0]],
    ["saturation", [51, 102, 204]],
    ["color", [141, 93, 0]],
    ["luminosity", [112, 160, 255]],
    ["addition", [255, 255, 255]],
    ["subtract", [0, 0, 153]],
    ["divide", [64, 170, 255]],
  ];

  function blend(mode: number, backdrop: number, source: number): number[] {
    const chunks = [
      layer(),
      layer({ blend: mode }),
      cel(dwords(backdrop)),
      cel(dwords(source), { layer: 1 }),
    ];
    return [...dwords(flatten([chunks])[0][0])];
  }

  test.each(EXPECTED.map(([name, color], mode) => ({ name, color, mode })))(
    "$name",
    ({ name, color, mode }) => {
      expect(BLEND_MODES[mode].name).toBe(name);
      const found = blend(mode, rgba(51, 102, 204), rgba(204, 153, 51));
      for (const [channel, value] of color.entries())
        expect(Math.abs(found[channel] - value)).toBeLessThanOrEqual(1);
    },
  );

  test("dodge and burn, short of their ends", () => {
    expect(blend(6, rgba(51, 51, 51), rgba(153, 153, 153))[0]).toBe(128);
    expect(blend(7, rgba(204, 204, 204), rgba(153, 153, 153))[0]).toBe(170);
  });

  test("with no backdrop, a mode has nothing to act on", () => {
    expect(blend(1, 0, RED)).toEqual([255, 0, 0, 255]);
  });
});

describe("bad files", () => {
  const good = asepriteFile([
    [
      palette([RED]),
      tileset(1, [RED]),
      layer({ type: "tilemap" }),
      layer(),
      tags([{ name: "a", from: 0, to: 1 }]),
      tilemapCel([1]),
      cel(dwords(RED), { layer: 1 }),
    ],
    [linkedCel(0, { layer: 1 })],
  ]);

  test("a file cut short anywhere is an input error", () => {
    for (let length = 0; length < good.length; length++) {
      expect(() => parse(good.subarray(0, length))).toThrow(InputError);
    }
  });

  test("a file with any byte changed is read, or is an input error", () => {
    const faults = [...good.keys()].flatMap((at) =>
      [0, 3, 255].flatMap((value) => {
        try {
          const sprite = parse(Uint8Array.from(good).fill(value, at, at + 1));
          for (const index of sprite.frames.keys()) flattenFrame(sprite, index);
          return [];
        } catch (error) {
          return error instanceof InputError ? [] : `byte ${at} = ${value}: ${error}`;
        }
      }),
    );
    expect(faults).toEqual([]);
  });

  test("sizes past the limits are refused from their headers", () => {
    expect(() => parse(asepriteFile([[]], { width: 9000, height: 9000 }))).toThrow("64 megapixels");
    expect(() => parse(asepriteFile(Array(20_001).fill([])))).toThrow("20000 frames");
    expect(() => flatten([[layer(), cel([], { width: 30_000, height: 30_000 })]])).toThrow("512 MB");
  });
});
