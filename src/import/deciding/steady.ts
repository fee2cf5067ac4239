import { mean } from "../../base/statistics.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { showsBody } from "../../template/shows-body.ts";
import type { PartTable } from "../labels/part-table.ts";
import { DOUBTFUL } from "../review/confidence.ts";
import { stripsOf } from "../source/strips.ts";
import type { LabelledFrame } from "./side-signs.ts";
import { findSideSwaps, swapSides } from "./side-swaps.ts";

/** A frame whose labels may still be changed in place, unless it is a key. */
export interface GuessedFrame extends LabelledFrame {
  readonly confidence: Uint8Array;
  readonly isKey: boolean;
}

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
      frame.label.set(swapSides(frame.label, name, parts));
      frame.confidence.set(
        frame.confidence.map((value, index) =>
          hasLabel(limbs, frame.label[index]) ? Math.min(value, DOUBTFUL - 1) : value,
        ),
      );
    }
  }
}

function sureness({ label, confidence }: GuessedFrame, limbs: LabelSet): number {
  return mean([...confidence.filter((_, index) => hasLabel(limbs, label[index]))]);
}
