import { type Box, clamp, type Size } from "../../../pixels/geometry.ts";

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

/** Empty if the boxes do not overlap. */
export function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

/** A box for each row's unbroken run of the cells that pass a test, which is given a cell's top left corner. */
export function runsOfCells(size: Size, cell: number, test: (x: number, y: number) => boolean): Box[] {
  const runs: Box[] = [];
  for (let y = 0; y < size.height; y += cell) {
    for (let start = 0; start < size.width; start += cell) {
      let end = start;
      while (end < size.width && test(end, y)) end += cell;
      if (end > start) runs.push({ x: start, y, width: end - start, height: cell });
      start = end;
    }
  }
  return runs;
}
