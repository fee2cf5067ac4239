import type { Point } from "../../pixels/geometry.ts";
import { lineBetween } from "../../pixels/geometry.ts";
import { dot } from "../../pixels/vector.ts";
import type { Anchor } from "../../template/model.ts";
import type { GearSprite } from "./sprite.ts";

/** In pixels at the mannequin's size: the longest draw, and how far the arrow reaches past the grip. */
const FULL_DRAW = 9;
const ARROW_PAST_GRIP = 5;

/**
 * The two pixels of a drawing that are farthest apart.
 * @param slack how far out of true they may be and yet be strung straight, since enlarged tips are blunt.
 */
export function tipsOf({ pixels }: GearSprite, slack: number): readonly Point[] {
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
  scale: number,
): { string: Point[]; arrow: Point[] } {
  if (!top || !bottom) return { string: [], arrow: [] };
  const middle = { x: (top.x + bottom.x) / 2, y: (top.y + bottom.y) / 2 };
  const brace = Math.hypot(middle.x, middle.y);
  if (!puller || brace === 0) return { string: lineBetween(top, bottom).slice(1, -1), arrow: [] };

  const back = (pixels: number): Point => ({
    x: Math.round((middle.x / brace) * pixels),
    y: Math.round((middle.y / brace) * pixels),
  });
  const pulled = (puller.x * middle.x + puller.y * middle.y) / brace;
  const nock = back(Math.max(brace, Math.min(pulled, FULL_DRAW * scale)));
  return {
    string: [...lineBetween(top, nock).slice(1), ...lineBetween(bottom, nock).slice(1)],
    arrow: lineBetween(nock, back(-ARROW_PAST_GRIP * scale)),
  };
}
