import { bestOf } from "../../base/lists.ts";
import { Random } from "../../base/random.ts";
import type { SourceAnalysis } from "../analysis/analyse-source.ts";
import { hasBody, lightMeter, trustedHead } from "../labels/drawing.ts";
import { drawnPixelsOf, placeFigure } from "../labels/figure.ts";
import { matchPatches } from "../matching/patch-match.ts";
import { mostAlike } from "../matching/thumbnail.ts";
import { likestPeers, type MatchableView, viewsOf } from "../matching/views.ts";
import type { Showing } from "../source/source.ts";

/** A guess can be sure and wrong, so every pixel that no key explains has this much doubt. */
const LEAST_DOUBT = 0.2;
/** The mean difference in light at which one pixel half explains another. */
const FAIR_MATCH = 16;
const COMPARED = { keys: 3, peers: 20 } as const;

/** One label file's frame, as things stand. */
export interface KeyCandidate {
  readonly number: number;
  /** How many cells of the sheet show it. */
  readonly copies: number;
  readonly isKey: boolean;
  /** A plane of the cell, from 0 to 255. */
  readonly confidence: Uint8Array;
}

interface Frame extends KeyCandidate {
  readonly showing: Showing;
  /** For each of the figure's pixels, how much there is still to gain. */
  readonly need: Float32Array;
  /** The frames that it would help as a key, and how well it would explain each of their pixels, from 0 to 1. */
  readonly helps: { readonly frame: Frame; readonly cover: Float32Array }[];
}

/**
 * The frames most worth painting, best first. Each is the one that explains the most pixels, in the whole
 * sheet, that are doubtful or unlike anything in the keys and the frames before it.
 */
export function suggestKeys(
  analysis: SourceAnalysis,
  candidates: readonly KeyCandidate[],
  count: number,
): Showing[] {
  const frames = linkedFrames(analysis, candidates);
  for (const key of frames.filter(({ isKey }) => isKey)) paint(key);
  const open = frames.filter(({ isKey }) => !isKey);
  const chosen: Showing[] = [];
  while (chosen.length < count && open.length > 0) {
    const best = bestOf(open, gainOf);
    open.splice(open.indexOf(best), 1);
    chosen.push(best.showing);
    paint(best);
  }
  return chosen;
}

function linkedFrames({ cells, stature }: SourceAnalysis, candidates: readonly KeyCandidate[]): Frame[] {
  const lightOf = lightMeter([...cells.values()]);
  const views = candidates.flatMap((candidate): MatchableView<Frame>[][] => {
    const drawing = cells.get(candidate.number);
    if (!drawing || !hasBody(drawing)) return [];
    const light = lightOf(drawing);
    const { figure, indexOf } = placeFigure(light, trustedHead(drawing), drawing.facing, stature);
    const doubt = new Float32Array(figure.light.length);
    for (const index of drawnPixelsOf(light.values))
      doubt[indexOf(index)] = 1 - candidate.confidence[index] / 255;
    const need = Float32Array.from(figure.pixels, (index) => candidate.copies * (LEAST_DOUBT + doubt[index]));
    return [viewsOf({ ...candidate, showing: drawing.showing, need, helps: [] }, figure)];
  });

  const random = new Random(4);
  const keyViews = views.flat().filter(({ owner }) => owner.isKey);
  for (const [number, [{ owner: frame, described, thumbnail }]] of views.entries()) {
    frame.helps.push({ frame, cover: new Float32Array(frame.need.length).fill(1) });
    const peers = likestPeers(views, number, COMPARED.peers);
    const everyPixel = Int32Array.from(frame.need.keys());
    for (const other of [...mostAlike(thumbnail, keyViews, COMPARED.keys), ...peers]) {
      const { costs } = matchPatches(described, other.described, everyPixel, random);
      other.owner.helps.push({ frame, cover: costs.map((cost) => 1 / (1 + (cost / FAIR_MATCH) ** 4)) });
    }
  }
  return views.map(([{ owner }]) => owner);
}

function gainOf({ helps }: Frame): number {
  let gain = 0;
  for (const { frame, cover } of helps) {
    for (let position = 0; position < cover.length; position++)
      gain += frame.need[position] * cover[position];
  }
  return gain;
}

function paint({ helps }: Frame): void {
  for (const { frame, cover } of helps) {
    for (let position = 0; position < cover.length; position++) frame.need[position] *= 1 - cover[position];
  }
}
