import { bestOf } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { showsBody } from "../../template/shows-body.ts";
import type { PartTable } from "../labels/part-table.ts";
import { CERTAIN, DOUBTFUL } from "../review/confidence.ts";
import { stripsOf } from "../source/strips.ts";
import { legClashAt } from "./planted.ts";
import type { LabelledFrame } from "./side-signs.ts";
import { findSideSwaps, swapSides } from "./side-swaps.ts";

/** A frame whose labels may still be changed in place, unless it is a key. */
export interface GuessedFrame extends LabelledFrame {
  readonly confidence: Uint8Array;
  readonly isKey: boolean;
}

/** The clash that overrules legs that were certain. Less is enough for those that were not. */
const LEAST_CLASH = 1.1;

/** Swaps back the limbs that change sides for one frame, if a frame beside it is surer of theirs. */
export function steadySides(
  animations: readonly ManifestAnimation[],
  frameAt: (number: number) => GuessedFrame,
  parts: PartTable,
): void {
  const strips = animations.flatMap((animation) =>
    stripsOf(animation).map(([, { frames }]) => ({ frames: frames.map(frameAt), loops: animation.loop })),
  );
  const swapped = new Map([...parts.limbs.keys()].map((name) => [name, new Set<GuessedFrame>()]));
  for (const [number, swaps] of findSideSwaps(strips, parts).entries()) {
    const { frames } = strips[number];
    for (const { position, limbs: name } of swaps) {
      const limbs = parts.limbs.get(name) as LabelSet;
      const frame = frames[position];
      const isSurest = [position - 1, position + 1]
        .flatMap((step) => frames[step] ?? [])
        .every((other) => !showsBody(other, parts.plan) || sureness(other, limbs) <= sureness(frame, limbs));
      if (frame.isKey || isSurest || swapped.get(name)?.has(frame)) continue;
      swapped.get(name)?.add(frame);
      swap(frame, name, parts);
    }
  }
  for (const { frames, loops } of strips) if (!loops) plantLegs(frames, parts);
}

/** In a move that is made once, a leg that stays where it is stays the same leg, however the body above it twists. */
function plantLegs(strip: readonly GuessedFrame[], parts: PartTable): void {
  const legs = parts.limbs.get("legs");
  const frames = [...new Set(strip)];
  if (!legs || frames.length < 3) return;
  const excessAt = (position: number): number =>
    legClashAt(frames, position, legs, parts) - (LEAST_CLASH * sureness(frames[position], legs)) / CERTAIN;
  const open = new Set([...frames.keys()].filter((position) => !frames[position].isKey));
  for (;;) {
    const clashing = [...open].filter((position) => excessAt(position) > 0);
    if (clashing.length === 0) return;
    const worst = bestOf(clashing, excessAt);
    open.delete(worst);
    swap(frames[worst], "legs", parts);
  }
}

/** What had to be put right is marked as doubtful. */
function swap({ label, confidence }: GuessedFrame, name: string, parts: PartTable): void {
  const limbs = parts.limbs.get(name) as LabelSet;
  label.set(swapSides(label, name, parts));
  confidence.set(
    confidence.map((value, index) => (hasLabel(limbs, label[index]) ? Math.min(value, DOUBTFUL - 1) : value)),
  );
}

function sureness({ label, confidence }: GuessedFrame, limbs: LabelSet): number {
  return mean([...confidence.filter((_, index) => hasLabel(limbs, label[index]))]);
}
