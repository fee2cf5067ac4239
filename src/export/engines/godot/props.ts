import { groupBy } from "../../../base/lists.ts";
import { encodePng } from "../../../codecs/png.ts";
import type { Zlib } from "../../../codecs/zlib.ts";
import type { Point } from "../../../pixels/geometry.ts";
import { createImage, cropImage, drawImage, type Image } from "../../../pixels/image.ts";
import type { Atlas } from "../../../props/atlas.ts";
import { ATLAS_FILES, type AtlasRect, type AtlasSprite } from "../../../props/atlas-json.ts";
import type { OutputFile } from "../../job.ts";
import { distinctSafeNames } from "../../names.ts";
import { dictionary, GodotDocument, list, NEAREST_FILTER, quoted, rectangle, vector } from "./document.ts";

/** Fixed, so that a tile keeps its place, and painted maps their look, when more are added after it. */
const TILE_COLUMNS = 8;

/** A folder for Godot 4: a scene for each prop, and a TileSet for each size of tile. */
export function godotPropFiles(atlas: Atlas, zlib: Zlib): OutputFile[] {
  const sprites = Object.entries(atlas.json.sprites);
  const names = distinctSafeNames(sprites.map(([name]) => name));
  const scenes = sprites.map(([, sprite], at) => ({
    name: `${names[at]}.tscn`,
    content: propScene(atlas, names[at], sprite),
  }));
  const bySize = groupBy(Object.entries(atlas.json.tiles), ([, { w }]) => w);
  const tiles = [...bySize].flatMap(([size, group]) => tileSetFiles(atlas, size, group, zlib));
  return [...scenes, ...tiles].map((file) => ({ ...file, name: `godot/${file.name}` }));
}

/** Its origin is its bottom centre, by which it is sorted. */
function propScene(atlas: Atlas, name: string, sprite: AtlasSprite): string {
  const { w, h, kind, base = 0, frames } = sprite;
  const document = new GodotDocument(4);
  const fileOf = (layer: "color" | "normal" | "emissive"): string =>
    document.addTexture(`../${ATLAS_FILES[layer]}`, layer);
  const blocks = kind === "solid" && base > 0;
  document.addNode(blocks ? "StaticBody2D" : "Node2D", name, { z_index: kind === "flyer" ? 1 : undefined });
  addSprite(document, "Sprite", sprite, document.addLitTexture("atlas", fileOf("color"), fileOf("normal")));

  const glowsAt = (corner: Point): boolean =>
    cropImage(atlas.emissive, { ...corner, width: w, height: h }).pixels.some((color) => color !== 0);
  if (frames.some(glowsAt))
    addSprite(document, "Glow", sprite, fileOf("emissive"), document.addUnshadedMaterial());
  if (blocks) {
    const size = vector({ x: Math.max(1, w - 4), y: base });
    document.addNode("CollisionShape2D", "Footprint", {
      position: vector({ x: 0, y: -base / 2 }),
      shape: document.addResource("RectangleShape2D", "footprint", { size }),
    });
  }
  return document.asScene();
}

function addSprite(
  document: GodotDocument,
  node: string,
  { w, h, frames, anim }: AtlasSprite,
  atlas: string,
  material?: string,
): void {
  const textures = frames.map(({ x, y }, at) =>
    document.addResource("AtlasTexture", `${node}_${at}`, { atlas, region: rectangle(x, y, w, h) }),
  );
  const offset = vector({ x: -Math.floor(w / 2), y: -h });
  const common = { texture_filter: NEAREST_FILTER, material, centered: false, offset };
  if (!anim || frames.length < 2) {
    document.addNode("Sprite2D", node, { ...common, texture: textures[0] });
    return;
  }
  const timed = textures.map((texture, at) => dictionary({ duration: anim[at] / 100, texture }));
  const animation = dictionary({
    frames: list(timed),
    loop: true,
    name: document.name("default"),
    speed: 10,
  });
  document.addNode("AnimatedSprite2D", node, {
    ...common,
    sprite_frames: document.addResource("SpriteFrames", `${node}_frames`, { animations: list([animation]) }),
    autoplay: quoted("default"),
  });
}

/** The atlas's tiles move as props are added, so a TileSet has pictures of its own. */
function tileSetFiles(
  atlas: Atlas,
  size: number,
  tiles: readonly (readonly [string, AtlasRect])[],
  zlib: Zlib,
): OutputFile[] {
  const stem = `tiles_${size}`;
  const cellOf = (at: number): Point => ({ x: at % TILE_COLUMNS, y: Math.floor(at / TILE_COLUMNS) });
  const pictureOf = (layer: Image): Uint8Array => {
    const grid = createImage(TILE_COLUMNS * size, Math.ceil(tiles.length / TILE_COLUMNS) * size);
    for (const [at, [, { x, y }]] of tiles.entries()) {
      const tile = cropImage(layer, { x, y, width: size, height: size });
      drawImage(grid, tile, { x: cellOf(at).x * size, y: cellOf(at).y * size });
    }
    return encodePng(grid, zlib);
  };

  const document = new GodotDocument(4);
  const color = document.addTexture(`${stem}.png`, "color");
  const normal = document.addTexture(`${stem}_normal.png`, "normal");
  const square = `Vector2i(${size}, ${size})`;
  const cells = tiles.flatMap(([name], at) => {
    const key = `${cellOf(at).x}:${cellOf(at).y}/0`;
    return [
      [key, 0],
      [`${key}/custom_data_0`, quoted(name)],
    ];
  });
  const source = document.addResource("TileSetAtlasSource", "tiles", {
    texture: document.addLitTexture("atlas", color, normal),
    texture_region_size: square,
    ...Object.fromEntries(cells),
  });
  const stringType = 4;
  const content = document.asResource("TileSet", {
    tile_size: square,
    "custom_data_layer_0/name": quoted("name"),
    "custom_data_layer_0/type": stringType,
    "sources/0": source,
  });
  return [
    { name: `${stem}.tres`, content },
    { name: `${stem}.png`, content: pictureOf(atlas.color) },
    { name: `${stem}_normal.png`, content: pictureOf(atlas.normal) },
  ];
}
