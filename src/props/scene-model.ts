import type { Size } from "../pixels/geometry.ts";
import type { FloorPlan, PlacedTile } from "./scene-floor.ts";
import type { SceneFile, SceneGround } from "./scene-schema.ts";

/** A scene with its floor laid out and its `every` tables folded into the props. Plain data, sized in pixels. */
export interface Scene extends Omit<SceneFile, "version" | "seed" | "floor" | "every">, FloorPlan, Size {
  readonly tiles: readonly PlacedTile[];
  readonly puddles: SceneFile["floor"]["puddles"];
}

/** What the map has under a pixel, if anything. */
export function groundAt({ map, legend, cell }: FloorPlan, x: number, y: number): SceneGround | undefined {
  const column = Math.floor(x / cell);
  const row = Math.floor(y / cell);
  if (column < 0 || row < 0 || column >= map.width || row >= map.height) return undefined;
  return legend[map.cells[row * map.width + column]];
}
