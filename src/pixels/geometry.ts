/** x runs right and y down. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export const ORIGIN: Point = { x: 0, y: 0 };
export const ONE_PIXEL: Box = { x: 0, y: 0, width: 1, height: 1 };

/** The whole of a picture or a cell. */
export function boxOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** The steps to a pixel's eight neighbours, in reading order. */
export const NEIGHBOR_STEPS: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export function movedBy<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

/** The step that leads from one point to another. */
export function stepBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** For sets and maps of pixels. */
export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

/** One for each place: the last that is there. */
export function onePerPlace<T extends Point>(points: readonly T[]): T[] {
  return [...new Map(points.map((point) => [keyOf(point), point])).values()];
}

/** The pixels of a straight line, with both of its ends. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** The pixels that are at most `within` across and down from any of some pixels, each once. */
export function pointsAround(points: readonly Point[], within: number): Point[] {
  const around = new Map<string, Point>();
  for (const point of points) {
    for (let y = point.y - within; y <= point.y + within; y++)
      for (let x = point.x - within; x <= point.x + within; x++) around.set(keyOf({ x, y }), { x, y });
  }
  return [...around.values()];
}

/** The pixels to the left, to the right, above and below. */
export function sidesOf(x: number, y: number): Point[] {
  return [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
}

/** Rounds halves to the even neighbour (15.5 → 16, 14.5 → 14), as the recipe language specifies. */
export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

/** The smallest box around the row-major indices that pass `test`, if any does. */
export function boundsOf({ width, height }: Size, test: (index: number) => boolean): Box | undefined {
  let left = width;
  let right = -1;
  let top = height;
  let bottom = -1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!test(y * width + x)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function unionOf(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

export function isInside(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** Whether a pixel's centre is in the oval that fills a box. @param squareness 2 for an ellipse, and more toward a box. */
export function isInOval(box: Box, x: number, y: number, squareness: number): boolean {
  const across = Math.abs(2 * (x - box.x) + 1 - box.width) / box.width;
  const down = Math.abs(2 * (y - box.y) + 1 - box.height) / box.height;
  return across ** squareness + down ** squareness < 1;
}

/** The smallest box that holds some pixels, of which there must be at least one. */
export function boxAround(points: readonly Point[]): Box {
  let [{ x: left, y: top }] = points;
  let [right, bottom] = [left, top];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function distance(from: Point, to: Point): number {
  return Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2);
}

/** A point's row-major index in a box, or −1 if it lies outside. */
export function indexIn(box: Box, x: number, y: number): number {
  const column = x - box.x;
  const row = y - box.y;
  return column < 0 || row < 0 || column >= box.width || row >= box.height ? -1 : row * box.width + column;
}

export function pointIn(box: Box, index: number): Point {
  return { x: box.x + (index % box.width), y: box.y + Math.floor(index / box.width) };
}

/** The squares that a box divides into, in reading order. */
export function squaresIn({ x, y, width, height }: Box, side: number): Box[] {
  const columns = width / side;
  return Array.from({ length: columns * (height / side) }, (_, index) => ({
    x: x + (index % columns) * side,
    y: y + Math.floor(index / columns) * side,
    width: side,
    height: side,
  }));
}

export function padded({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Where a cell of a drawing lands in its box, after some clockwise quarter turns. */
export function turnedCell({ width, height }: Size, { x, y }: Point, turns: number): Point {
  if (turns === 1) return { x: height - 1 - y, y: x };
  if (turns === 2) return { x: width - 1 - x, y: height - 1 - y };
  return turns === 3 ? { x: y, y: width - 1 - x } : { x, y };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Degrees from `to` to `from`, the short way round: −180 up to 180. */
export function angleBetween(from: number, to: number): number {
  const turn = from - to;
  // Most need no turn, and dividing is slow.
  if (turn >= -180 && turn < 179) return turn;
  return turn - 360 * Math.floor((turn + 180) / 360);
}
