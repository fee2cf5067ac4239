import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildProps, readImage } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { createImage, cropImage, drawImage, flipPlane, type Image } from "../../src/pixels/image.ts";
import { findProps } from "../../src/project/props/sets.ts";
import type { AtlasRect } from "../../src/props/atlas-json.ts";
import { readScene } from "../../src/props/scene.ts";
import { AWKWARD_FOLDER, AWKWARD_RECIPE, build, differences, FEW_CLIPS, readSheet } from "../export/built.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { outputOf } from "./programs.ts";

interface TiledTile {
  readonly id: number;
  readonly properties?: readonly { name: string; value: unknown }[];
  readonly animation?: readonly { tileid: number; duration: number }[];
  readonly objectgroup?: { objects: readonly object[] };
}

const path = scratch(AWKWARD_RECIPE);
/** Room for a figure at twice its size, with its feet in the middle. */
const SPOT = 256;

/** A tileset as Tiled understood it. */
function exported(tileset: string): { name: string; tiles: TiledTile[] } {
  const printed = outputOf("tiled", ["--export-tileset", "json", tileset, `${tileset}.json`], path());
  expect(printed).not.toMatch(/fail|error/i);
  return JSON.parse(readFileSync(`${tileset}.json`, "utf8"));
}

/** Without the pins that Tiled draws for people. */
function rasterized(map: string): Promise<Image> {
  outputOf("tmxrasterizer", ["--no-smoothing", "--hide-layer", "people", map, `${map}.png`], path());
  return readImage(`${map}.png`);
}

function tileWith(tiles: readonly TiledTile[], name: string, value: string): TiledTile | undefined {
  return tiles.find(({ properties }) =>
    properties?.some((property) => property.name === name && property.value === value),
  );
}

test.each([
  ["plain", []],
  ["spaced", ["--scale", "2", "--padding", "3", "--extrude", "1"]],
  ["packed", ["--pack"]],
])(
  "Tiled reads a %s character's timing, and draws each frame with its feet on the object",
  async (out, flags) => {
    const warnings = await build(
      path(AWKWARD_FOLDER),
      "--out",
      path(out),
      ...FEW_CLIPS,
      "--format",
      "tiled",
      ...flags,
    );
    expect(warnings).toContain("Tiled loops every animation");
    const { json, clips } = await readSheet(path(out, AWKWARD_FOLDER));
    const { name, tiles } = exported(path(out, AWKWARD_FOLDER, "a_b_é.tsx"));
    expect(name).toBe(AWKWARD_FOLDER);

    const ids = clips.flatMap(({ animation, facing, loop, frames }) => {
      const tile = tileWith(tiles, "animation", `${animation}/${facing}`);
      expect(tile?.animation?.map(({ duration }) => duration)).toEqual(frames.map(({ ms }) => ms));
      expect(tile?.properties).toContainEqual({ name: "loop", type: "bool", value: loop });
      const [x, y, width, height] = frames[0].boxes.body ?? [];
      expect(tile?.objectgroup?.objects).toContainEqual(
        expect.objectContaining({ name: "body", x, y, width, height }),
      );
      return tile?.animation?.map(({ tileid }) => tileid) ?? [];
    });

    const objects = ids.map(
      (id, index) => `<object gid="${id + 1}" x="${(index + 0.5) * SPOT}" y="${SPOT / 2}"/>`,
    );
    const map = path(out, AWKWARD_FOLDER, "map.tmx");
    writeFileSync(
      map,
      `<map orientation="orthogonal" width="${ids.length}" height="1" tilewidth="${SPOT}" tileheight="${SPOT}">
      <tileset firstgid="1" source="a_b_é.tsx"/><objectgroup>${objects.join("")}</objectgroup></map>`,
    );
    const expected = createImage(ids.length * SPOT, SPOT);
    for (const [index, { image }] of clips.flatMap(({ frames }) => frames).entries())
      drawImage(expected, image, { x: (index + 0.5) * SPOT - json.pivot[0], y: SPOT / 2 - json.pivot[1] });
    expect(differences(await rasterized(map), expected)).toBe(0);
  },
);

test("Tiled draws the rooftop's floor and props where the scene puts them, and reads their timing", async () => {
  const { code, stderr } = await spriteskin(
    "props",
    "build",
    "rooftop",
    "--format",
    "tiled",
    "--out",
    path("props"),
  );
  expect([code, stderr]).toEqual([0, expect.stringContaining("the map leaves out lighting")]);
  const { atlas, json } = buildProps(findProps(nodeHost, "rooftop"));
  const scene = readScene(nodeHost.readText(packagePath("assets", "scenes", "rooftop.toml")), json);
  const cut = ({ x, y, w, h }: AtlasRect): Image => cropImage(atlas.color, { x, y, width: w, height: h });

  const expected = createImage(scene.width, scene.height);
  for (const tile of scene.tiles) drawImage(expected, cut(json.tiles[tile.name]), tile);
  const ofKind = (kind: string): typeof scene.props =>
    scene.props.filter(({ prop }) => json.sprites[prop].kind === kind);
  const upright = ["solid", "flyer"].flatMap((kind) => ofKind(kind).toSorted((a, b) => a.at[1] - b.at[1]));
  for (const { prop, at, flip, lift } of [...ofKind("decal"), ...upright]) {
    const image = cut(json.sprites[prop]);
    const pixels = flip ? flipPlane(image.pixels, image.width) : image.pixels;
    const x = at[0] - (flip ? Math.ceil : Math.floor)(image.width / 2);
    drawImage(expected, { ...image, pixels }, { x, y: at[1] - lift - image.height });
  }
  expect(differences(await rasterized(path("props/tiled/scene.tmx")), expected)).toBe(0);

  const { tiles } = exported(path("props/tiled/props.tsx"));
  const animated = Object.entries(json.sprites).filter(([, { anim }]) => anim);
  expect(animated.length).toBeGreaterThan(0);
  for (const [name, { anim }] of animated)
    expect(tileWith(tiles, "name", name)?.animation?.map(({ duration }) => duration)).toEqual(anim);
});
