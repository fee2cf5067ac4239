import { squaresIn } from "../../../pixels/geometry.ts";
import type { AtlasJson, AtlasSprite } from "../../../props/atlas-json.ts";
import type { Scene } from "../../../props/scene-model.ts";
import type { FloorTileset, Tileset } from "./prop-tilesets.ts";
import { type Attributes, element, properties, tiledDocument } from "./xml.ts";

/** Added to a tile's number to mirror it. */
const FLIPPED = 0x80000000;
/** From the bottom up. */
const PROP_LAYERS: readonly AtlasSprite["kind"][] = ["decal", "solid", "flyer"];

/** A `.tmx` map: the floor as tiles, each kind of prop as a layer of objects, and where people stand as points. */
export function sceneMap(scene: Scene, atlas: AtlasJson, floor: FloorTileset, props: Tileset): string {
  const size = { width: scene.width / floor.side, height: scene.height / floor.side };
  const firstPropId = 1 + floor.count;
  let objectCount = 0;
  const object = (attributes: Attributes, children: readonly string[]): string =>
    element("object", { id: ++objectCount, ...attributes }, children);

  const propObjects = (kind: AtlasSprite["kind"]): string[] => {
    const own = scene.props.filter(({ prop }) => atlas.sprites[prop].kind === kind);
    // What stands is drawn from the back, by where it meets the ground; decals lie in the order written.
    const ordered = kind === "decal" ? own : own.toSorted((a, b) => a.at[1] - b.at[1]);
    return ordered.map(({ prop, at: [x, y], flip, lift, says }) => {
      const { w, h } = atlas.sprites[prop];
      const gid = firstPropId + (props.ids.get(prop) ?? 0) + (flip ? FLIPPED : 0);
      const half = flip ? Math.ceil(w / 2) : Math.floor(w / 2);
      const place = { x: x - half, y: y - lift, width: w, height: h };
      return object(
        { name: prop, gid, ...place },
        properties({ lift: lift || undefined, says: says?.join("\n") }),
      );
    });
  };
  const point = (name: string, [x, y]: readonly number[], values: Attributes): string =>
    object({ name, x, y }, [...properties(values), element("point", {})]);

  const groups = PROP_LAYERS.map((kind) => ({ name: `${kind}s`, objects: propObjects(kind) }));
  const people = scene.people.map(({ at, facing, animation, says }) =>
    point("person", at, { facing, animation, says: says.join("\n") || undefined }),
  );
  groups.push({ name: "people", objects: [point("start", scene.start, {}), ...people] });

  const attributes = {
    orientation: "orthogonal",
    renderorder: "right-down",
    ...size,
    tilewidth: floor.side,
    tileheight: floor.side,
    infinite: 0,
    nextlayerid: groups.length + 2,
    nextobjectid: objectCount + 1,
  };
  return tiledDocument("map", attributes, [
    ...properties({ name: scene.name }),
    element("tileset", { firstgid: 1, source: floor.files[0].name }),
    element("tileset", { firstgid: firstPropId, source: props.files[0].name }),
    element("layer", { id: 1, name: "floor", ...size }, [
      element("data", { encoding: "csv" }, [floorRows(scene, atlas, floor)]),
    ]),
    ...groups.map(({ name, objects }, index) =>
      element("objectgroup", { id: index + 2, name, draworder: "index" }, objects),
    ),
  ]);
}

function floorRows({ width, height, tiles }: Scene, atlas: AtlasJson, { side, ids }: FloorTileset): string {
  const rows = Array.from({ length: height / side }, () => Array<number>(width / side).fill(0));
  for (const { name, x, y } of tiles) {
    const { w } = atlas.tiles[name];
    for (const [piece, box] of squaresIn({ x, y, width: w, height: w }, side).entries())
      rows[box.y / side][box.x / side] = 1 + (ids.get(name) ?? 0) + piece;
  }
  return rows.map((row) => row.join(",")).join(",\n");
}
