// Tells standing and walking from everything else, by how the outlines change from frame to frame.
import { range } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { alphaOf } from "../../pixels/color.ts";
import { type Box, boundsOf } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Direction } from "../../template/facing.ts";

/** Some of an animation's frames, by their positions. */
export interface Passage {
  readonly motion: "idle" | "walk" | "action";
  readonly positions: readonly number[];
  /** An action that is upright and moves its feet, though its two halves are not alike. */
  readonly isLikeWalking?: boolean;
}

interface Shape extends Box {
  readonly area: number;
  /** `x` is in half pixels from the middle of the head, and `y` in pixels from its top. */
  has(x: number, y: number): boolean;
  colorAt(x: number, y: number): number;
}

/** Feet whose outline changes less than this share stand still. */
const STILL_FEET = 0.2;
const STILL_BODY = 0.2;
const WALKING_BODY = 0.35;
/** The two halves of a walk differ by less than this share of how much it moves. */
const EVEN_GAIT = 0.5;
const LONGEST_WALK = 16;

/** Cuts one animation, given in each of its facings, into standing, walking and whatever follows them. */
export function passagesOf(strips: readonly { direction: Direction; frames: readonly Image[] }[]): Passage[] {
  const shapes = strips.map(({ direction, frames }) => ({ direction, frames: frames.map(shapeOf) }));
  const length = Math.min(...strips.map(({ frames }) => frames.length));
  const straight = shapes.filter(({ direction }) => direction === "down" || direction === "up");
  const overAll = (measure: (frames: Shape[]) => number, some = shapes): number =>
    mean(some.map(({ frames }) => measure(frames)));

  const isStill = (one: number, other: number): boolean =>
    overAll((frames) => footChange(frames[one], frames[other])) < STILL_FEET &&
    overAll((frames) => change(frames[one], frames[other])) < STILL_BODY;
  const isUpright = (positions: readonly number[]): boolean =>
    positions.every(
      (at) =>
        overAll((frames) =>
          Math.abs(Math.log((frames[at].height || 1) / (frames[positions[0]].height || 1))),
        ) < 0.13,
    );
  /** Half a cycle later, the other foot is where this one was. */
  const isGait = (positions: readonly number[]): boolean => {
    const half = positions.length / 2;
    const later = (by: number, measure: (one: Shape, other: Shape) => number, some = shapes): number =>
      overAll(
        (frames) =>
          mean(
            positions.map((at, index) =>
              measure(frames[at], frames[positions[(index + by) % positions.length]]),
            ),
          ),
        some,
      );
    if (!isUpright(positions) || positions.every((at) => isStill(positions[0], at))) return false;
    if (straight.length > 0)
      return (
        later(half, (one, other) => change(one, other, -1), straight) <
        EVEN_GAIT * later(half, change, straight)
      );
    return half > 1 && later(half, change) < EVEN_GAIT * 1.4 * later(Math.floor(half / 2), change);
  };

  if (length === 3) {
    for (const positions of [
      [0, 1, 2, 1],
      [1, 0, 2, 0],
    ]) {
      if (isGait(positions))
        return [
          { motion: "idle", positions: [positions[1]] },
          { motion: "walk", positions },
        ];
    }
  }
  const passages: Passage[] = [];
  for (let start = 0; start < length; ) {
    const lengths = range(1, Math.min(LONGEST_WALK, length - start) >> 1).map((half) => 2 * half);
    const gaitFrom = (first: number): number[] | undefined =>
      lengths
        .map((each) => range(first, first + each - 1))
        .findLast((positions) => first + positions.length <= length && isGait(positions));
    const rest = range(start, length - 1);
    const moved = rest.findIndex((at) => !isStill(start, at));
    const still = moved < 0 ? rest : rest.slice(0, moved);
    const walk = gaitFrom(start);
    const next = start + still.length;
    // A walk's first frames may look like standing, so a walk that comes later has to be the longer.
    const later = gaitFrom(next);
    const isIdle =
      start === 0 && (moved < 0 || (later !== undefined && next + later.length > (walk?.length ?? 0)));
    const positions = isIdle ? still : walk;
    if (!positions || length - start - positions.length === 1) break;
    passages.push({ motion: isIdle ? "idle" : "walk", positions });
    start += positions.length;
  }
  const rest = range((passages.at(-1)?.positions.at(-1) ?? -1) + 1, length - 1);
  // A few frames before a short remainder are more likely the wind-up of one action.
  if (rest.length > 0 && (passages.length < 2 || rest.length < 3)) {
    const positions = range(0, length - 1);
    const steps = positions.some((at) => overAll((frames) => footChange(frames[0], frames[at])) > STILL_FEET);
    const keepsShape = positions.every(
      (at) => overAll((frames) => change(frames[0], frames[at])) < WALKING_BODY,
    );
    return [{ motion: "action", positions, isLikeWalking: steps && keepsShape && isUpright(positions) }];
  }
  return rest.length > 0 ? [...passages, { motion: "action", positions: rest }] : passages;
}

function shapeOf(cell: Image): Shape {
  const { width, height, pixels } = cell;
  const isOpaque = (index: number): boolean => alphaOf(pixels[index]) === 255;
  const bounds = boundsOf(cell, isOpaque) ?? { x: 0, y: 0, width: 0, height: 0 };
  const crown = boundsOf({ width, height: bounds.y + Math.ceil(bounds.height / 4) }, isOpaque) ?? bounds;
  const colorAt = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height && isOpaque(y * width + x) ? pixels[y * width + x] : 0;
  return {
    ...bounds,
    area: pixels.filter((_, index) => isOpaque(index)).length,
    colorAt,
    has: (x, y) => colorAt(Math.floor((2 * crown.x + crown.width + x) / 2), bounds.y + y) !== 0,
  };
}

/**
 * The share by which two outlines differ once their heads are brought together.
 * @param mirror −1 to take the second in a mirror.
 */
function change(one: Shape, other: Shape, mirror = 1): number {
  const reach = 2 * Math.max(one.width, other.width);
  let differing = 0;
  for (let y = 0; y < Math.max(one.height, other.height); y++) {
    for (let x = -reach + 0.5; x < reach; x++)
      differing += Number(one.has(x, y) !== other.has(mirror * x, y));
  }
  return differing / (one.area + other.area || 1);
}

/** The share by which the lowest rows differ where they stand. */
function footChange(one: Shape, other: Shape): number {
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  let [drawn, differing] = [0, 0];
  for (let y = bottom - Math.max(1, Math.round(one.height / 12)); y < bottom; y++) {
    for (let x = Math.min(one.x, other.x); x < Math.max(one.x + one.width, other.x + other.width); x++) {
      const [mine, theirs] = [one.colorAt(x, y), other.colorAt(x, y)];
      drawn += Number(mine !== 0 || theirs !== 0);
      differing += Number((mine === 0) !== (theirs === 0));
    }
  }
  return differing / (drawn || 1);
}
