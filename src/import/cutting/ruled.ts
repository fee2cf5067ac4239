import type { Rgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import type { CellGrid } from "../../template/source-sheet.ts";
import { SMALLEST_CELL } from "./pitches.ts";

/** The grid that lines or margins of one colour mark out round cells of another, if they are regular. */
export function ruledGridOf(original: Image, background: readonly Rgba[]): CellGrid | undefined {
  if (background.length === 0) return undefined;
  const { width, height, pixels } = original;
  const grounds = [...background, 0];
  for (const inside of grounds) {
    const outside = grounds.filter((color) => color !== inside);
    const [columns, rows] = [new Uint8Array(width), new Uint8Array(height)];
    let hasInside = false;
    for (let index = 0; index < pixels.length; index++) {
      if (outside.includes(pixels[index])) continue;
      hasInside ||= pixels[index] === inside;
      columns[index % width] = 1;
      rows[Math.floor(index / width)] = 1;
    }
    const [x, y] = [columns, rows].map(evenBandsOf);
    if (!hasInside || !x || !y || (x.cell === width && y.cell === height)) continue;
    return { cell: [x.cell, y.cell], offset: [x.offset, y.offset], spacing: [x.spacing, y.spacing] };
  }
  return undefined;
}

function evenBandsOf(isInside: Uint8Array): { cell: number; offset: number; spacing: number } | undefined {
  const starts = [...isInside.keys()].filter((at) => isInside[at] && !isInside[at - 1]);
  const ends = [...isInside.keys()].filter((at) => isInside[at] && !isInside[at + 1]);
  const cell = ends[0] - starts[0] + 1;
  const pitch =
    starts.length > 1 ? Math.min(...starts.slice(1).map((start, at) => start - starts[at])) : cell;
  const isEven = starts.every(
    (start, at) => ends[at] - start + 1 === cell && (start - starts[0]) % pitch === 0,
  );
  return cell >= SMALLEST_CELL && isEven ? { cell, offset: starts[0], spacing: pitch - cell } : undefined;
}
