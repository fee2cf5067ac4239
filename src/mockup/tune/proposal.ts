import { mean } from "../../base/statistics.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Facing } from "../../template/facing.ts";
import type { Candidate } from "../candidate/candidate.ts";
import { gainBetween } from "../candidate/candidate.ts";
import {
  type ComparedView,
  type Comparison,
  type ComparisonTarget,
  compareOutfit,
  indexInOverlay,
} from "../compare.ts";
import { pointInCell } from "../inspect/pixels.ts";
import { drawnPositions, neighbourOffsets } from "../score/overlay.ts";

/** What every search works with. Any change makes a review stale, so searches leave it out of the total. */
export interface TuningInput {
  /** The recipe's text. */
  readonly text: string;
  readonly target: Omit<ComparisonTarget, "answers">;
  /** Compiles a text as if it stood in the recipe's file. */
  compile(text: string): Promise<Outfit>;
}

/** What a search suggests. Nothing has been written. */
export interface Proposal<Finding> {
  readonly before: Candidate<Comparison>;
  readonly after: Candidate<Comparison>;
  readonly findings: readonly Finding[];
}

export type ChangeVerdict = "gain" | "no gain" | "single pixels";

export interface Assessment {
  readonly gain: number;
  readonly verdict: ChangeVerdict;
}

export interface SearchOptions {
  /** What a change must add to the total. */
  readonly minGain?: number;
}

export const USUAL_MIN_GAIN = 0.0005;

export async function scoreText(input: TuningInput, text: string): Promise<Candidate<Comparison>> {
  const { views, weights } = input.target;
  return { text, ...compareOutfit(await input.compile(text), { views, weights }) };
}

/** Whether a change is worth making. One that only sprinkles pixels is not, unless it clears strays away. */
export function assess(before: Comparison, after: Comparison, minGain = USUAL_MIN_GAIN): Assessment {
  const gain = gainBetween(before, after);
  if (gain <= minGain) return { gain, verdict: "no gain" };
  const neighbours = ({ views }: Comparison): number =>
    mean(views.map(({ coherence }) => coherence.neighbours));
  const changes = before.views.map((view, position) => changeBetween(view, after.views[position]));
  const isSprinkled = isScattered(changes) && neighbours(after) <= neighbours(before);
  return { gain, verdict: isSprinkled ? "single pixels" : "gain" };
}

/** Null for a facing that the mockup lacks. */
export function viewGain(before: Comparison, after: Comparison, facing: Facing): number | null {
  const [earlier, later] = [before, after].map(({ views }) => views.find((view) => view.facing === facing));
  return earlier && later ? later.scores.total - earlier.scores.total : null;
}

/** The changed pixels of one view, as positions in its overlay. */
export interface ChangedPixels {
  readonly view: ComparedView;
  readonly pixels: readonly number[];
}

/** Whether most of the changed pixels touch no other. */
export function isScattered(changes: readonly ChangedPixels[]): boolean {
  let balance = 0;
  for (const { view, pixels } of changes) {
    const changed = new Set(pixels);
    const offsets = neighbourOffsets(view.overlay);
    for (const index of pixels) balance += offsets.some((offset) => changed.has(index + offset)) ? -1 : 1;
  }
  return balance > 0;
}

function changeBetween(before: ComparedView, after: ComparedView): ChangedPixels {
  // The two may have cells of different sizes, so pixels are matched by their place in the template's.
  const earlier = (index: number): number =>
    before.overlay.render[indexInOverlay(before, pointInCell(after, index))] ?? 0;
  const erased = drawnPositions(before.overlay).map((index) =>
    indexInOverlay(after, pointInCell(before, index)),
  );
  const candidates = new Set([...drawnPositions(after.overlay), ...erased.filter((index) => index >= 0)]);
  return {
    view: after,
    pixels: [...candidates].filter((index) => after.overlay.render[index] !== earlier(index)),
  };
}
