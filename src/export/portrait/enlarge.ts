import { type Point, pointIn, type Size } from "../../pixels/geometry.ts";
import { lightnessOf } from "../../pixels/oklab.ts";
import { cellAt, type Stamp } from "../../pixels/stamp.ts";
import { enlarged } from "../../skin/gear/enlarge.ts";
import type { Material } from "../../skin/materials.ts";
import { asGearColors } from "../icons/drawing.ts";

/** In Oklab: a pixel at the edge that is this dark is an outline. */
const INK_LIGHTNESS = 0.34;
const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * A finished drawing at a larger size, with clean slopes and an outline that is still one pixel wide.
 * Its cells are positions in `materials`.
 */
export function enlargedDrawing(stamp: Stamp, size: Size, materials: readonly Material[]): Stamp {
  const isDark = materials.map(({ color }, at) => at > 0 && lightnessOf(color) < INK_LIGHTNESS);
  const around = (own: Stamp, { x, y }: Point, steps: readonly number[][]): number[] =>
    steps.map(([dx, dy]) => cellAt(own, x + dx, y + dy));
  const placeOf = (own: Stamp, index: number): Point => pointIn({ ...own, x: 0, y: 0 }, index);
  const isAtTheEdge = (own: Stamp, index: number): boolean =>
    own.cells[index] !== 0 && around(own, placeOf(own, index), SIDES).includes(0);

  // The fill spreads under the outline, which is drawn again afterwards.
  const inks = {
    ...stamp,
    cells: stamp.cells.map((cell, at) => (isDark[cell] && isAtTheEdge(stamp, at) ? cell : 0)),
  };
  const fill = { ...stamp, cells: stamp.cells.map((cell, at) => (inks.cells[at] ? 0 : cell)) };
  const cells = stamp.cells.map(
    (cell, at) =>
      (inks.cells[at] && around(fill, placeOf(stamp, at), [...SIDES, ...CORNERS]).find(Boolean)) || cell,
  );
  const grown = enlarged({ ...stamp, cells }, size, asGearColors(materials));
  return {
    ...grown,
    cells: grown.cells.map((cell, at) => {
      if (!isAtTheEdge(grown, at)) return cell;
      const { x, y } = placeOf(grown, at);
      const from = {
        x: Math.floor(((x + 0.5) * stamp.width) / size.width),
        y: Math.floor(((y + 0.5) * stamp.height) / size.height),
      };
      const isOnASlope = cellAt(stamp, from.x, from.y) === 0;
      return (isOnASlope ? around(inks, from, SIDES).find(Boolean) : cellAt(inks, from.x, from.y)) || cell;
    }),
  };
}
