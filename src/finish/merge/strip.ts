import { type ExportedStrip, type ExportKey, exportedStrip } from "../baseline.ts";
import { differencesIn } from "../changes.ts";
import type { IncomingFrame } from "../incoming.ts";
import { type MergedFrame, mergeFrame } from "./frame.ts";
import { exportOf, matchFrames } from "./match.ts";
import type { Merging, Taken } from "./model.ts";
import type { PresentStrip } from "./present.ts";
import { rearrange } from "./rearrange.ts";
import { type SeenFrame, withStrokes } from "./seen.ts";
import { inPlace, type MergeResult } from "./verdict.ts";

/** A strip as it came back, as it was exported, and as it was last imported. */
export interface ReturnedStrip {
  readonly frames: readonly IncomingFrame[];
  readonly exported: ExportedStrip;
  readonly seen: readonly SeenFrame[];
  readonly key: ExportKey;
}

export interface MergedStrip {
  readonly taken: readonly Taken[];
  readonly seen: readonly SeenFrame[];
}

export function mergeStrip(merging: Merging, returned: ReturnedStrip, present: PresentStrip): MergedStrip {
  const { exported, seen, key } = returned;
  const { steps } = present.row.slots[0].strip;
  const homes = present.homesOf(exported, () => exportedStrip(merging.subject, present.row, key));
  // A dropped step takes its events with it, which nobody means by pasting a picture over it.
  const hasEvents = ({ at, origin }: SeenFrame): boolean => {
    const step = at ?? homes[origin];
    return step !== undefined && step.added === undefined && steps[step.position]?.events.length > 0;
  };
  const frames = matchFrames(returned.frames, exported, seen, hasEvents).map((match, index) => {
    const [frame, at] = [returned.frames[index], match.seen.origin];
    const origin = { ...exported.frames[at], image: exportOf(frame, exported, at), home: homes[at] };
    return mergeFrame(merging, frame, match, origin, present, key);
  });
  const isOwn = (frame: MergedFrame, one: SeenFrame): boolean =>
    frame.kind !== "copied" && frame.seen === one;
  const unclaimed = seen.filter((one) => !frames.some((frame) => isOwn(frame, one)));
  const deleted = unclaimed.filter(({ isDeleted }) => !isDeleted);
  // A frame that was removed here, and that the artist has left alone, stays removed.
  const active = frames.filter(
    ({ isAbsent, kind, isTouched, retiming }) => !isAbsent || kind !== "kept" || isTouched || retiming,
  );
  const isRearranged = deleted.length > 0 || active.some(({ kind, isAbsent }) => kind !== "kept" || isAbsent);
  const { placed, deletions, vacated } = isRearranged
    ? rearrange(merging, { frames: active, seen, deleted, homes, present })
    : { placed: new Map<MergedFrame, MergeResult>(), deletions: [], vacated: [] };
  const together = [...placed.values(), ...deletions, ...vacated];
  const failed = together.find(({ isSkipped }) => isSkipped)?.taken[0].address;

  const keep = (verdict: MergeResult): MergeResult => {
    for (const { painting } of verdict.taken) if (painting) merging.drafts.keep(painting);
    return verdict;
  };
  const joint = (verdict: MergeResult): MergeResult =>
    failed === undefined ? keep(verdict) : heldBack(verdict, failed);
  const verdicts = frames.map((frame): MergeResult => {
    const own = placed.get(frame);
    if (own) return joint(own);
    return active.includes(frame) ? keep(inPlace(merging, frame)) : { taken: [], seen: frame.seen };
  });
  const taken = [...verdicts, ...[...deletions, ...vacated].map(joint)].flatMap((verdict) => verdict.taken);
  if (failed !== undefined) {
    const updated = (one: SeenFrame): SeenFrame =>
      verdicts[frames.findIndex((frame) => isOwn(frame, one) && !placed.has(frame))]?.seen ?? one;
    return { taken, seen: seen.map(updated) };
  }
  const gone = [
    ...unclaimed.filter(({ isDeleted }) => isDeleted),
    ...deletions.map((verdict) => verdict.seen),
  ];
  return {
    taken,
    seen: [...verdicts.map((verdict) => verdict.seen), ...gone.filter(({ isCopy }) => !isCopy)],
  };
}

/** A strip that the character no longer has. That matters only if the artist has changed it. */
export function mergeGoneStrip({ picker }: Merging, { frames, exported, seen }: ReturnedStrip): MergedStrip {
  const isAsSeen = matchFrames(frames, exported, seen).every(({ kind, seen: one }, index) => {
    const frame = frames[index];
    const image = exportOf(frame, exported, one.origin) ?? frame;
    const isPainted = differencesIn(frame, withStrokes(image, one.strokes), picker).length > 0;
    return kind === "kept" && (frame.ms ?? one.ms) === one.ms && !isPainted;
  });
  const reasons = ["conflict: it was changed in this file, but the character no longer has that strip"];
  return {
    seen,
    taken: isAsSeen ? [] : [{ address: exported.address, status: "skipped", changes: [], reasons }],
  };
}

function heldBack(verdict: MergeResult, failed: string): MergeResult {
  if (verdict.isSkipped) return verdict;
  const reasons = [`frames are added, moved and deleted together, and ${failed} was skipped`];
  const taken = verdict.taken.map(
    ({ address, changes }): Taken => ({ address, status: "skipped", changes, reasons }),
  );
  return { ...verdict, taken };
}
