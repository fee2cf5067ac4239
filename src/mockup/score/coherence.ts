import { drawnPositions, type PictureOverlay } from "./overlay.ts";
import { Structure, type StructureTally } from "./structure.ts";

/** How much of a mockup's structure survives in a render. Each measure runs from 0 to 1. */
export interface CoherenceParts {
  /** The same lines and borders, running the same way, within a pixel. */
  readonly edges: number;
  /** What is one area along a row or column of the mockup is one area in the render, and no more than that. */
  readonly regions: number;
  /** The render has no lone pixels that the mockup lacks, and is nowhere busier than the mockup. */
  readonly neighbours: number;
}

export function coherenceParts(overlay: PictureOverlay): CoherenceParts {
  const structure = new Structure(overlay);
  return partsOfTally(structure.tally(structure.reachOf(drawnPositions(overlay))));
}

/** Even a blank blob agrees with its neighbours, so that measure can only take away from the other two. */
export function coherenceOfParts({ edges, regions, neighbours }: CoherenceParts): number {
  return ((edges + regions) / 2) * neighbours;
}

export function partsOfTally(tally: StructureTally): CoherenceParts {
  const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
  const precision = share(tally.renderEdgesFound, tally.renderEdges);
  const recall = share(tally.mockupEdgesFound, tally.mockupEdges);
  return {
    edges: share(2 * precision * recall, precision + recall),
    regions: share(tally.linesAgreed, tally.lines),
    neighbours: Math.max(0, share(tally.pixels - tally.spoiled, tally.pixels)),
  };
}
