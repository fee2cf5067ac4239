import { mean } from "../../base/statistics.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { showsBody } from "../../template/shows-body.ts";
import type { PartTable } from "../labels/part-table.ts";
import { DOUBTFUL } from "../review/confidence.ts";
import { stripsOf } from "../source/strips.ts";
import { findSideSwaps, type LabelledFrame, swapSides } from "./side-swaps.ts";

/** A frame whose labels may still be changed in place, unless it is a key. */
export interface GuessedFrame extends LabelledFrame {
  readonly confidence: Uint8Array;
  readonly isKey: boolean;
}

/** Swaps back the limbs that change sides for one frame, if the frames around it are surer of theirs. */
export function steadySides(
  animations: readonly ManifestAnimation[],
  frameAt: (number: number) => GuessedFrame,
  parts: PartTable,
): void {
  for (const animation of animations) {
    for (const [, strip] of stripsOf(animation)) {
      const frames = strip.frames.map(frameAt);
      const swapped = new Set<string>();
      for (const { position, limbs: name } of findSideSwaps(frames, animation.loop, parts)) {
        const limbs = parts.limbs.get(name) as LabelSet;
        const frame = frames[position];
        const around = [position - 1, position + 1]
          .flatMap((step) => frames[step] ?? [])
          .filter((other) => showsBody(other, parts.plan));
        const id = `${frames.indexOf(frame)} ${name}`;
        if (
          frame.isKey ||
          swapped.has(id) ||
          around.some((other) => sureness(other, limbs) <= sureness(frame, limbs))
        )
          continue;
        swapped.add(id);
        frame.label.set(swapSides(frame.label, name, parts));
        frame.confidence.set(
          frame.confidence.map((value, index) =>
            hasLabel(limbs, frame.label[index]) ? Math.min(value, DOUBTFUL - 1) : value,
          ),
        );
      }
    }
  }
}

function sureness({ label, confidence }: GuessedFrame, limbs: LabelSet): number {
  return mean([...confidence.filter((_, index) => hasLabel(limbs, label[index]))]);
}
