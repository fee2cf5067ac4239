import { colorAt } from "../image.ts";
import { perceivedDistance } from "../oklab.ts";
import { AROUND, type Flaw, PixelRole, pixelsWhere, type RoleImage, roleAt } from "./drawing.ts";

/** A lone pixel where several colours meet is anti-aliasing or a detail. It is a stray amid this many of one. */
const FLAT_NEIGHBOURS = 7;
/** In Oklab. A fainter pixel reads as texture. */
const VISIBLE_CONTRAST = 0.07;

/** Pixels with no neighbour of their colour, in an area that is otherwise flat. */
export function findOrphans(drawing: RoleImage): Flaw[] {
  const { part = drawing.form } = drawing;
  const isOrphan = (x: number, y: number, role: number): boolean => {
    const color = colorAt(drawing, x, y);
    if (role === PixelRole.accent || role === PixelRole.effect) return false;
    for (const step of AROUND) if (colorAt(drawing, x + step[0], y + step[1]) === color) return false;
    // A lone pixel of another part is that part peeking out, not a stray.
    const partAt = (dx: number, dy: number): number => part[(y + dy) * drawing.width + x + dx];
    if (AROUND.every(([dx, dy]) => partAt(dx, dy) !== partAt(0, 0))) return false;
    const fills = AROUND.filter(([dx, dy]) => roleAt(drawing, x + dx, y + dy) === PixelRole.fill);
    const colors = fills.map(([dx, dy]) => colorAt(drawing, x + dx, y + dy));
    const ground = colors.find((one) => colors.filter((other) => other === one).length >= FLAT_NEIGHBOURS);
    return ground !== undefined && perceivedDistance(color, ground) > VISIBLE_CONTRAST;
  };
  return pixelsWhere(drawing, isOrphan).map((point) => ({
    ...point,
    kind: "orphan",
    message: "no neighbour has its colour",
  }));
}
