import type { Size } from "../geometry.ts";
import type { Region } from "./regions.ts";

/** A rule runs along this share of its region, and is at least this many times as long as it is thick. */
const COVERAGE = 0.9;
const SLENDERNESS = 24;
const SHORTEST = 64;

/**
 * Erases the frame or the dividing lines in a region from the mask, and says whether there were any. One
 * straight line might be a spear, so it takes lines both across and down, or one that spans the picture.
 */
export function eraseRules(mask: Uint8Array, picture: Size, region: Region): boolean {
  if (Math.max(region.width, region.height) < SHORTEST) return false;
  const columnOf = (index: number): number => (index % picture.width) - region.x;
  const rowOf = (index: number): number => Math.floor(index / picture.width) - region.y;
  const rows = ruledLines(region.indices.map(rowOf), region.height, region.width);
  const columns = ruledLines(region.indices.map(columnOf), region.width, region.height);
  const isFrame =
    rows.size > 0 && columns.size > 0 && region.indices.length < region.width * region.height * 0.7;
  const isFloor =
    rows.size > 0 && region.width >= picture.width * COVERAGE && region.width > region.height * 2;
  const isDivider = columns.size > 0 && region.height > region.width * SLENDERNESS;
  if (!isFrame && !isFloor && !isDivider) return false;
  for (const index of region.indices) {
    if (rows.has(rowOf(index)) || ((isFrame || isDivider) && columns.has(columnOf(index)))) mask[index] = 0;
  }
  return true;
}

/** Of `count` rows or columns, those in thin, full bands, given the one that each pixel lies on. */
function ruledLines(lineOfPixel: Int32Array, count: number, length: number): Set<number> {
  const filled = new Int32Array(count + 1);
  for (const line of lineOfPixel) filled[line]++;
  const ruled = new Set<number>();
  let start = 0;
  for (let line = 0; line <= count; line++) {
    if (filled[line] >= length * COVERAGE) continue;
    if (line > start && (line - start) * SLENDERNESS <= length) {
      // A blurred rule has ragged lines beside it.
      const first = filled[start - 1] > length / 2 ? start - 1 : start;
      const last = filled[line] > length / 2 ? line : line - 1;
      for (let own = first; own <= last; own++) ruled.add(own);
    }
    start = line + 1;
  }
  return ruled;
}
