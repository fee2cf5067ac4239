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
