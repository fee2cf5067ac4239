import { bestOf, groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Point } from "../../pixels/geometry.ts";
import { distance, lineBetween, movedBy, pointsAround } from "../../pixels/geometry.ts";
import { dot } from "../../pixels/vector.ts";
import type { Anchor } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { GearSprite } from "./sprite.ts";

/** One pixel of an arrow. Its shaft has no tone, since that is of the bow's own wood. */
interface ArrowPixel extends Point {
  readonly tone?: number;
}

/** In pixels at the mannequin's size: the longest draw, an arrow, and the least that one reaches past the grip. */
const FULL_DRAW = 15;
const ARROW = 18;
const ARROW_PAST_GRIP = 7;
/** Likewise: the part of an arrow that the drawing hand hides, the feathers ahead of that, and the head. */
const IN_THE_FINGERS = 3;
const FEATHERS = 2.6;
const HEAD = 2.5;
/** The scale past which a head grows no more, and how many pixels it spreads to each side. */
const LARGEST_HEAD = 1.3;
const BARB = 2;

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

/** @param hidden pixels from the nock to the feathers. */
function arrowBetween(nock: Point, point: Point, hidden: number, scale: number): ArrowPixel[] {
  const shaft = lineBetween(nock, point);
  const length = distance(nock, point);
  const onward = { x: (point.x - nock.x) / length, y: (point.y - nock.y) / length };
  const [head, feathers] = [HEAD * Math.min(scale, LARGEST_HEAD), FEATHERS * scale];
  const trim = pointsAround(shaft, 2).flatMap((pixel): ArrowPixel[] => {
    const { x, y } = { x: pixel.x - point.x, y: pixel.y - point.y };
    const [back, aside] = [-ahead({ x, y }, onward), Math.abs(x * onward.y - y * onward.x)];
    const isLit = x + y + back * (onward.x + onward.y) < 0.5;
    if (back < head && aside < (back / head) * BARB + 0.5)
      return [{ ...pixel, tone: isLit ? Tone.highlight : Tone.shade }];
    // Feathers are swept back from the shaft, which leaves a notch between them.
    const fromNock = length - back - hidden + aside;
    const isFeather = scale >= 1 && aside > 0.5 && aside < 1.5 && fromNock > -0.5 && fromNock < feathers;
    return isFeather ? [{ ...pixel, tone: isLit ? Tone.highlight : Tone.base }] : [];
  });
  return [...shaft, ...trim];
}

function ahead({ x, y }: Point, onward: Point): number {
  return x * onward.x + y * onward.y;
}

function along(onward: Point, pixels: number): Point {
  return { x: Math.round(onward.x * pixels), y: Math.round(onward.y * pixels) };
}
