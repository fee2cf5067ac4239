import { remembered } from "../../base/remembered.ts";
import type { Point } from "../../pixels/geometry.ts";
import { lineBetween } from "../../pixels/geometry.ts";
import { dot } from "../../pixels/vector.ts";
import type { Anchor } from "../../template/model.ts";
import type { GearSprite } from "./sprite.ts";

/** In pixels at the mannequin's size: the longest draw, and how far the arrow reaches past the grip. */
const FULL_DRAW = 13;
const ARROW_PAST_GRIP = 5;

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

/**
 * The string and the arrow, as pixels from the grip.
 * @param puller where the drawing hand is, if there is one. The string goes straight back, as far as it has.
 */
export function stringBetween(
  [top, bottom]: readonly Point[],
  puller: Point | undefined,
  onward: Point,
  scale: number,
): { string: Point[]; arrow: Point[] } {
  if (!top || !bottom) return { string: [], arrow: [] };
  const middle = { x: (top.x + bottom.x) / 2, y: (top.y + bottom.y) / 2 };
  const behind = ({ x, y }: Point): number => 0 - (x * onward.x + y * onward.y);
  const brace = behind(middle);
  if (!puller) return { string: lineBetween(top, bottom).slice(1, -1), arrow: [] };

  const back = (pixels: number): Point => ({
    x: Math.round(-onward.x * pixels),
    y: Math.round(-onward.y * pixels),
  });
  const nock = back(Math.max(brace, Math.min(behind(puller), FULL_DRAW * scale)));
  return {
    string: [...lineBetween(top, nock).slice(1), ...lineBetween(bottom, nock).slice(1)],
    arrow: lineBetween(nock, back(-ARROW_PAST_GRIP * scale)),
  };
}
