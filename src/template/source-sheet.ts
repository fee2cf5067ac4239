import type { Rgba } from "../pixels/color.ts";
import type { Box, Size } from "../pixels/geometry.ts";
import { type ColorRole, featureOfRole, toneOfRole } from "./tone.ts";

/** How a sheet is cut into cells, in pixels. */
export interface CellGrid {
  readonly cell: readonly [width: number, height: number];
  readonly offset: readonly [x: number, y: number];
  readonly spacing: readonly [x: number, y: number];
}

/** How many whole cells fit across and down a sheet. */
export function cellCount(
  sheet: Size,
  { cell, offset, spacing }: CellGrid,
): { columns: number; rows: number } {
  const fitting = (extent: number, axis: 0 | 1): number =>
    Math.max(0, Math.floor((extent - offset[axis] + spacing[axis]) / (cell[axis] + spacing[axis])));
  return { columns: fitting(sheet.width, 0), rows: fitting(sheet.height, 1) };
}

/** The cell of a frame number, counted in reading order from 0, or undefined if the sheet ends before it. */
export function cellBox(sheet: Size, grid: CellGrid, number: number): Box | undefined {
  const { columns, rows } = cellCount(sheet, grid);
  if (number >= columns * rows) return undefined;
  const { cell, offset, spacing } = grid;
  const x = offset[0] + (number % columns) * (cell[0] + spacing[0]);
  const y = offset[1] + Math.floor(number / columns) * (cell[1] + spacing[1]);
  return { x, y, width: cell[0], height: cell[1] };
}

/** The tone and feature planes of an artist's pixels. `roleOf` is asked about every drawn one. */
export function shadePixels(
  drawn: Uint32Array,
  roleOf: (color: Rgba) => ColorRole,
): { tone: Uint8Array; feature: Uint8Array } {
  const tone = new Uint8Array(drawn.length);
  const feature = new Uint8Array(drawn.length);
  for (let index = 0; index < drawn.length; index++) {
    if (drawn[index] === 0) continue;
    const role = roleOf(drawn[index]);
    tone[index] = toneOfRole(role);
    feature[index] = featureOfRole(role);
  }
  return { tone, feature };
}
