import { reachableFrom } from "../../base/graph.ts";
import { median } from "../../base/statistics.ts";
import { neighborsOf, patchesOf } from "../../pixels/regions.ts";
import { Tone } from "../../template/tone.ts";
import type { SourceDrawing } from "../labels/drawing.ts";
import { ARMS, TORSO } from "../labels/humanoid-parts.ts";
import type { Labelling } from "../labels/labelling.ts";
import { DOUBTFUL } from "../review/confidence.ts";

/** In areas of the standing figure's hand: the largest that is believed, and what is left of a larger one. */
const HAND_AREA = { most: 1.6, kept: 1.3 } as const;

/**
 * Gives back to the arm what is too much for this figure's hand. A fist that looms toward the viewer has a line all
 * round it, and keeps its size.
 */
export function trimHands(labellings: readonly Labelling[], drawings: readonly SourceDrawing[]): void {
  const areas = labellings
    .filter((_, at) => drawings[at].isPlain)
    .map(({ label }) => Math.max(...ARMS.map(([, hand]) => label.filter((own) => own === hand).length)))
    .filter((area) => area > 0);
  if (areas.length === 0) return;
  const usual = median(areas);
  for (const [at, { label, confidence }] of labellings.entries()) {
    const { figure, key, isPlain } = drawings[at];
    if (isPlain) continue;
    for (const [arm, hand] of ARMS) {
      for (const patch of patchesOf(figure, (index) => label[index] === hand)) {
        if (patch.length <= usual * HAND_AREA.most || patch.some((index) => key?.[index])) continue;
        const spare = Math.round(patch.length - usual * HAND_AREA.kept);
        for (const index of fromTheWrist(patch, arm, label, drawings[at]).slice(0, spare)) {
          label[index] = arm;
          confidence[index] = Math.min(confidence[index], DOUBTFUL - 1);
        }
      }
    }
  }
}

/** A hand's pixels, from where its fill runs into the arm's, or else the torso's. None if it runs into neither. */
function fromTheWrist(
  hand: readonly number[],
  arm: number,
  label: Uint8Array,
  { figure }: SourceDrawing,
): number[] {
  const isFill = (index: number): boolean => figure.values[index] !== Tone.ink;
  const joining = (part: number): number[] =>
    hand.filter(
      (index) =>
        isFill(index) && neighborsOf(index, figure).some((next) => label[next] === part && isFill(next)),
    );
  const wrist = [arm, TORSO].map(joining).find(({ length }) => length > 1) ?? [];
  return [
    ...reachableFrom(wrist, (index) =>
      neighborsOf(index, figure).filter((next) => label[next] === label[index]),
    ),
  ];
}
