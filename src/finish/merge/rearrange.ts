import { painterAt } from "../changes.ts";
import { compareSteps, type FrameSlot, type StepName } from "../slots.ts";
import { type MergedFrame, redrawnOn } from "./frame.ts";
import type { Merging } from "./model.ts";
import { placeFrames } from "./placement.ts";
import type { PresentStrip } from "./present.ts";
import type { SeenFrame } from "./seen.ts";
import { asDeleted, dropped, foundAt, inPlace, laidAt, type MergeResult } from "./verdict.ts";

/** A strip whose frames the artist has added to, deleted or reordered. */
export interface Rearranged {
  /** Those that still play here, or that the artist has changed. */
  readonly frames: readonly MergedFrame[];
  readonly seen: readonly SeenFrame[];
  readonly deleted: readonly SeenFrame[];
  readonly homes: readonly (StepName | undefined)[];
  readonly present: PresentStrip;
}

/** The verdicts on the frames that do not simply stay where they are. They stand or fall together. */
export function rearrange(
  merging: Merging,
  { frames, seen, deleted, homes, present }: Rearranged,
): { placed: Map<MergedFrame, MergeResult>; deletions: MergeResult[]; vacated: MergeResult[] } {
  const stepOf = (one: SeenFrame): StepName | undefined => one.at ?? homes[one.origin];
  const playing = (one: SeenFrame): FrameSlot | undefined => {
    const step = stepOf(one);
    return step && present.playing(step);
  };
  const homeOf = ({ kind, seen: own }: MergedFrame): StepName | undefined =>
    kind === "copied" || own.isCopy ? undefined : homes[own.origin];
  const live = seen.filter(({ isDeleted }) => !isDeleted);
  const durationOf = (frame: MergedFrame): number => {
    if (frame.retiming) return frame.ms ?? frame.slot.ms;
    // A picture has no durations, so one that takes another's place takes its time too.
    const replaced = live[frames.indexOf(frame)];
    const takesOver = frame.ms === undefined && frames.length === live.length && deleted.includes(replaced);
    return (takesOver ? playing(replaced)?.ms : undefined) ?? frame.seen.playedMs ?? frame.slot.ms;
  };
  const isAlreadyAt = (frame: MergedFrame, slot: FrameSlot): boolean =>
    slot.ms === durationOf(frame) &&
    redrawnOn(merging.subject, frame, slot.frame).every((at) => {
      // The outline that grew around a stroke is in no file.
      const { kind, isKept } = painterAt(merging.subject, slot.frame, at);
      return kind === "painting" && !isKept;
    });

  const known = [...homes, ...seen.map(({ at }) => at)].filter((step) => step !== undefined);
  const steps = placeFrames(
    frames.map((frame) => ({
      stays: frame.kind === "kept" && !frame.isAbsent ? frame.step : undefined,
      home: homeOf(frame),
      isAlreadyAt: (slot) => isAlreadyAt(frame, slot),
    })),
    present,
    known,
  );

  const isReused = (slot: FrameSlot): boolean => steps.some((step) => compareSteps(step, slot) === 0);
  const placed = new Map<MergedFrame, MergeResult>();
  const vacated: MergeResult[] = [];
  for (const [index, frame] of frames.entries()) {
    const step = steps[index];
    if (frame.kind !== "copied" && frame.step && compareSteps(frame.step, step) === 0) {
      if (frame.kind === "moved" || frame.isAbsent) placed.set(frame, inPlace(merging, frame));
      continue;
    }
    const slot = present.slotAt(step);
    const isTwin =
      present.playing(step) &&
      !known.some((other) => compareSteps(other, step) === 0) &&
      step.added !== undefined;
    placed.set(
      frame,
      isTwin ? foundAt(frame, slot) : laidAt(merging, frame, slot, durationOf(frame), homeOf(frame)),
    );
    const left = frame.kind === "copied" ? undefined : playing(frame.seen);
    if (left && !isReused(left))
      vacated.push(dropped(merging, frame.seen, left, { isMoved: true, isReused: false }));
  }
  const deletions = deleted.map((one): MergeResult => {
    const slot = playing(one);
    if (!slot) return { taken: [], seen: asDeleted(one) };
    return dropped(merging, one, slot, { isMoved: false, isReused: isReused(slot) });
  });
  return { placed, deletions, vacated };
}
