import { bestOf, groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Point } from "../../pixels/geometry.ts";
import { lineBetween, movedBy } from "../../pixels/geometry.ts";
import { dot } from "../../pixels/vector.ts";
import type { Anchor } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { GearSprite } from "./sprite.ts";

/** One pixel of an arrow. Its shaft has no tone, since that is of the bow's own wood. */
export interface ArrowPixel extends Point {
  readonly tone?: number;
}

/** In pixels at the mannequin's size: the longest draw, an arrow, and the least that one reaches past the grip. */
const FULL_DRAW = 13;
const ARROW = 15;
const ARROW_PAST_GRIP = 6;
/** In the same: the part of an arrow that the drawing hand hides, and the feathers ahead of that. */
const IN_THE_FINGERS = 2;
const FEATHERS = 2;
/** The scale from which an arrow's head has a second pair of barbs. */
const BROAD_HEAD = 1.3;

const tipsOfSprites = new WeakMap<GearSprite, readonly Point[]>();

/**
 * The two pixels of a drawing that are farthest apart.
 * @param slack how far out of true they may be and yet be strung straight, since enlarged tips are blunt.
 */
export function tipsOf(sprite: GearSprite, slack: number): readonly Point[] {
  return remembered(tipsOfSprites, sprite, () => farthestApart(sprite, slack));
}

function farthestApart({ pixels }: GearSprite, slack: number): readonly Point[] {
  let tips: readonly Point[] = [];
  let longest = 0;
  for (const from of pixels) {
    for (const to of pixels) {
      const length = (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
      if (length <= longest) continue;
      longest = length;
      tips = [from, to];
    }
  }
  if (tips.length === 0) return tips;
  const [from, to] = tips;
  const trued = (axis: "x" | "y"): number => (Math.abs(to[axis] - from[axis]) <= slack ? from : to)[axis];
  return [from, { x: trued("x"), y: trued("y") }];
}

/** A pose draws a bow by holding it square to the screen, with the other hand aimed across it. */
export function isDrawing({ aim }: Anchor, other: Anchor | undefined): boolean {
  if (!aim || !other?.aim) return false;
  return Math.max(Math.abs(aim[0]), Math.abs(aim[1])) > 0.99 && Math.abs(dot(aim, other.aim)) < 0.35;
}

/** The pixel whose colour most of a bow has. */
export function woodOf({ pixels }: GearSprite): GearSprite["pixels"][number] {
  return bestOf([...groupBy(pixels, ({ material }) => material).values()], ({ length }) => length)[0];
}

/**
 * The string and the arrow on it, as pixels from the grip.
 * @param puller where the drawing hand is, if there is one. The string goes straight back, as far as it has.
 */
export function stringBetween(
  [top, bottom]: readonly Point[],
  puller: Point | undefined,
  onward: Point,
  scale: number,
): { string: Point[]; arrow: ArrowPixel[] } {
  if (!top || !bottom) return { string: [], arrow: [] };
  if (!puller) return { string: lineBetween(top, bottom).slice(1, -1), arrow: [] };

  const brace = -(ahead(top, onward) + ahead(bottom, onward)) / 2;
  const drawn = Math.max(brace, Math.min(-ahead(puller, onward), FULL_DRAW * scale));
  const nock = along(onward, -drawn);
  const point = along(onward, Math.max(ARROW_PAST_GRIP * scale, ARROW * scale - drawn));
  return {
    string: [...lineBetween(top, nock).slice(1), ...lineBetween(bottom, nock).slice(1)],
    arrow: arrowBetween(nock, point, Math.round(IN_THE_FINGERS * scale), scale),
  };
}

/** An arrow that has just left the bow, with its nock as far ahead of the grip as `flown` is. */
export function looseArrow(flown: Point, onward: Point, scale: number): ArrowPixel[] {
  const nock = along(onward, ahead(flown, onward));
  return arrowBetween(nock, movedBy(nock, along(onward, (ARROW - 2 * IN_THE_FINGERS) * scale)), 0, scale);
}

function arrowBetween(nock: Point, point: Point, hidden: number, scale: number): ArrowPixel[] {
  const shaft = lineBetween(nock, point);
  const [left, right] = sweptBack(nock, point);
  const barbs = (from: Point, tones: readonly number[], length = 1): ArrowPixel[] =>
    [left, right].map(({ x, y }, side) => ({
      x: from.x + x * length,
      y: from.y + y * length,
      tone: tones[side],
    }));
  const steel = [Tone.highlight, Tone.shade];
  const head = shaft.slice(scale < 1 ? -2 : -3);
  return [
    ...shaft,
    ...shaft
      .slice(hidden + 1, hidden + 1 + Math.floor(FEATHERS * scale))
      .flatMap((from) => barbs(from, [Tone.highlight, Tone.base])),
    ...head.map((pixel) => ({ ...pixel, tone: Tone.highlight })),
    ...head.slice(1).flatMap((from) => barbs(from, steel)),
    ...(scale < BROAD_HEAD ? [] : barbs(point, steel, 2)),
  ];
}

/** The two steps to a neighbouring pixel that lie an eighth of a turn to each side of straight back. */
function sweptBack(nock: Point, point: Point): Point[] {
  const [across, down] = [nock.x - point.x, nock.y - point.y];
  const longer = Math.max(Math.abs(across), Math.abs(down));
  const [x, y] = [across, down].map((run) => (Math.abs(run) > longer * 0.7 ? Math.sign(run) : 0));
  return [
    { x: Math.sign(x - y), y: Math.sign(y + x) },
    { x: Math.sign(x + y), y: Math.sign(y - x) },
  ].sort((a, b) => a.y - b.y || a.x - b.x);
}

function ahead({ x, y }: Point, onward: Point): number {
  return x * onward.x + y * onward.y;
}

function along(onward: Point, pixels: number): Point {
  return { x: Math.round(onward.x * pixels), y: Math.round(onward.y * pixels) };
}
