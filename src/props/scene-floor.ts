import { pickWeighted, randomAt } from "../base/random.ts";
import type { Point } from "../pixels/geometry.ts";
import { squaresIn } from "../pixels/geometry.ts";
import { BLANK, type Grid } from "../pixels/grid.ts";
import type { AtlasJson } from "./atlas-json.ts";
import type { SceneGround } from "./scene-schema.ts";

/** A tile or a slab, by its top left corner in pixels. */
export interface PlacedTile extends Point {
  readonly name: string;
}

export interface FloorPlan {
  readonly map: Omit<Grid, "place">;
  readonly legend: Readonly<Record<string, SceneGround>>;
  /** A cell's side in pixels. */
  readonly cell: number;
  readonly seed: number;
}

const DRAW = { slab: 1, slabName: 2, tileName: 3 };

/** Picks each cell's tile by weight, and lays slabs where they fit. No two of the tiles overlap. */
export function layOutFloor(plan: FloorPlan, atlas: AtlasJson): PlacedTile[] {
  const { map, legend, cell, seed } = plan;
  const isTaken = new Uint8Array(map.cells.length);
  const placed: PlacedTile[] = [];

  for (const [index, letter] of map.cells.entries()) {
    if (letter === BLANK || isTaken[index]) continue;
    const column = index % map.width;
    const row = Math.floor(index / map.width);
    const roll = (draw: number): number => randomAt(seed, column, row, draw);
    const { tiles, slabs, slab_share } = legend[letter];

    const slab =
      roll(DRAW.slab) < slab_share ? pickWeighted(Object.entries(slabs), roll(DRAW.slabName)) : undefined;
    const covered = slab === undefined ? undefined : cellsUnder(map, column, row, atlas.tiles[slab].w / cell);
    const fits = covered?.every((other) => map.cells[other] === letter && !isTaken[other]);
    if (fits) for (const other of covered ?? []) isTaken[other] = 1;

    const name = fits ? slab : pickWeighted(Object.entries(tiles), roll(DRAW.tileName));
    if (name !== undefined) placed.push({ name, x: column * cell, y: row * cell });
  }
  return placed;
}

function cellsUnder(map: FloorPlan["map"], column: number, row: number, side: number): number[] | undefined {
  if (column + side > map.width || row + side > map.height) return undefined;
  const cells = squaresIn({ x: column, y: row, width: side, height: side }, 1);
  return cells.map(({ x, y }) => y * map.width + x);
}
