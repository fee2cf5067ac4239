import type { Rgba } from "../../pixels/color.ts";
import { coherenceOfParts, partsOfTally } from "./coherence.ts";
import { drawnPositions, type PictureOverlay } from "./overlay.ts";
import { type CostTally, similarityOf, tallyCosts } from "./similarity.ts";
import { type AffectedPlaces, Structure, type StructureTally } from "./structure.ts";
import { totalOf, type Weights } from "./total.ts";

/** Some pixels of a render that are about to be tried in other colours. It is good until the next `paint`. */
export interface PixelSelection {
  readonly pixels: readonly number[];
  readonly reach: AffectedPlaces;
  /** The colours that they have now. */
  readonly colors: Uint32Array;
  /** The sums over everywhere that the pixels do not affect. */
  readonly rest: Tallies;
}

interface Tallies {
  readonly costs: CostTally;
  readonly structure: StructureTally;
}

/**
 * One view's total without the review, recounted only around the pixels that change. The mockup stays where
 * it was laid, so whatever a search settles on must be compared afresh.
 * @example
 * const score = new LiveScore(matchView(render, view).overlay, EQUAL_WEIGHTS);
 * score.gain(score.patch([position]), [red]);
 */
export class LiveScore {
  readonly overlay: PictureOverlay;
  total: number;
  private readonly weights: Weights;
  private readonly structure: Structure;
  private tallies: Tallies;

  constructor(overlay: PictureOverlay, weights: Weights) {
    this.overlay = { ...overlay, render: overlay.render.slice() };
    this.weights = weights;
    this.structure = new Structure(this.overlay);
    this.tallies = this.count(this.structure.reachOf(drawnPositions(overlay)));
    this.total = this.totalOf(this.tallies);
  }

  /** @param pixels positions in the overlay, inside its border. */
  patch(pixels: readonly number[]): PixelSelection {
    const reach = this.structure.reachOf(pixels);
    const colors = new Uint32Array(pixels.map((index) => this.overlay.render[index]));
    return { pixels, reach, colors, rest: combined(this.tallies, this.count(reach), -1) };
  }

  /** What the total would gain if the patch's pixels had these colours. Nothing is changed. */
  gain(patch: PixelSelection, colors: ArrayLike<Rgba>): number {
    if (patch.colors.every((color, position) => color === colors[position])) return 0;
    this.write(patch, colors);
    const total = this.totalOf(combined(patch.rest, this.count(patch.reach), 1));
    this.write(patch, patch.colors);
    return total - this.total;
  }

  paint(patch: PixelSelection, colors: ArrayLike<Rgba>): void {
    this.write(patch, colors);
    this.tallies = combined(patch.rest, this.count(patch.reach), 1);
    this.total = this.totalOf(this.tallies);
  }

  private write({ pixels }: PixelSelection, colors: ArrayLike<Rgba>): void {
    const { render } = this.overlay;
    for (let position = 0; position < pixels.length; position++) render[pixels[position]] = colors[position];
    this.structure.refresh(pixels);
  }

  private count(reach: AffectedPlaces): Tallies {
    return { costs: tallyCosts(this.overlay, reach.around), structure: this.structure.tally(reach) };
  }

  private totalOf({ costs, structure }: Tallies): number {
    const coherence = coherenceOfParts(partsOfTally(structure));
    return totalOf({ similarity: similarityOf(costs), coherence, review: null }, this.weights);
  }
}

function combined(first: Tallies, second: Tallies, sign: 1 | -1): Tallies {
  const [one, other] = [first.structure, second.structure];
  return {
    costs: {
      cost: first.costs.cost + sign * second.costs.cost,
      opaque: first.costs.opaque + sign * second.costs.opaque,
    },
    structure: {
      renderEdges: one.renderEdges + sign * other.renderEdges,
      renderEdgesFound: one.renderEdgesFound + sign * other.renderEdgesFound,
      mockupEdges: one.mockupEdges + sign * other.mockupEdges,
      mockupEdgesFound: one.mockupEdgesFound + sign * other.mockupEdgesFound,
      lines: one.lines + sign * other.lines,
      linesAgreed: one.linesAgreed + sign * other.linesAgreed,
      pixels: one.pixels + sign * other.pixels,
      spoiled: one.spoiled + sign * other.spoiled,
    },
  };
}
