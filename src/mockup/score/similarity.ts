import { cheapest } from "../../base/lists.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Point } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { cropImage } from "../../pixels/image.ts";
import { contrast, FULL_COST_DISTANCE, nearestIndex, squaredDistance } from "./distance.ts";
import { drawnPositions, overlayOf, type PictureOverlay, placeView } from "./overlay.ts";

export interface ViewMatch {
  /** How alike the two are in colour, from 0 to 1, forgiving one pixel of displacement: the best of the shifts. */
  readonly similarity: number;
  /**
   * The two pictures at the shift where they agree best pixel for pixel. Similarity forgives a pixel, so
   * noise can make it favour the shift next to the true one.
   */
  readonly overlay: PictureOverlay;
}

/** The two sums that similarity is made of, over both pictures. */
export interface CostTally {
  readonly cost: number;
  readonly opaque: number;
}

const SHIFTS: readonly Point[] = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/**
 * Places a view on the render's canvas, and tries it at nine shifts of up to a pixel.
 * @param render the figure in its whole cell.
 * @param view the mockup's figure, cut to its bounds.
 */
export function matchView(render: Image, view: Image): ViewMatch {
  const placed = placeView(render, view);
  const trials = SHIFTS.map(({ x, y }) => {
    const overlay = overlayOf(render, cropImage(placed, { ...placed, x: -x, y: -y }));
    const drawn = drawnPositions(overlay);
    return {
      overlay,
      score: similarityOf(tallyCosts(overlay, drawn)),
      misfit: misfitOf(overlay, drawn),
    };
  });
  const { overlay } = cheapest(trials, ({ misfit }) => misfit);
  return { similarity: Math.max(...trials.map(({ score }) => score)), overlay };
}

/** The similarity of two pictures just as they lie. */
export function similarityAsLaid(overlay: PictureOverlay): number {
  return similarityOf(tallyCosts(overlay, drawnPositions(overlay)));
}

/** The similarity of a view to itself in the nearest of `colors`: about the most that a palette can reach. */
export function ceiling(view: Image, colors: readonly Rgba[]): number {
  return similarityAsLaid(overlayOf({ ...view, pixels: quantise(view.pixels, colors) }, view));
}

/** Every opaque pixel in the nearest of `colors`. */
export function quantise(pixels: Uint32Array, colors: readonly Rgba[]): Uint32Array {
  return pixels.map((color) => (color === 0 ? 0 : (colors[nearestIndex(color, colors)] ?? 0)));
}

export function similarityOf({ cost, opaque }: CostTally): number {
  return opaque === 0 ? 0 : 1 - cost / opaque;
}

export function tallyCosts(
  { render, mockup, width }: PictureOverlay,
  positions: readonly number[],
): CostTally {
  let cost = 0;
  let opaque = 0;
  for (const index of positions) {
    if (render[index] !== 0) {
      cost += pixelCost(render[index], mockup, index, width);
      opaque++;
    }
    if (mockup[index] !== 0) {
      cost += pixelCost(mockup[index], render, index, width);
      opaque++;
    }
  }
  return { cost, opaque };
}

/** From 0 to 1: how far a colour is from the nearest in the other picture's 3×3 around `index`. */
export function pixelCost(color: Rgba, other: Uint32Array, index: number, width: number): number {
  if (other[index] === color) return 0;
  let least = FULL_COST_DISTANCE * FULL_COST_DISTANCE;
  let previous = 0;
  for (let middle = index - width; middle <= index + width; middle += width) {
    for (let position = middle - 1; position <= middle + 1; position++) {
      const neighbour = other[position];
      if (neighbour === 0 || neighbour === previous) continue;
      previous = neighbour;
      const squared = squaredDistance(color, neighbour);
      if (squared < least) least = squared;
    }
  }
  return Math.sqrt(least) / FULL_COST_DISTANCE;
}

/** How much two pictures differ with no displacement forgiven. */
function misfitOf({ render, mockup }: PictureOverlay, positions: readonly number[]): number {
  let misfit = 0;
  for (const index of positions) misfit += contrast(render[index], mockup[index]);
  return misfit;
}
