import { flipPlane } from "../pixels/image.ts";
import { type Direction, FACINGS, type Facing, twinOf } from "../template/facing.ts";
import type { Animation, Head } from "../template/model.ts";
import { Tone } from "../template/tone.ts";
import { isAction, mayLieDown } from "./actions.ts";
import { figureBounds, type HeadShape } from "./head-shapes.ts";
import { type Plane, turnPlane } from "./planes.ts";
import { bestOf } from "./tally.ts";

export interface HeadMatch {
  readonly head: Head;
  /** The shape that matched, upright. */
  readonly shape: HeadShape;
  /** 1 for a perfect match. */
  readonly score: number;
}

/** Tenths of the score: for opacity and for ink over the box, and for tone over the shape's drawn cells. */
const WEIGHT = { opacity: 4, ink: 3, tone: 3 } as const;
/** A head is taken to be tipped over or turned away only when that scores this much better. */
const FALLEN_MARGIN = 0.04;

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
  track(figure: Plane, animation: Pick<Animation, "name" | "aliases">, direction: Direction): HeadMatch {
    const names = [animation.name, ...animation.aliases];
    const own = direction === "all" ? undefined : this.standing.get(direction);
    const shapes = own && !names.some((name) => isAction(name, "attack")) ? [own] : this.shapes;
    const upright = bestMatch(figure, shapes, [0]);
    if (!names.some(mayLieDown)) return upright;
    const fallen = bestMatch(figure, this.shapes, [0, 1, 2, 3]);
    return fallen.score > upright.score + FALLEN_MARGIN ? fallen : upright;
  }
}

function bestMatch(figure: Plane, shapes: readonly HeadShape[], quarterTurns: readonly number[]): HeadMatch {
  const matches = quarterTurns.flatMap((turns) =>
    shapes.map((shape): HeadMatch => {
      const turned = turnPlane(shape, turns);
      const { x, y, score } = slide(figure, turned);
      const { width, height } = turned;
      const head = {
        x,
        y,
        width,
        height,
        facing: shape.facing,
        turns: (turns || undefined) as Head["turns"],
      };
      return { head, shape, score };
    }),
  );
  return bestOf(matches, ({ score }) => score);
}

/** The first best place in row-major order. Costs are whole numbers, so that ties are exact. */
function slide(figure: Plane, shape: Plane): { x: number; y: number; score: number } {
  const boxCells = shape.values.length;
  const drawnCells = Math.max(1, shape.values.filter((tone) => tone !== Tone.none).length);
  const costs = mismatchCosts(boxCells, drawnCells);
  const lastX = Math.max(0, figure.width - shape.width);
  const lastY = Math.max(0, figure.height - shape.height);

  const costAt = (x: number, y: number, limit: number): number => {
    let cost = 0;
    for (let row = 0; row < shape.height && cost <= limit; row++) {
      const start = (y + row) * figure.width + x;
      for (let column = 0; column < shape.width; column++) {
        cost += costs[(shape.values[row * shape.width + column] << 3) | figure.values[start + column]];
      }
    }
    return cost;
  };

  // The head is usually at the top of the figure. Its cost there lets most other places be dropped early.
  const bounds = figureBounds(figure);
  const likelyX = Math.max(0, Math.min(lastX, bounds.x + ((bounds.width - shape.width) >> 1)));
  let best = { x: 0, y: 0, cost: costAt(likelyX, Math.min(lastY, bounds.y), Infinity) + 1 };
  for (let y = 0; y <= lastY; y++) {
    for (let x = 0; x <= lastX; x++) {
      const cost = costAt(x, y, best.cost);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y, score: 1 - best.cost / (10 * boxCells * drawnCells) };
}

/** What each pair of tones takes off the score, indexed by the shape's tone × 8 + the frame's. */
function mismatchCosts(boxCells: number, drawnCells: number): Float64Array {
  return Float64Array.from({ length: 64 }, (_, pair) => {
    const wanted = pair >> 3;
    const found = pair & 7;
    const opacity = (wanted === Tone.none) !== (found === Tone.none) ? WEIGHT.opacity : 0;
    const ink = (wanted === Tone.ink) !== (found === Tone.ink) ? WEIGHT.ink : 0;
    const tone = wanted !== Tone.none && wanted !== found ? WEIGHT.tone : 0;
    return (opacity + ink) * drawnCells + tone * boxCells;
  });
}
