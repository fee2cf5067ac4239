import { mean } from "../../input/statistics.ts";
import type { Outfit } from "../../skin/compile.ts";
import {
  type ComparedView,
  type Comparison,
  compareOutfit,
  indexInOverlay,
  type Target,
} from "../compare.ts";
import { pointInCell } from "../look/pixels.ts";
import { drawnPositions, neighbourOffsets } from "../score/overlay.ts";

/** What every search works with. Any change makes a review stale, so searches leave it out of the total. */
export interface Workbench {
  /** The recipe's text. */
  readonly text: string;
  readonly target: Omit<Target, "answers">;
  /** Compiles a text as if it stood in the recipe's file. */
  compile(text: string): Promise<Outfit>;
}

/** A recipe's text, and how it compares. */
export interface Attempt {
  readonly text: string;
  readonly comparison: Comparison;
}

/** What a search suggests. Nothing has been written. */
export interface Proposal<Finding> {
  readonly before: Attempt;
  readonly after: Attempt;
  readonly findings: readonly Finding[];
}

export type Verdict = "gain" | "no gain" | "single pixels";

export interface Judgement {
  readonly gain: number;
  readonly verdict: Verdict;
}

export interface SearchOptions {
  /** What a change must add to the total. */
  readonly minGain?: number;
}

export const USUAL_MIN_GAIN = 0.0005;

export async function attempt(bench: Workbench, text: string): Promise<Attempt> {
  const { views, weights } = bench.target;
  return { text, comparison: compareOutfit(await bench.compile(text), { views, weights }) };
}

/** Whether a change is worth making. One that only sprinkles pixels is not, unless it clears strays away. */
export function judge(before: Comparison, after: Comparison, minGain = USUAL_MIN_GAIN): Judgement {
  const gain = after.scores.total - before.scores.total;
  if (gain <= minGain) return { gain, verdict: "no gain" };
  const neighbours = ({ views }: Comparison): number =>
    mean(views.map(({ coherence }) => coherence.neighbours));
  const changes = before.views.map((view, position) => changeBetween(view, after.views[position]));
  const isSprinkled = isScattered(changes) && neighbours(after) <= neighbours(before);
  return { gain, verdict: isSprinkled ? "single pixels" : "gain" };
}

/** The changed pixels of one view, as positions in its overlay. */
export interface Change {
  readonly view: ComparedView;
  readonly pixels: readonly number[];
}

/** Whether most of the changed pixels touch no other. */
export function isScattered(changes: readonly Change[]): boolean {
  let balance = 0;
  for (const { view, pixels } of changes) {
    const changed = new Set(pixels);
    const offsets = neighbourOffsets(view.overlay);
    for (const index of pixels) balance += offsets.some((offset) => changed.has(index + offset)) ? -1 : 1;
  }
  return balance > 0;
}

function changeBetween(before: ComparedView, after: ComparedView): Change {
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
