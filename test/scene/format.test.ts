import { describe, expect, it } from "vitest";
import { BUNDLED_PROPS, buildStage } from "../../src/apps/playground/server/stage.ts";
import { InputError } from "../../src/base/problem.ts";
import type { AtlasJson } from "../../src/props/atlas-json.ts";
import { readScene } from "../../src/props/scene.ts";
import type { Scene } from "../../src/props/scene-model.ts";
import { scratch } from "../support/cli.ts";
import { YARD_PROPS, yardScene } from "./yard.ts";

const tile = (side: number): AtlasJson["tiles"][string] => ({ x: 0, y: 0, w: side, h: side });
const lamp = { x: 0, y: 0, w: 8, h: 8, frames: [{ x: 0, y: 0 }], kind: "solid" } as const;
const ATLAS: AtlasJson = {
  tiles: { plain: tile(16), cracked: tile(16), slab: tile(32), odd: tile(24) },
  sprites: { lamp, lamp_red: { ...lamp, variant_of: "lamp" } },
};

function textOf({ top = "", legend = 'f.tiles = "plain"', rows = ["ff", "ff"] }): string {
  return `start = [4, 4]\n${top}\n[floor]\nmap = """\n${rows.join("\n")}\n"""\n[floor.legend]\n${legend}\n`;
}

const read = (text: string): Scene => readScene({ path: "s.toml", text }, ATLAS);
const square = (side: number): string[] => Array(side).fill("f".repeat(side));

function errorsOf(text: string): string[] {
  try {
    read(text);
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.message.split("\n");
    throw error;
  }
}

describe("laying out a floor", () => {
  const mixed = "f = { tiles = { plain = 9, cracked = 1 }, slabs = 'slab' }";

  it("covers each cell once, and keeps slabs within their own ground", () => {
    const rows = square(12).map((row, index) => (index % 3 === 0 ? `${row.slice(0, 6)}g.ffff` : row));
    const { tiles } = read(textOf({ legend: `${mixed}\ng.tiles = "cracked"`, rows }));
    const covered = rows.map((row) => [...row].map(() => ""));
    for (const { name, x, y } of tiles) {
      const side = ATLAS.tiles[name].w / 16;
      for (let index = 0; index < side * side; index++)
        covered[y / 16 + Math.floor(index / side)][x / 16 + (index % side)] += rows[y / 16][x / 16];
    }
    expect(covered.map((row) => row.map((letters) => letters || ".").join(""))).toEqual(rows);
    expect(tiles.filter(({ name }) => name === "slab").length).toBeGreaterThan(8);
  });

  it("picks tiles by their weights", () => {
    const { tiles } = read(textOf({ legend: "f.tiles = { plain = 9, cracked = 1 }", rows: square(60) }));
    expect(tiles.filter(({ name }) => name === "cracked").length / tiles.length).toBeCloseTo(0.1, 1);
  });

  it("depends on the seed, and not on rows added below", () => {
    const tilesOf = (seed: number, extra: string[] = []): unknown =>
      read(textOf({ top: `seed = ${seed}`, legend: mixed, rows: [...square(8), ...extra] })).tiles.filter(
        ({ y }) => y < 112,
      );
    expect(tilesOf(1, ["ffffffff"])).toEqual(tilesOf(1));
    expect(tilesOf(2)).not.toEqual(tilesOf(1));
  });
});

describe("reading a scene", () => {
  it("lays a prop's own settings over those of its kind, and of the prop that it repaints", () => {
    const top = `every.lamp = { says = ["hum"], light = { radius = 30, height = 9 } }
every.lamp_red.light.color = "#f00"
props = [{ prop = "lamp_red", at = [8, 8], light.radius = 50 }]`;
    expect(read(textOf({ top })).props[0]).toMatchObject({
      says: ["hum"],
      light: { radius: 50, height: 9, color: "#f00" },
    });
  });

  it("reads a file saved on Windows as it reads any other", () => {
    const text = textOf({ rows: ["ff", "f.", "f"] });
    expect(read(`\ufeff${text.replaceAll("\n", "  \r\n")}`)).toEqual(read(text));
  });

  it("reports every wrong name and place at once", () => {
    const top = 'props = [{ prop = "lmap", at = [99, 8] }]\ntraffic.cars = ["constructor"]';
    expect(
      errorsOf(textOf({ top, legend: "f.tiles = { plain = 1, craked = 1 }", rows: ["ff", "fx"] })),
    ).toEqual([
      "s.toml:2:19: unknown prop `lmap`; did you mean `lamp`?",
      "s.toml:2:32: [99, 8] is outside the map, which is 32×32 pixels",
      "s.toml:3:17: unknown prop `constructor`; choose from lamp, lamp_red",
      "s.toml:7:2: `x` is not in [floor.legend], which has f",
      "s.toml:10:24: unknown tile `craked`; did you mean `cracked`?",
    ]);
  });

  it.each([
    [{ top: "nihgt = 1" }, "s.toml:2:1: unknown key `nihgt`; did you mean `night`?"],
    [{ top: "version = 2" }, "this is scene format 2"],
    [{ rows: [".f"] }, "s.toml:1:9: `start` should be on a floor cell"],
    [{ rows: square(23), legend: "f.light.color = '#fff'" }, "529 cells cast light"],
    [{ rows: ["f f"] }, "s.toml:5:2: the map holds a space"],
    [{ rows: ["f".repeat(129)] }, "2064×16 pixels is past the limit"],
    [{ legend: "f.tiles = { plain = 1, slab = 1 }" }, "list it under `slabs`"],
    [{ legend: "f = { tiles = 'plain', slabs = 'odd' }" }, "not a whole number of 16-pixel cells"],
    [{ legend: "f.tiles = 'plain'\nwall.tiles = 'plain'" }, "`wall` should be one character"],
  ])("refuses %j", (parts, message) => {
    expect(errorsOf(textOf(parts))).toEqual([expect.stringContaining(message)]);
  });
});

describe("choosing a scene", () => {
  it("has the rooftop for the bundled props", () => {
    const { scene, warnings } = buildStage(BUNDLED_PROPS, undefined);
    expect(new Set(scene.props.map(({ prop }) => prop)).size).toBeGreaterThanOrEqual(34);
    expect(warnings).toEqual([]);
  });

  it("shows any other set in a showroom", () => {
    const { scene } = buildStage(scratch(YARD_PROPS)("props"), undefined);
    expect(scene.props.map(({ prop }) => prop).sort()).toEqual(["arch", "crate", "crate_blue", "lamp"]);
    expect(scene.traffic.cars).toEqual(["car"]);
  });

  it("knows the crowd's themes", () => {
    const path = scratch({ ...YARD_PROPS, "s.toml": yardScene('start = [9, 9]\ncrowd.theme = "fantsy"') });
    expect(() => buildStage(path("props"), path("s.toml"))).toThrow(
      /s\.toml:6:15: .* did you mean `fantasy`/,
    );
  });
});
