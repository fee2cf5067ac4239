import { type Box, clamp } from "../pixels/geometry.ts";

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Visits the pixels of `area` that are in `box`, each with its index there. */
export function forEachPixel(
  area: Box,
  box: Box,
  visit: (x: number, y: number, index: number) => void,
): void {
  const left = clamp(Math.floor(area.x), box.x, box.x + box.width);
  const right = clamp(Math.ceil(area.x + area.width), box.x, box.x + box.width);
  const bottom = Math.min(Math.ceil(area.y + area.height), box.y + box.height);
  for (let y = Math.max(Math.floor(area.y), box.y); y < bottom; y++) {
    for (let x = left; x < right; x++) visit(x, y, (y - box.y) * box.width + x - box.x);
  }
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
