import { tomlKey, tomlString } from "../base/toml-text.ts";
import type { AtlasJson } from "./atlas-json.ts";
import { USUAL_TILE_SIDE } from "./atlas-json.ts";

const NARROWEST = 448;
const GAP = 20;
const MARGIN = 40;

/** The text of a scene for a set that has none: every prop in rows, on its first tile, strewn with the rest. */
export function showroomText(atlas: AtlasJson): string {
  const sprites = Object.entries(atlas.sprites);
  const standing = sprites.filter(([, { kind }]) => kind !== "flyer").toSorted(([, a], [, b]) => b.h - a.h);
  const area = standing.reduce((sum, [, { w, h }]) => sum + (w + GAP) * (h + GAP), 0);
  const width = Math.max(
    NARROWEST,
    Math.ceil(Math.sqrt(area * 2)),
    ...standing.map(([, { w }]) => w + 2 * MARGIN),
  );

  let left = width;
  let bottom = MARGIN;
  const props = standing.map(([name, { w, h }]) => {
    if (left + w > width - MARGIN) {
      left = MARGIN;
      bottom += h + GAP;
    }
    const x = left + Math.ceil(w / 2);
    left += w + GAP;
    return `{ prop = ${tomlString(name)}, at = [${x}, ${bottom}], says = [${tomlString(name)}] }`;
  });

  const tiles = Object.entries(atlas.tiles);
  const cell = tiles.length > 0 ? Math.min(...tiles.map(([, { w }]) => w)) : USUAL_TILE_SIDE;
  const names = tiles.filter(([, { w }]) => w === cell).map(([name]) => tomlKey(name));
  const weights = names.map((name, index) => `${name} = ${index === 0 ? 8 * names.length : 1}`);
  const row = `${"f".repeat(Math.ceil(width / cell))}\n`;
  const cars = sprites.filter(([, { kind }]) => kind === "flyer").map(([name]) => tomlString(name));
  return `start = [${Math.floor(width / 2)}, ${bottom + MARGIN}]
night = 0.2
props = [${props.join(",\n")}]
traffic = { cars = [${cars.join(", ")}] }
[floor]
legend.f.tiles = { ${weights.join(", ")} }
map = """
${row.repeat(Math.ceil((bottom + 2 * MARGIN) / cell))}"""
`;
}
