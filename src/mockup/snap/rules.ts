import type { Rgba } from "../../pixels/color.ts";
import { medianColor } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Region } from "../../pixels/regions.ts";
import { mixtureOf } from "./measures.ts";

/** A rule runs along this share of its region, and is at least this many times as long as it is thick. */
const COVERAGE = 0.75;
const SLENDERNESS = 24;
const SHORTEST = 64;
const SPANNING = 0.9;
/** How far a rounded corner reaches, as a share of its box's shorter side. */
const CORNER = 0.12;

/**
 * Erases the frame, floor or dividing lines in a region from the mask, and says whether there were any. A
 * straight line might be a spear, so it must be one side of a closed frame, or run right across the picture.
 */
export function eraseRules(mask: Uint8Array, picture: Image, region: Region, backdrop: Rgba): boolean {
  const { width, height, indices } = region;
  if (Math.max(width, height) < SHORTEST) return false;
  const columnOf = (index: number): number => (index % picture.width) - region.x;
  const rowOf = (index: number): number => Math.floor(index / picture.width) - region.y;
  const rows = ruledLines(indices.map(rowOf), height, width);
  const columns = ruledLines(indices.map(columnOf), width, height);
  const spansAcross = width >= picture.width * SPANNING;
  const spansDown = height >= picture.height * SPANNING;

  const isFrame = isAtBothEnds(rows, height) && isAtBothEnds(columns, width);
  const ruledArea = rows.size * width + columns.size * height;
  const isLattice = (spansAcross || spansDown) && ruledArea >= indices.length * 0.7;
  if (isFrame || isLattice) {
    for (const index of indices) if (rows.has(rowOf(index)) || columns.has(columnOf(index))) mask[index] = 0;
    if (isFrame) eraseCorners(mask, picture.width, region);
    return true;
  }

  const isFloor = spansAcross && width > height * 1.5 && rows.size > 0 && Math.min(...rows) >= height * 0.8;
  if (!isFloor) return false;
  // Feet may stand in the floor rather than on it, so only what has its colour goes.
  const floor = [...indices].filter((index) => rows.has(rowOf(index)));
  const color = medianColor(floor.map((index) => picture.pixels[index]));
  for (const index of floor) {
    const { share, error } = mixtureOf(picture.pixels[index], backdrop || color, color);
    if (share < 1.3 && error < 48) mask[index] = 0;
  }
  return true;
}

/** Erases the corners of a box, where what is left of a rounded border lies. */
export function eraseCorners(mask: Uint8Array, maskWidth: number, { x, y, width, height }: Box): void {
  const reach = Math.round(Math.min(width, height) * CORNER);
  for (let inward = 0; inward < reach; inward++) {
    for (const row of [y + inward, y + height - 1 - inward]) {
      const start = row * maskWidth + x;
      mask.fill(0, start, start + reach - inward);
      mask.fill(0, start + width - reach + inward, start + width);
    }
  }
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
