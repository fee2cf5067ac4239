import type { Size } from "../geometry.ts";
import type { Region } from "./regions.ts";

/** A rule runs along this share of its region, and is at least this many times as long as it is thick. */
const COVERAGE = 0.9;
const SLENDERNESS = 24;
const SHORTEST = 64;

/**
 * Erases the frame or the dividing lines in a region from the mask, and says whether there were any. A straight
 * line might be a spear, so it must be one side of a closed frame, or run right across the picture.
 */
export function eraseRules(mask: Uint8Array, picture: Size, region: Region): boolean {
  const { width, height, indices } = region;
  if (Math.max(width, height) < SHORTEST) return false;
  const columnOf = (index: number): number => (index % picture.width) - region.x;
  const rowOf = (index: number): number => Math.floor(index / picture.width) - region.y;
  const rows = ruledLines(indices.map(rowOf), height, width);
  const columns = ruledLines(indices.map(columnOf), width, height);
  const spansAcross = width >= picture.width * COVERAGE;
  const spansDown = height >= picture.height * COVERAGE;

  const isFrame = isAtBothEnds(rows, height) && isAtBothEnds(columns, width);
  const ruledArea = rows.size * width + columns.size * height;
  const isLattice = (spansAcross || spansDown) && ruledArea >= indices.length * 0.7;
  const isFloor = spansAcross && rows.size > 0 && Math.min(...rows) >= height * 0.85;
  if (!isFrame && !isLattice && !isFloor) return false;
  for (const index of indices) {
    if (rows.has(rowOf(index)) || ((isFrame || isLattice) && columns.has(columnOf(index)))) mask[index] = 0;
  }
  return true;
}

function isAtBothEnds(lines: ReadonlySet<number>, count: number): boolean {
  const blur = 3;
  return Math.min(...lines) <= blur && Math.max(...lines) >= count - 1 - blur;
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
