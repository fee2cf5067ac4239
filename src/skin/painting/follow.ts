import { cheapest } from "../../base/lists.ts";
import { boxAround, clamp, distance, movedBy, type Point, stepBetween } from "../../pixels/geometry.ts";
import type { PartPlace } from "../../recipe/painting/model.ts";
import { holderOf } from "../gear/grip.ts";
import { type PartMap, partPixelsOf, placeIn } from "./part-map.ts";
import { piecesOf } from "./pieces.ts";
import { SHORTEST_BONE } from "./places.ts";

type Bone = readonly [root: Point, tip: Point];

const DOWN: Point = { x: 0, y: 1 };

/**
 * Moves pixels that were drawn on a frame as it was then to where their parts are now. All are counted from the
 * pivot, and keep their order. Those whose part is gone are left out.
 * @example followCells(strokes, savedMap, partMapOf(outfit, generated))
 */
export function followCells<T extends Point>(cells: readonly T[], then: PartMap, now: PartMap): T[] {
  const steps = new Map<T, Point>();
  for (const piece of piecesOf(cells, partPixelsOf(then))) {
    const from = placeIn(then, piece.part);
    const to = placeIn(now, piece.part) ?? placeIn(now, holderOf(piece.part ?? ""));
    const step = from && to && stepOfPiece(piece.cells, from, to);
    if (step) for (const cell of piece.cells) steps.set(cell, step);
  }
  return cells.flatMap((cell) => (steps.has(cell) ? movedBy(cell, steps.get(cell) as Point) : []));
}

/** The whole pixels by which a drawing moves when its part does. It moves as one, so that it keeps its shape. */
export function stepOfPiece(cells: readonly Point[], then: PartPlace, now: PartPlace): Point {
  const { x, y, width, height } = boxAround(cells);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const step = stepBetween(middle, follower(then, now)(middle));
  // Halves go toward no move, so that the figure's two sides move alike.
  const whole = (pixels: number): number => Math.sign(pixels) * Math.ceil(Math.abs(pixels) - 0.501) + 0;
  return { x: whole(step.x), y: whole(step.y) };
}

/** A point on a part keeps its share of the way along and across. One beyond it keeps its distance from the edge. */
export function follower(then: PartPlace, now: PartPlace): (point: Point) => Point {
  // A lone joint stands for the first of several, as an empty hand does for the grip of what it held.
  const isPoint = Math.min(then.joints.length, now.joints.length) === 1;
  const isAlike = then.joints.length === now.joints.length;
  const [bonesThen, bonesNow] = [then, now].map(({ joints }) =>
    bonesOf(isPoint ? [joints[0]] : joints, isAlike),
  );
  const pairs = bonesThen.map((bone, at) => {
    const isEndOn = [bone, bonesNow[at]].some((one) => distance(...one) < SHORTEST_BONE);
    return { bone, from: axisOf(bone, isEndOn), to: axisOf(bonesNow[at], isEndOn) };
  });
  return (point) => {
    const { from, to } = cheapest(pairs, ({ bone }) => distanceFrom(bone, point));
    const { x, y } = stepBetween(from.middle, point);
    const along = resized(x * from.way.x + y * from.way.y, from.length, to.length);
    const across = resized(x * from.way.y - y * from.way.x, then.width, now.width);
    return {
      x: to.middle.x + along * to.way.x + across * to.way.y,
      y: to.middle.y + along * to.way.y - across * to.way.x,
    };
  };
}

function axisOf([root, tip]: Bone, isEndOn: boolean): { middle: Point; length: number; way: Point } {
  const length = isEndOn ? 0 : distance(root, tip);
  const way = isEndOn ? DOWN : { x: (tip.x - root.x) / length, y: (tip.y - root.y) / length };
  return { middle: { x: (root.x + tip.x) / 2, y: (root.y + tip.y) / 2 }, length, way };
}

function resized(offset: number, size = 0, newSize = size): number {
  return size === 0 ? offset : offset + clamp(offset / size, -0.5, 0.5) * (newSize - size);
}

/** From joint to joint, or else only from the first to the last. */
function bonesOf(joints: PartPlace["joints"], isJointed: boolean): Bone[] {
  const points = joints.map(([x, y]) => ({ x, y }));
  if (!isJointed || points.length === 1) return [[points[0], points[points.length - 1]]];
  return points.slice(1).map((tip, at) => [points[at], tip]);
}

function distanceFrom([root, tip]: Bone, point: Point): number {
  const [bone, offset] = [stepBetween(root, tip), stepBetween(root, point)];
  const share = clamp((offset.x * bone.x + offset.y * bone.y) / (distance(root, tip) ** 2 || 1), 0, 1);
  return distance(offset, { x: bone.x * share, y: bone.y * share });
}
