import { compareSteps, type FrameSlot, type StepName } from "../slots.ts";
import { type MergedFrame, redrawnOn } from "./frame.ts";
import type { Merging, Taken } from "./model.ts";
import type { SeenFrame } from "./seen.ts";
import { paintOn, type Stored, timingFor, updated } from "./store.ts";

/** What becomes of one frame, and how its file is then remembered. */
export interface MergeResult {
  readonly taken: readonly Taken[];
  readonly seen: SeenFrame;
  readonly isSkipped?: boolean;
}

interface Decision extends Pick<Taken, "address" | "status" | "changes" | "notes"> {
  readonly stored: readonly Stored[];
  readonly clashes: readonly string[];
  readonly objections?: readonly string[];
}

const REMOVED_HERE = "it was changed in this file, but has been removed here";

/** A frame that stays at its step. */
export function inPlace(merging: Merging, frame: MergedFrame): MergeResult {
  const { slot, seen, changes, retiming, ms = slot.ms } = frame;
  const { whole } = merging.options;
  const ride = frame.kind === "kept" && !frame.isAbsent ? merging.options.ride : undefined;
  const own = merging.drafts.for(slot).painting;
  const isBack = seen.isDeleted || frame.isAbsent;
  const wanted = retiming ? ms : (seen.playedMs ?? slot.ms);
  const isUndone = retiming === "undone" && !isBack;
  const timing = isUndone ? { ms: seen.wasMs } : timingFor(merging, slot, wanted);
  const isRetimed = timing.ms !== own.ms && (isBack || isUndone || wanted !== slot.ms);
  const isRepainted = changes.length > 0 || (whole === true && !own.whole);
  // A duration is the frame's own, even when its pixels ride through the strip.
  const updates =
    ride === undefined
      ? [(isRepainted || isRetimed) && { changes, whole, timing: isRetimed ? timing : undefined }]
      : [isRepainted && { changes, whole, ride }, isRetimed && { timing }];
  const stored = updates.flatMap((update) => (update ? updated(merging, slot, update) : []));
  const isAsSeen = paintOn(slot) === seen.paint;
  return decided(
    merging,
    seen,
    { ...described(frame), stored, status: isBack ? "added" : "painted" },
    {
      ...seen,
      ms: frame.ms ?? seen.ms,
      wasMs: retiming === "changed" && !seen.isRetimed ? own.ms : seen.wasMs,
      isRetimed: retiming ? retiming === "changed" : seen.isRetimed,
      isDeleted: undefined,
      playedMs: undefined,
      strokes: frame.strokes,
      paint: isAsSeen
        ? paintOn(
            slot,
            stored.map(({ painting }) => painting),
          )
        : seen.paint,
    },
  );
}

/** A frame that was copied or moved, and is painted over the step that it now has. */
export function laidAt(
  merging: Merging,
  frame: MergedFrame,
  slot: FrameSlot,
  ms: number,
  home?: StepName,
): MergeResult {
  const { seen, kind } = frame;
  const changes = redrawnOn(merging.subject, frame, slot.frame);
  const { whole } = merging.options;
  const stored = updated(merging, slot, { changes, whole, timing: timingFor(merging, slot, ms) });
  const isCopy = kind === "copied" || seen.isCopy;
  const isHome = !isCopy && home !== undefined && compareSteps(home, slot) === 0;
  const decision = {
    ...described(frame),
    address: slot.address,
    status: kind === "copied" || seen.isDeleted || frame.isAbsent ? "added" : "moved",
    changes: [...changes, ...frame.slips],
    stored: [stored],
  } as const;
  return decided(
    merging,
    seen,
    decision,
    rememberedAt(frame, isHome ? undefined : slot, paintOn(slot, [stored.painting])),
  );
}

/** A copied or moved frame that is there already, as when its file was imported under another name. */
export function foundAt(frame: MergedFrame, slot: FrameSlot): MergeResult {
  const taken = { address: slot.address, status: "unchanged", changes: [], reasons: [] } as const;
  return { taken: [taken], seen: rememberedAt(frame, slot, paintOn(slot)) };
}

/** A frame that was deleted from the file, or has moved away from its step. */
export function dropped(
  merging: Merging,
  seen: SeenFrame,
  slot: FrameSlot,
  how: { isMoved: boolean; isReused: boolean },
): MergeResult {
  const own = merging.drafts.for(slot).painting;
  const isRepainted = paintOn(slot) !== "" && paintOn(slot) !== seen.paint;
  const isRetimed = own.ms !== undefined && own.ms !== seen.ms;
  const events = slot.added === undefined && !how.isReused ? slot.strip.steps[slot.position].events : [];
  const decision = {
    address: slot.address,
    status: "dropped",
    changes: [],
    stored: how.isReused ? [] : [updated(merging, slot, { timing: { ms: 0 } })],
    clashes:
      !how.isMoved && (isRepainted || isRetimed)
        ? [`it was deleted from this file, but has been ${isRepainted ? "painted" : "retimed"} here`]
        : [],
    notes: how.isMoved
      ? events.map((event) => `its \`${event}\` event does not move with it; reorder the pose to keep that`)
      : [],
  } as const;
  return decided(merging, seen, decision, { ...asDeleted(seen), playedMs: own.ms });
}

/** What was stored for a frame that had moved goes with it, so it would come back as it was exported. */
export function asDeleted(seen: SeenFrame): SeenFrame {
  return { ...seen, isDeleted: true, at: undefined, strokes: seen.at ? [] : seen.strokes };
}

function rememberedAt(
  { seen, kind, ms, strokes }: MergedFrame,
  at: StepName | undefined,
  paint: string,
): SeenFrame {
  return {
    origin: seen.origin,
    isCopy: kind === "copied" || seen.isCopy,
    at: at && { position: at.position, added: at.added },
    ms: ms ?? seen.ms,
    paint,
    strokes,
  };
}

function described(frame: MergedFrame): Omit<Decision, "status" | "stored"> {
  const { slot, changes, slips, clashes, objections, overNew } = frame;
  return {
    address: slot.address,
    changes: [...changes, ...slips],
    clashes: frame.isAbsent ? [REMOVED_HERE] : clashes,
    objections,
    notes:
      overNew > 0 ? [`${overNew} px were painted where the frame has changed since it was exported`] : [],
  };
}

function decided({ options }: Merging, before: SeenFrame, decision: Decision, seen: SeenFrame): MergeResult {
  const { address, changes, stored, clashes, objections = [], notes } = decision;
  const faults = stored.flatMap(({ fault }) => fault ?? []);
  const conflicts = clashes.map((clash) => conflictMessage(clash, options.force));
  const reasons = [...faults, ...conflicts, ...objections];
  if (faults.length > 0 || (reasons.length > 0 && !options.force))
    return { taken: [{ address, status: "skipped", changes, reasons }], seen: before, isSkipped: true };
  if (stored.length === 0) return { taken: [{ address, status: "unchanged", changes, reasons }], seen };

  const [{ painting: first, isEmptied: isRemoved }] = stored;
  return {
    taken: stored.map(({ painting, isEmptied }, index) => ({
      address,
      status: decision.status,
      painting,
      isEmptied,
      overrules: clashes.length > 0,
      ...(index === 0 ? { changes, reasons, notes } : { changes: [], reasons: [] }),
    })),
    seen: {
      ...seen,
      painting: isRemoved ? undefined : first.path,
      removed: isRemoved ? first.path : undefined,
    },
  };
}

function conflictMessage(clash: string, isForced = false): string {
  const remedy = "; `paint import --force` takes the file's side, and keeps a backup";
  return `conflict: ${clash}${isForced ? "" : remedy}`;
}
