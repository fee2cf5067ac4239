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

type Tallies = CostTally & StructureTally;

/**
 * One view's total without the review, recounted only around the pixels that change. The mockup stays where
 * it was laid, so whatever a search settles on must be compared afresh.
 * @example
 * const score = new LiveScore(matchView(render, view).overlay, EQUAL_WEIGHTS);
 * score.gain(score.select([position]), [red]);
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
  select(pixels: readonly number[]): PixelSelection {
    const reach = this.structure.reachOf(pixels);
    const colors = new Uint32Array(pixels.map((index) => this.overlay.render[index]));
    return { pixels, reach, colors, rest: combined(this.tallies, this.count(reach), -1) };
  }

  /** What the total would gain if the selection's pixels had these colours. Nothing is changed. */
  gain(selection: PixelSelection, colors: ArrayLike<Rgba>): number {
    if (selection.colors.every((color, position) => color === colors[position])) return 0;
    this.write(selection, colors);
    const total = this.totalOf(combined(selection.rest, this.count(selection.reach), 1));
    this.write(selection, selection.colors);
    return total - this.total;
  }

  paint(selection: PixelSelection, colors: ArrayLike<Rgba>): void {
    this.write(selection, colors);
    this.tallies = combined(selection.rest, this.count(selection.reach), 1);
    this.total = this.totalOf(this.tallies);
  }

  private write({ pixels }: PixelSelection, colors: ArrayLike<Rgba>): void {
    const { render } = this.overlay;
    for (let position = 0; position < pixels.length; position++) render[pixels[position]] = colors[position];
    this.structure.refresh(pixels);
  }

  private count(reach: AffectedPlaces): Tallies {
    return Object.assign(this.structure.tally(reach), tallyCosts(this.overlay, reach.around));
  }

  private totalOf(tallies: Tallies): number {
    const coherence = coherenceOfParts(partsOfTally(tallies));
    return totalOf({ similarity: similarityOf(tallies), coherence, review: null }, this.weights);
  }
}

function combined(first: Tallies, second: Tallies, sign: 1 | -1): Tallies {
  const sums: Record<keyof Tallies, number> = { ...first };
  let key: keyof Tallies;
  for (key in sums) sums[key] += sign * second[key];
  return sums;
}
