import { flipPlane } from "../../pixels/image.ts";
import { type Direction, FACINGS, type Facing, looksAway, twinOf } from "../../template/facing.ts";
import type { Animation, DrawnFrame, Head } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { type BytePlane, cropPlane, turnPlane } from "../planes.ts";
import { isAttack, mayLieDown } from "../source/animation-kinds.ts";
import type { HeadShape } from "./head-shapes.ts";
import { ShapeSearch } from "./shape-search.ts";

export interface HeadMatch {
  readonly head: Head;
  /** The shape that matched, upright. Only a humanoid's head is found by its shape. */
  readonly shape?: HeadShape;
  /** 1 for a perfect match. */
  readonly score: number;
}

/** A head is taken to be tipped over or turned away only when that scores this much better. */
const FALLEN_MARGIN = 0.04;
/** A head with this share of a standing face's marks is not seen from behind, unless a stray line makes as many. */
const FACE = { share: 0.75, leastMarks: 4 } as const;

/** Finds the head in each frame, by sliding the standing frames' heads over it. */
export class HeadTracker {
  /** In turning order, each followed by its mirror image. The first best match wins. */
  private readonly shapes: HeadShape[] = [];
  private readonly standing: ReadonlyMap<Facing, HeadShape>;

  constructor(standing: ReadonlyMap<Facing, HeadShape>) {
    this.standing = standing;
    for (const shape of FACINGS.flatMap((facing) => standing.get(facing) ?? [])) {
      const facing = twinOf(shape.facing);
      this.shapes.push(shape);
      if (facing !== shape.facing && standing.has(facing)) continue;
      this.shapes.push({ ...shape, facing, values: flipPlane(shape.values, shape.width) });
    }
  }

  /** Turn-arounds and attacks may show the head from any side; a fall may also tip it over. */
  track(
    figure: BytePlane,
    animation: Pick<Animation<DrawnFrame>, "name" | "aliases">,
    direction: Direction,
  ): HeadMatch {
    const own = direction === "all" ? undefined : this.standing.get(direction);
    const shapes = own && !isAttack(animation) ? [own] : this.shapes;
    const search = new ShapeSearch(figure);
    const best = bestMatch(search, shapes, [0]);
    const upright = own && showsFace(own) ? withFace(best, shapes, search, figure) : best;
    if (![animation.name, ...animation.aliases].some(mayLieDown)) return upright;
    const fallen = bestMatch(search, this.shapes, [0, 1, 2, 3]);
    return fallen.score > upright.score + FALLEN_MARGIN ? fallen : upright;
  }
}

function showsFace({ facing }: HeadShape): boolean {
  return !looksAway(facing);
}

/** A redrawn head may have the outline of the back view, and eyes are too few pixels to outweigh that. */
function withFace(
  match: HeadMatch,
  shapes: readonly HeadShape[],
  search: ShapeSearch,
  figure: BytePlane,
): HeadMatch {
  const faced = shapes.filter(showsFace);
  if (!match.shape || faced.includes(match.shape)) return match;
  const found = faceMarksOf(cropPlane(figure, match.head)) - faceMarksOf(match.shape);
  const wanted = Math.max(...faced.map(faceMarksOf)) - faceMarksOf(match.shape);
  return wanted >= FACE.leastMarks && found >= wanted * FACE.share ? bestMatch(search, faced, [0]) : match;
}

/** The pixels of ink and blush that have fill on both sides, across or down, as eyes and mouths have. */
function faceMarksOf({ width, values }: BytePlane): number {
  const isFill = (index: number): boolean => values[index] > Tone.none && values[index] !== Tone.ink;
  const isMark = (tone: number, index: number): boolean =>
    (tone === Tone.ink || tone === Tone.blush) &&
    index % width > 1 &&
    index % width < width - 2 &&
    [1, width].some((step) => isFill(index - step) && isFill(index + step));
  return values.filter(isMark).length;
}

function bestMatch(
  search: ShapeSearch,
  shapes: readonly HeadShape[],
  quarterTurns: readonly number[],
): HeadMatch {
  let best: HeadMatch | undefined;
  for (const turns of quarterTurns) {
    for (const shape of shapes) {
      const turned = turnPlane(shape, turns);

      const found = search.find(turned, best?.score ?? -1);
      if (!found) continue;
      const { x, y, score } = found;
      const { width, height } = turned;
      const head = {
        x,
        y,
        width,
        height,
        facing: shape.facing,
        turns: (turns || undefined) as Head["turns"],
      };
      best = { head, shape, score };
    }
  }
  return best as HeadMatch;
}
