import { ORIGIN, sidesOf } from "../../pixels/geometry.ts";
import { cellAt, type DrawnCell, drawnCellsOf, stampOfCells } from "../../pixels/stamp.ts";
import type { Outfit } from "../../skin/compile.ts";
import { resized } from "../../skin/gear/resize.ts";
import { ICON_ROOM } from "../../template/icon.ts";
import { asGearColors, type Drawing, longestSide } from "./drawing.ts";

/** A drawing this long fills the square well enough, and keeps its pixels. */
const LONG_ENOUGH = 22;
/** What a shorter one is enlarged to, unless a whole number of times makes it long enough. */
const ENLARGED = 28;
const MOST_TIMES = 4;

/** The drawing at a size that fills an icon. */
export function fitted(drawing: Drawing, { materials }: Outfit, longEnough = LONG_ENOUGH): Drawing {
  const colors = asGearColors(materials.list);
  const scaled = (scale: number): Drawing =>
    stampOfCells(drawnCellsOf(resized({ ...drawing, ...ORIGIN }, scale, colors)));
  const side = longestSide(drawing);
  // A drawing with a middle line keeps one, so it must come to an odd length.
  if (side > ICON_ROOM) return scaled((ICON_ROOM - Math.max(drawing.width % 2, drawing.height % 2)) / side);
  if (side >= longEnough) return drawing;
  const times = Math.min(MOST_TIMES, Math.floor(ICON_ROOM / side));
  return scaled(times * side >= longEnough || times === MOST_TIMES ? times : ENLARGED / side);
}

/** Without the single cells that stand on a straight edge, which an outline would turn into warts. */
export function withoutBumps(drawing: Drawing): Drawing {
  const isBump = ({ x, y }: DrawnCell): boolean => {
    const [root, ...others] = sidesOf(x, y).filter((side) => cellAt(drawing, side.x, side.y));
    if (!root || others.length > 0) return false;
    return [-2, -1, 1, 2].every((step) =>
      cellAt(drawing, root.x + step * (root.y - y), root.y + step * (root.x - x)),
    );
  };
  return stampOfCells(drawnCellsOf({ ...drawing, ...ORIGIN }).filter((cell) => !isBump(cell)));
}
