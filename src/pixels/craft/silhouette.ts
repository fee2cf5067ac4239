import type { Point } from "../geometry.ts";
import { boxOf, pointIn } from "../geometry.ts";
import { colorAt } from "../image.ts";
import { lightnessOf } from "../oklab.ts";
import { regionsOf } from "../regions.ts";
import { DIAGONALS, edgePixelsOf, type Flaw, PixelRole, type RoleImage, roleAt, SIDES } from "./drawing.ts";

/** Artists often leave the underside of the feet open, within this many rows of the figure's lowest. */
const SOLE_ROWS = 5;
/** In Oklab: a shade this dark can stand in for the outline. */
const OUTLINE_LIGHTNESS = 0.55;
/** A few square corners on one form are fists and heels. */
const SQUARE_CORNERS = 4;

const isFill = (role: number): boolean => role === PixelRole.fill || role === PixelRole.accent;

/** Every piece of the figure but the largest. An effect may join pieces, and may float. */
export function findLoosePieces(drawing: RoleImage): Flaw[] {
  const pieces = regionsOf(drawing.role, drawing, true).flatMap(({ indices }) => {
    const first = indices.sort().find((index) => drawing.role[index] !== PixelRole.effect);
    return first === undefined ? [] : { first, size: indices.length };
  });
  const loose = pieces.sort((a, b) => b.size - a.size || a.first - b.first).slice(1);
  return loose.map(({ first, size }) => ({
    ...pointIn(boxOf(drawing), first),
    kind: "loose piece",
    message: `${size} px are not joined to the figure`,
  }));
}

/** Fill on the cell's edge has lost at least its outline. */
export function findClipping(drawing: RoleImage): Flaw[] {
  const { width, height, standsOnEdge } = drawing;
  const isOnTheEdge = (x: number, y: number): boolean =>
    x === 0 || x === width - 1 || y === 0 || (y === height - 1 && !standsOnEdge);
  const cut = edgePixelsOf(drawing).filter(({ x, y }) => isOnTheEdge(x, y) && isFill(roleAt(drawing, x, y)));
  return cut.map((point) => ({ ...point, kind: "clipping", message: "the cell's edge cuts the figure" }));
}

export function findOpenOutline(drawing: RoleImage): Flaw[] {
  const { width, height } = drawing;
  const lowestRow = Math.floor(
    drawing.role.findLastIndex((role) => role === PixelRole.ink || isFill(role)) / width,
  );
  const isBackground = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && roleAt(drawing, x, y) === PixelRole.empty;
  const isOpen = (x: number, y: number): boolean =>
    SIDES.some(
      (step) => isBackground(x + step[0], y + step[1]) && (step[1] < 1 || y <= lowestRow - SOLE_ROWS),
    );
  const isLight = (x: number, y: number): boolean => lightnessOf(colorAt(drawing, x, y)) > OUTLINE_LIGHTNESS;
  const open = edgePixelsOf(drawing).filter(
    ({ x, y }) => isFill(roleAt(drawing, x, y)) && isOpen(x, y) && isLight(x, y),
  );
  return open.map((point) => ({ ...point, kind: "open outline", message: "fill touches the background" }));
}

/**
 * Outer corner pixels that the outline does not need, where they make a staircase or are many.
 * Where the outlines of two forms meet, each needs its own.
 */
export function findDoubledOutline(drawing: RoleImage): Flaw[] {
  const is = (role: number, x: number, y: number): boolean => roleAt(drawing, x, y) === role;
  const formAt = (x: number, y: number): number => drawing.form[y * drawing.width + x];
  const isSpareCorner = (x: number, y: number, dx: number, dy: number): boolean =>
    is(PixelRole.ink, x + dx, y) &&
    is(PixelRole.ink, x, y + dy) &&
    is(PixelRole.empty, x - dx, y) &&
    is(PixelRole.empty, x, y - dy) &&
    isFill(roleAt(drawing, x + dx, y + dy)) &&
    [formAt(x + dx, y), formAt(x, y + dy), formAt(x + dx, y + dy)].every((form) => form === formAt(x, y));
  const corners = edgePixelsOf(drawing).filter(
    ({ x, y }) => is(PixelRole.ink, x, y) && DIAGONALS.some((step) => isSpareCorner(x, y, step[0], step[1])),
  );
  const doubled = corners.filter(({ x, y }) => {
    const ofForm = corners.filter((other) => formAt(other.x, other.y) === formAt(x, y));
    const isNextStair = (other: Point): boolean => Math.abs(other.x - x) === 1 && Math.abs(other.y - y) === 1;
    return ofForm.length > SQUARE_CORNERS || ofForm.some(isNextStair);
  });
  const message = "the outline is closed without this corner";
  return doubled.map((point) => ({ ...point, kind: "doubled outline", message }));
}
