import { LIMITS } from "../base/limits.ts";
import { InputError, type Place } from "../base/problem.ts";
import { type Box, type Point, type Size, unionOf } from "../pixels/geometry.ts";
import { SOLE_OUTLINE } from "./draw/canvas.ts";

export interface RigCell extends Size {
  readonly pivot: Point;
}

interface SmallestCell {
  readonly cell: readonly [number, number];
  readonly pivot: readonly [number, number];
}

/** The room that one pose file's frames take. */
export interface Need {
  readonly place: Place;
  readonly extent: Box;
}

/**
 * The smallest cell, grown if any frame needs more room. It grows to both sides alike.
 * @throws InputError at the first pose file that takes it past the limits.
 */
export function cellAround(
  needs: readonly Need[],
  { cell, pivot }: SmallestCell,
  frameCount: number,
): RigCell {
  let room: Box = { x: -pivot[0], y: SOLE_OUTLINE - pivot[1], width: cell[0], height: cell[1] };
  let wider = 0;
  for (const { place, extent } of needs) {
    room = unionOf(room, extent);
    wider = Math.max(-room.x - pivot[0], room.x + room.width + pivot[0] - cell[0]);
    checkLimits(cell[0] + 2 * wider, room.height, frameCount, place);
  }
  return {
    width: cell[0] + 2 * wider,
    height: room.height,
    pivot: { x: pivot[0] + wider, y: SOLE_OUTLINE - room.y },
  };
}

function checkLimits(width: number, height: number, frameCount: number, place: Place): void {
  if (Math.max(width, height) <= LIMITS.cellSide && width * height * frameCount <= LIMITS.imagePixels) return;
  const limits = `${LIMITS.cellSide} pixels a side and ${LIMITS.imagePixels / 1_000_000} megapixels in all`;
  const message = `these poses need ${frameCount} cells of ${width}×${height}, past the limits of ${limits}`;
  throw new InputError({ ...place, message: `${message}; shorten their reaches or the build's limbs` });
}
