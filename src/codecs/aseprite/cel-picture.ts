import { type Rgba, rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { AsepriteLayer, AsepriteSprite, AsepriteTileset, Cel, CelTiles } from "./sprite.ts";

/** Something to draw on the canvas. Colours are looked up on demand, since a cel may reach far outside it. */
export interface CelPicture extends Box {
  colorAt(x: number, y: number): Rgba;
}

type ReadPixel = (bytes: Uint8Array, index: number) => Rgba;

export function celPicture(
  sprite: AsepriteSprite,
  layer: AsepriteLayer,
  cel: Cel,
  palette: Uint32Array,
): CelPicture {
  const { content } = cel;
  const read = pixelReader(sprite, layer, palette);
  if ("pixels" in content) {
    const { width, height, pixels } = content;
    return { x: cel.x, y: cel.y, width, height, colorAt: (x, y) => read(pixels, y * width + x) };
  }
  const tileset = sprite.tilesets.get(layer.tilesetId ?? -1);
  return {
    x: cel.x,
    y: cel.y,
    width: content.width * (tileset?.width ?? 0),
    height: content.height * (tileset?.height ?? 0),
    colorAt: (x, y) => (tileset ? tileColor(content, tileset, x, y, read) : 0),
  };
}

function pixelReader(
  { bytesPerPixel, transparentIndex }: AsepriteSprite,
  layer: AsepriteLayer,
  palette: Uint32Array,
): ReadPixel {
  if (bytesPerPixel === 4) {
    return (bytes, index) =>
      rgba(bytes[index * 4], bytes[index * 4 + 1], bytes[index * 4 + 2], bytes[index * 4 + 3]);
  }
  if (bytesPerPixel === 2) {
    return (bytes, index) => rgba(bytes[index * 2], bytes[index * 2], bytes[index * 2], bytes[index * 2 + 1]);
  }
  return (bytes, index) =>
    bytes[index] === transparentIndex && !layer.isBackground ? 0 : palette[bytes[index]];
}

function tileColor(map: CelTiles, tileset: AsepriteTileset, x: number, y: number, read: ReadPixel): Rgba {
  const { width, height } = tileset;
  const start = (Math.floor(y / height) * map.width + Math.floor(x / width)) * map.bytesPerTile;
  let tile = 0;
  for (let byte = 0; byte < map.bytesPerTile; byte++) tile |= map.tiles[start + byte] << (8 * byte);

  const id = (tile & map.masks.id) >>> 0;
  const across = tile & map.masks.flipX ? width - 1 - (x % width) : x % width;
  const down = tile & map.masks.flipY ? height - 1 - (y % height) : y % height;
  const [column, row] = tile & map.masks.flipDiagonal ? [down, across] : [across, down];
  if (id >= tileset.count || column >= width || row >= height) return 0;
  return read(tileset.pixels, (id * height + row) * width + column);
}
