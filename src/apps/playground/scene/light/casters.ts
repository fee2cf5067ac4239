import type { Box } from "../../../../pixels/geometry.ts";
import { groundAt, type Scene } from "../../../../props/scene-model.ts";
import { runsOfCells } from "../boxes.ts";
import type { PlacedProp } from "../prop.ts";

/** Something that never moves and stands in the way of light. The box is the ground under it. */
export interface Caster extends Box {
  readonly top: number;
  /**
   * For each column and each height from the ground up, how far the solid reaches in front of and behind the
   * box's middle. A wall has none, and fills its box.
   */
  readonly thickness?: Float32Array;
  readonly owner?: PlacedProp;
}

export const WALL_HEIGHT = 14;
const THINNEST = 1.5;

/** Gives a prop's own pixels a depth: as deep as they are wide, up to its base. A post stays a post. */
export function propCaster(prop: PlacedProp): Caster {
  const { color, origin, width } = prop.frames[0];
  const depth = Math.max(2 * THINNEST, prop.entry.base ?? 0);
  // The picture shows the top as well as the front, so the prop is less tall than it is drawn.
  const top = Math.max(1, Math.round(origin.y - depth / 2));
  const thickness = new Float32Array(width * top);
  for (let z = 0; z < top; z++) {
    const row = Math.min(color.height - 1, top - 1 - z);
    const isDrawn = (x: number): boolean => x < width && color.pixels[row * width + x] !== 0;
    for (let start = 0; start < width; start++) {
      let end = start;
      while (isDrawn(end)) end++;
      thickness.fill(
        Math.max(THINNEST, Math.min(depth, end - start) / 2),
        z * width + start,
        z * width + end,
      );
      start = end;
    }
  }
  return { x: prop.x - origin.x, y: prop.y - depth, width, height: depth, top, thickness, owner: prop };
}

/** A box for each row's run of wall cells. */
export function wallCasters(scene: Scene): Caster[] {
  const isWall = (x: number, y: number): boolean =>
    ["wall", "face"].includes(groundAt(scene, x, y)?.kind ?? "");
  return runsOfCells(scene, scene.cell, isWall).map((run) => ({ ...run, top: WALL_HEIGHT }));
}

/** From a point on the ground, toward a light. */
export interface Ray {
  x: number;
  y: number;
  /** A heading of length 1. */
  dx: number;
  dy: number;
  /** Pixels up for each pixel along. */
  rise: number;
  length: number;
}

/** How far along a ray it first meets a caster, or infinity. */
export function distanceToHit(caster: Caster, ray: Ray): number {
  const { x, y, width, height, top, thickness } = caster;
  const toLeft = (x - ray.x) / ray.dx;
  const toRight = (x + width - ray.x) / ray.dx;
  const toBack = (y - ray.y) / ray.dy;
  const toFront = (y + height - ray.y) / ray.dy;
  const enters = Math.max(0, Math.min(toLeft, toRight), Math.min(toBack, toFront));
  const leaves = Math.min(ray.length, top / ray.rise, Math.max(toLeft, toRight), Math.max(toBack, toFront));
  if (!thickness) return enters < leaves ? enters : Number.POSITIVE_INFINITY;

  const middle = y + height / 2;
  for (let along = enters + 0.25; along < leaves; along += 0.75) {
    const index = Math.floor(along * ray.rise) * width + Math.floor(ray.x + ray.dx * along - x);
    if (Math.abs(ray.y + ray.dy * along - middle) < thickness[index]) return along;
  }
  return Number.POSITIVE_INFINITY;
}
