import { lineBetween, type Point, type Size } from "../../pixels/geometry.ts";
import { cellOnSlopes, type RegionAt } from "../../pixels/slopes.ts";
import { cellAt, drawnCellsOf, type Stamp } from "../../pixels/stamp.ts";
import { Tone } from "../../template/tone.ts";
import type { GearColor } from "../scope.ts";

/** At twice the size, pixels lie exactly on slopes of 45°. Nudged, all of those along one fall to the same side. */
const TIE_BREAK = 0.001;

/**
 * A drawing at a larger size, with its top left at 0, 0. Its shape is enlarged first, then its materials within
 * that shape and their tones within those, so that no detail can dent the edge of what it lies on.
 */
export function enlarged(stamp: Stamp, { width, height }: Size, colors: readonly GearColor[]): Stamp {
  const toneAt: RegionAt = (x, y) => colors[cellAt(stamp, x, y) - 1]?.brush[Tone.base] ?? -1;
  const materials = colors.map(({ ramp }) => colors.findIndex((other) => other.ramp === ramp));
  const materialAt: RegionAt = (x, y) => materials[cellAt(stamp, x, y) - 1] ?? -1;
  const shapeAt: RegionAt = (x, y) => Math.sign(cellAt(stamp, x, y));

  const sources = Array.from({ length: width * height }, (_, index) => {
    const point = {
      x: (((index % width) + 0.5) * stamp.width) / width,
      y: ((Math.floor(index / width) + 0.5) * stamp.height) / height + TIE_BREAK,
    };
    const inShape = cellOnSlopes(shapeAt, point);
    if (shapeAt(inShape.x, inShape.y) === 0) return inShape;
    const onMaterial = cellOnSlopes(materialAt, point);
    const found = shapeAt(onMaterial.x, onMaterial.y) === 0 ? inShape : onMaterial;
    const inTone = cellOnSlopes(toneAt, point);
    return materialAt(inTone.x, inTone.y) === materialAt(found.x, found.y) ? inTone : found;
  });

  // A glint or a crease of one pixel stays one pixel: the broader tone beside it takes the rest.
  const cells = Uint16Array.from(sources, ({ x, y }, index) => {
    const isLine = (dx: number, dy: number): boolean =>
      toneAt(x - dx, y - dy) !== toneAt(x, y) && toneAt(x + dx, y + dy) !== toneAt(x, y);
    const [dx, dy] = isLine(1, 0) ? [1, 0] : [0, 1];
    const side = [1, -1].find(
      (step) =>
        materialAt(x + step * dx, y + step * dy) === materialAt(x, y) &&
        toneAt(x + step * dx, y + step * dy) === toneAt(x + 2 * step * dx, y + 2 * step * dy),
    );
    if (side === undefined || !isLine(dx, dy)) return cellAt(stamp, x, y);
    const column = (index % width) - side * dx;
    const before = column >= 0 && column < width ? sources[index - side * (dx + dy * width)] : undefined;
    const isSpare = before !== undefined && toneAt(before.x, before.y) === toneAt(x, y);
    return isSpare ? cellAt(stamp, x + side * dx, y + side * dy) : cellAt(stamp, x, y);
  });
  const grown = { x: 0, y: 0, width, height, cells };
  joinCorners(stamp, grown);
  return grown;
}

/** Cells that touch only at a corner are a fine line, which sampling may have broken. */
function joinCorners(stamp: Stamp, { width, height, cells }: Stamp): void {
  const middleOf = (x: number, y: number): Point => ({
    x: Math.floor(((x + 0.5) * width) / stamp.width),
    y: Math.floor(((y + 0.5) * height) / stamp.height),
  });
  for (const { x, y, cell } of drawnCellsOf({ ...stamp, x: 0, y: 0 })) {
    for (const side of [-1, 1]) {
      if (!cellAt(stamp, x + side, y + 1) || cellAt(stamp, x + side, y) || cellAt(stamp, x, y + 1)) continue;
      for (const point of lineBetween(middleOf(x, y), middleOf(x + side, y + 1)))
        cells[point.y * width + point.x] ||= cell;
    }
  }
}
