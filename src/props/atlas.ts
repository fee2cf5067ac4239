import { checkImageSize } from "../base/limits.ts";
import type { Point } from "../pixels/geometry.ts";
import { boxOf, padded } from "../pixels/geometry.ts";
import { createImage, drawImage, extruded, type Image } from "../pixels/image.ts";
import { packOnShelves } from "../pixels/shelves.ts";
import type { AtlasJson, AtlasRect, AtlasSprite } from "./atlas-json.ts";
import { guessNormals } from "./normals.ts";
import type { Prop, PropFrame } from "./prop-set.ts";

/** Three pictures with one layout. */
export interface Atlas {
  readonly color: Image;
  readonly emissive: Image;
  readonly normal: Image;
  readonly json: AtlasJson;
}

const USUAL_WIDTH = 512;
const GAP = 1;
/** A tile's edge pixels are repeated this far outward, so that filtering never blends in a neighbour. */
const TILE_EXTRUSION = 1;

/** Packs on shelves: the tiles first, and then the props' frames, the tallest first. */
export function packAtlas(props: readonly Prop[], file: string): Atlas {
  const borderOf = ({ entry }: Prop): number => (entry.sprite ? 0 : TILE_EXTRUSION);
  const tiles = props.filter(({ entry }) => !entry.sprite);
  const sprites = props.filter(({ entry }) => entry.sprite);
  const inOrder = [...tiles, ...sprites.toSorted((a, b) => b.entry.height - a.entry.height)];
  const packed = inOrder.flatMap((prop) => prop.frames.map((frame) => ({ frame, border: borderOf(prop) })));
  const boxes = packed.map(({ frame, border }) => padded(boxOf(frame.color), border));
  const { size, corners } = packOnShelves(boxes, USUAL_WIDTH, GAP);
  const { width, height } = size;
  const places = new Map(
    packed.map(({ frame, border }, at) => [frame, { x: corners[at].x + border, y: corners[at].y + border }]),
  );
  checkImageSize(file, width, height);

  const placeOf = (frame: PropFrame): Point => places.get(frame) ?? { x: 0, y: 0 };
  const layer = (imageOf: (frame: PropFrame, prop: Prop) => Image): Image => {
    const picture = createImage(width, height);
    for (const prop of props) {
      const border = borderOf(prop);
      for (const frame of prop.frames) {
        const at = placeOf(frame);
        drawImage(picture, extruded(imageOf(frame, prop), border), { x: at.x - border, y: at.y - border });
      }
    }
    return picture;
  };
  const rectOf = ({ frames, entry }: Prop): AtlasRect => ({
    ...placeOf(frames[0]),
    w: entry.width,
    h: entry.height,
  });
  const spriteOf = (prop: Prop): Partial<AtlasSprite> => ({
    ...prop.entry.sprite,
    ...rectOf(prop),
    frames: prop.frames.map(placeOf),
    variant_of: prop.name === prop.entry.name ? undefined : prop.entry.name,
  });
  return {
    color: layer(({ color }) => color),
    emissive: layer(({ emissive }) => emissive),
    normal: layer(({ color }, { entry }) => guessNormals(color, (entry.sprite?.kind ?? "decal") !== "decal")),
    json: {
      tiles: Object.fromEntries(tiles.map((tile) => [tile.name, rectOf(tile)])),
      sprites: Object.fromEntries(sprites.map((prop) => [prop.name, spriteOf(prop) as AtlasSprite])),
    },
  };
}
