import type { Box, Point, Size } from "../../../pixels/geometry.ts";
import { groundAt, type Scene } from "../../../props/scene-model.ts";

/** How far a pair of feet reaches from the point between them. */
const FEET = { x: 4, y: 2 };

/** Where a person can stand. */
export class Obstacles {
  private readonly size: Size;
  private readonly blocked: Uint8Array;

  constructor(scene: Scene, footprints: readonly Box[]) {
    const { width, height, cell } = scene;
    this.size = { width, height };
    this.blocked = new Uint8Array(width * height);
    // One cell past each side, so that a floor with no wall around it still has an edge.
    for (let y = -cell; y <= height; y += cell) {
      for (let x = -cell; x <= width; x += cell) {
        if (groundAt(scene, x, y)?.kind !== "floor") this.block({ x, y, width: cell, height: cell });
      }
    }
    for (const footprint of footprints) this.block(footprint);
  }

  isFree(x: number, y: number): boolean {
    return this.blocked[Math.round(y) * this.size.width + Math.round(x)] === 0;
  }

  /** How many pixels, up to `most`, can be walked along a heading of length 1. */
  clearance(from: Point, heading: Point, most: number): number {
    let distance = 0;
    while (
      distance < most &&
      this.isFree(from.x + heading.x * (distance + 1), from.y + heading.y * (distance + 1))
    )
      distance++;
    return distance;
  }

  /** The point itself, if it is free or if nowhere is. */
  nearestFree(point: Point): Point {
    if (this.isFree(point.x, point.y)) return point;
    let nearest = point;
    let least = Number.POSITIVE_INFINITY;
    for (let y = 0; y < this.size.height; y++) {
      for (let x = 0; x < this.size.width; x++) {
        const distance = (x - point.x) ** 2 + (y - point.y) ** 2;
        if (distance >= least || !this.isFree(x, y)) continue;
        nearest = { x, y };
        least = distance;
      }
    }
    return nearest;
  }

  private block(box: Box): void {
    const { width, height } = this.size;
    const left = Math.max(0, box.x - FEET.x);
    const right = Math.min(width, box.x + box.width + FEET.x);
    for (let y = Math.max(0, box.y - FEET.y); y < Math.min(height, box.y + box.height + FEET.y); y++)
      this.blocked.fill(1, y * width + left, y * width + Math.max(left, right));
  }
}
