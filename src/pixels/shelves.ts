import type { Point, Size } from "./geometry.ts";

/** Lays boxes out in the order given, left to right on shelves of a usual width, or of the widest box's. */
export function packOnShelves(
  boxes: readonly Size[],
  usualWidth: number,
  gap: number,
): { size: Size; corners: Point[] } {
  const width = boxes.reduce((widest, box) => Math.max(widest, box.width), usualWidth);
  let x = 0;
  let y = 0;
  let height = 1;
  const corners = boxes.map((box) => {
    if (x + box.width > width) [x, y] = [0, height + gap];
    const corner = { x, y };
    x += box.width + gap;
    height = Math.max(height, y + box.height);
    return corner;
  });
  return { size: { width, height }, corners };
}

/** The same with the tallest box first. The corners are in the order given. */
export function packTallestFirst(
  boxes: readonly Size[],
  usualWidth: number,
  gap: number,
): { size: Size; corners: Point[] } {
  const sorted = boxes.toSorted((a, b) => b.height - a.height);
  const { size, corners } = packOnShelves(sorted, usualWidth, gap);
  const ranks = new Map(sorted.map((box, rank) => [box, rank]));
  return { size, corners: boxes.map((box) => corners[ranks.get(box) ?? 0]) };
}
