import type { Point } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";
import type { BytePlane } from "../planes.ts";

export interface ShapeMatch extends Point {
  /** 1 for a perfect match. */
  readonly score: number;
}

/** Tenths of the score: for opacity and for ink over the box, and for tone over the shape's drawn cells. */
const WEIGHT = { opacity: 4, ink: 3, tone: 3 } as const;

/** Slides shapes over one frame's tones. Costs are whole numbers, so that ties are exact. */
export class ShapeSearch {
  private readonly figure: BytePlane;
  /** For each pixel corner, how many pixels are drawn above and to the left of it. */
  private readonly drawnBefore: Uint32Array;

  constructor(figure: BytePlane) {
    const { width, height, values } = figure;
    this.figure = figure;
    this.drawnBefore = new Uint32Array((width + 1) * (height + 1));
    for (let y = 0; y < height; y++) {
      let inRow = 0;
      for (let x = 0; x < width; x++) {
        if (values[y * width + x] !== Tone.none) inRow++;
        this.drawnBefore[(y + 1) * (width + 1) + x + 1] = this.drawnBefore[y * (width + 1) + x + 1] + inRow;
      }
    }
  }

  /** The first best place in row-major order, if it scores more than `scoreToBeat`. */
  find(shape: BytePlane, scoreToBeat: number): ShapeMatch | undefined {
    const boxCells = shape.values.length;
    const drawnCells = Math.max(1, shape.values.filter((tone) => tone !== Tone.none).length);
    const costs = mismatchCosts(boxCells, drawnCells);
    const worstCost = 10 * boxCells * drawnCells;
    const lastX = this.figure.width - shape.width;
    const lastY = this.figure.height - shape.height;
    // Each pixel too many or too few is a mismatch, which rules most places out unseen.
    const leastCostOfExtra = costs[Tone.base];
    const leastCostOfMissing = costs[Tone.base << 3];

    let best: ShapeMatch | undefined;
    let limit = Math.ceil((1 - scoreToBeat) * worstCost);
    // A coarse pass finds a low limit early; the fine pass then finds the first place within it.
    for (const stride of [4, 1]) {
      for (let y = 0; y <= lastY; y += stride) {
        for (let x = 0; x <= lastX; x += stride) {
          const extra = this.drawnUnder(shape, x, y) - drawnCells;
          if (Math.max(extra * leastCostOfExtra, -extra * leastCostOfMissing) > limit) continue;
          const cost = this.costAt(shape, costs, x, y, limit);
          if (cost > limit) continue;
          best = { x, y, score: 1 - cost / worstCost };
          limit = stride === 1 ? cost - 1 : cost;
        }
      }
    }
    return best && best.score > scoreToBeat ? best : undefined;
  }

  private drawnUnder({ width, height }: BytePlane, x: number, y: number): number {
    const stride = this.figure.width + 1;
    const top = y * stride + x;
    const bottom = top + height * stride;
    const sums = this.drawnBefore;
    return sums[bottom + width] - sums[bottom] - sums[top + width] + sums[top];
  }

  /** Stops counting once past `limit`. */
  private costAt(shape: BytePlane, costs: Int32Array, x: number, y: number, limit: number): number {
    const { width, height, values: wanted } = shape;
    const found = this.figure.values;
    let cost = 0;
    for (let row = 0; row < height && cost <= limit; row++) {
      const start = (y + row) * this.figure.width + x;
      for (let column = 0; column < width; column++) {
        cost += costs[(wanted[row * width + column] << 3) | found[start + column]];
      }
    }
    return cost;
  }
}

/** What each pair of tones takes off the score, indexed by the shape's tone × 8 + the frame's. */
function mismatchCosts(boxCells: number, drawnCells: number): Int32Array {
  return Int32Array.from({ length: 64 }, (_, pair) => {
    const wanted = pair >> 3;
    const found = pair & 7;
    const opacity = (wanted === Tone.none) !== (found === Tone.none) ? WEIGHT.opacity : 0;
    const ink = (wanted === Tone.ink) !== (found === Tone.ink) ? WEIGHT.ink : 0;
    const tone = wanted !== Tone.none && wanted !== found ? WEIGHT.tone : 0;
    return (opacity + ink) * drawnCells + tone * boxCells;
  });
}
