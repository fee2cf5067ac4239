import { sum } from "../../base/statistics.ts";
import { squareAround } from "../../pixels/regions.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { PartTable } from "../labels/part-table.ts";
import type { LabelledFrame } from "./side-signs.ts";

/**
 * How far a frame's legs stand where their twins do in the frames beside it: from −2 if both frames agree with it
 * throughout, to 2. A move that is made once ends much as it began, so its last frame is beside its first.
 */
export function legClashAt(
  frames: readonly LabelledFrame[],
  position: number,
  legs: LabelSet,
  { rightSide }: PartTable,
): number {
  const frame = frames[position];
  const pixels = [...frame.label.keys()].filter((index) => hasLabel(legs, frame.label[index]));
  const clashWith = (other: LabelledFrame, index: number): number => {
    const isInk = frame.tone[index] === Tone.ink;
    const isRight = hasLabel(rightSide, frame.label[index]);
    const votes = [index, ...squareAround(index, frame, 1)]
      .filter((near) => hasLabel(legs, other.label[near]) && (other.tone[near] === Tone.ink) === isInk)
      .map((near) => (hasLabel(rightSide, other.label[near]) === isRight ? -1 : 1));
    return Math.sign(sum(votes));
  };
  const beside = [frames[(position + 1) % frames.length], frames[(position || frames.length) - 1]];
  return (
    sum(beside.flatMap((other) => pixels.map((index) => clashWith(other, index)))) / (pixels.length || 1)
  );
}
