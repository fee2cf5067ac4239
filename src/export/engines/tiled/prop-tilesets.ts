import { greatestCommonDivisor } from "../../../base/statistics.ts";
import { encodePng } from "../../../codecs/png.ts";
import type { Zlib } from "../../../codecs/zlib.ts";
import { squaresIn } from "../../../pixels/geometry.ts";
import { createImage, cropImage, drawImage } from "../../../pixels/image.ts";
import type { Atlas } from "../../../props/atlas.ts";
import type { AtlasSprite } from "../../../props/atlas-json.ts";
import { USUAL_TILE_SIDE } from "../../../props/atlas-json.ts";
import type { OutputFile } from "../../job.ts";
import { distinctSafeNames } from "../../names.ts";
import { animation, element, properties, tiledDocument } from "./xml.ts";

export interface Tileset {
  /** The `.tsx` file first. */
  readonly files: readonly OutputFile[];
  readonly count: number;
  /** A tile's or prop's name → the first of its ids. */
  readonly ids: ReadonlyMap<string, number>;
}

export interface FloorTileset extends Tileset {
  readonly side: number;
}

const COLUMNS = 16;

/** Tiles on one grid. A slab is cut into tiles of the smallest size, whose ids follow each other row by row. */
export function floorTileset({ json, color }: Atlas, zlib: Zlib): FloorTileset {
  const side =
    Object.values(json.tiles).reduce((size, { w }) => greatestCommonDivisor(size, w), 0) || USUAL_TILE_SIDE;
  const pieces = Object.entries(json.tiles).flatMap(([name, { x, y, w }]) =>
    squaresIn({ x, y, width: w, height: w }, side).map((box) => ({ name, image: cropImage(color, box) })),
  );
  const rows = Math.max(1, Math.ceil(pieces.length / COLUMNS));
  const picture = createImage(COLUMNS * side, rows * side);
  for (const [id, { image }] of pieces.entries())
    drawImage(picture, image, { x: (id % COLUMNS) * side, y: Math.floor(id / COLUMNS) * side });

  const count = COLUMNS * rows;
  const attributes = { name: "tiles", tilewidth: side, tileheight: side, tilecount: count, columns: COLUMNS };
  const text = tiledDocument("tileset", attributes, [
    element("image", { source: "tiles.png", width: picture.width, height: picture.height }),
    ...pieces.map(({ name }, id) => element("tile", { id }, properties({ name }))),
  ]);
  return {
    side,
    count,
    ids: new Map(pieces.map(({ name }, id) => [name, id] as const).toReversed()),
    files: [
      { name: "tiles.tsx", content: text },
      { name: "tiles.png", content: encodePng(picture, zlib) },
    ],
  };
}

/** Props differ in size, so they are a collection of pictures, one for each frame. */
export function propTileset({ json, color }: Atlas, zlib: Zlib): Tileset {
  const sprites = Object.entries(json.sprites);
  const frames = sprites.flatMap(([name, sprite]) =>
    sprite.frames.map((corner, position) => ({ name, sprite, corner, position })),
  );
  const stems = distinctSafeNames(
    frames.map(({ name, position }) => (position > 0 ? `${name}_${position}` : name)),
  );
  const pictures = frames.map(({ sprite, corner }, id) => ({
    name: `props/${stems[id]}.png`,
    content: encodePng(cropImage(color, { ...corner, width: sprite.w, height: sprite.h }), zlib),
  }));
  const tiles = frames.map(({ name, sprite, position }, id) =>
    element("tile", { id }, [
      ...(position === 0 ? properties({ name, kind: sprite.kind, glow: sprite.glow }) : []),
      element("image", { source: pictures[id].name, width: sprite.w, height: sprite.h }),
      ...(position === 0 ? [...footprint(sprite), ...playback(sprite, id)] : []),
    ]),
  );

  const attributes = {
    name: "props",
    tilewidth: Math.max(1, ...sprites.map(([, { w }]) => w)),
    tileheight: Math.max(1, ...sprites.map(([, { h }]) => h)),
    tilecount: frames.length,
    columns: 0,
    objectalignment: "bottomleft",
  };
  return {
    count: frames.length,
    ids: new Map(frames.flatMap(({ name, position }, id) => (position === 0 ? [[name, id]] : []))),
    files: [{ name: "props.tsx", content: tiledDocument("tileset", attributes, tiles) }, ...pictures],
  };
}

/** The ground that a solid prop blocks, which stops two pixels short of each side. */
function footprint({ kind, base, w, h }: AtlasSprite): string[] {
  if (kind !== "solid" || !base || w <= 4) return [];
  const box = element("object", { id: 1, name: "footprint", x: 2, y: h - base, width: w - 4, height: base });
  return [element("objectgroup", { draworder: "index" }, [box])];
}

function playback({ anim }: AtlasSprite, firstId: number): string[] {
  return anim
    ? [animation(anim.map((duration, position) => ({ tileid: firstId + position, duration })))]
    : [];
}
