import type { Point } from "../../pixels/geometry.ts";
import { onePerPlace } from "../../pixels/geometry.ts";
import type { DressedFrame } from "../../skin/character.ts";
import { pointsWhere } from "../../skin/landmarks.ts";
import { type ExportedFrame, type ExportKey, exportedStrip } from "../baseline.ts";
import { materialAt, type PixelChange, painterAt } from "../changes.ts";
import { objectionsTo } from "../checks.ts";
import type { IncomingFrame } from "../incoming.ts";
import type { FrameSlot, StepName, Subject } from "../slots.ts";
import type { FrameMatch } from "./match.ts";
import type { Merging } from "./model.ts";
import type { PresentStrip } from "./present.ts";
import { type PixelEdit, pixelEditOf } from "./strokes.ts";

/** A frame that came in, set beside its export and the present. */
export interface MergedFrame extends FrameMatch, PixelEdit {
  /** The step that it was last stored at, or for a copy its original's, unless the pose has lost that. */
  readonly step?: StepName;
  /** The frame that `changes` are to. */
  readonly slot: FrameSlot;
  /** It has been removed here since. */
  readonly isAbsent: boolean;
  /** Its duration in the file, and whether the artist has changed that, or changed it back. */
  readonly ms?: number;
  readonly retiming?: "changed" | "undone";
  /** What both sides have changed. */
  readonly clashes: readonly string[];
  /** The checks that it fails. */
  readonly objections: readonly string[];
}

const PIXELS_NAMED = 3;

export function mergeFrame(
  merging: Merging,
  frame: IncomingFrame,
  { seen, kind }: FrameMatch,
  origin: ExportedFrame & { readonly home?: StepName },
  present: PresentStrip,
  key: ExportKey,
): MergedFrame {
  const { subject } = merging;
  const wanted = seen.at ?? origin.home;
  const step = wanted && present.has(wanted) ? wanted : undefined;
  const { slots } = present.row;
  const slot = step
    ? present.slotAt(step)
    : (slots.findLast(({ position }) => position <= origin.position) ?? slots[0]);
  const asNow = (): PixelEdit => {
    const [{ image = frame }] = exportedStrip(subject, { address: slot.address, slots: [slot] }, key).frames;
    return pixelEditOf(merging, frame, image, { strokes: [] }, slot);
  };
  const exported = origin.image;
  const parts = step && !seen.at ? origin.parts : undefined;
  const own = exported ? pixelEditOf(merging, frame, exported, seen, slot, parts) : asNow();
  // With its step gone there is nothing to merge with, so all of it is painted over a neighbour.
  const edit = step || !exported ? own : { ...asNow(), isTouched: own.isTouched, strokes: own.strokes };

  const { ms } = frame;
  const isRetimed = ms !== undefined && ms !== seen.ms;
  const isCopy = kind === "copied";
  const isAbsent = !isCopy && !seen.isDeleted && !(step && present.playing(step));
  const isAlsoRetimed =
    isRetimed && !isCopy && !isAbsent && !seen.isDeleted && slot.ms !== seen.ms && slot.ms !== ms;
  const changes = [...edit.changes, ...edit.slips];
  return {
    ...edit,
    seen,
    kind,
    step,
    slot,
    isAbsent,
    ms,
    retiming: isRetimed ? (ms === origin.ms && !seen.at ? "undone" : "changed") : undefined,
    clashes: [
      ...(edit.conflicts.length > 0 && !isCopy ? [pixelClash(subject, frame, slot, edit.conflicts)] : []),
      ...(isAlsoRetimed
        ? [`its duration went from ${seen.ms} to ${ms} ms in this file, and to ${slot.ms} ms here`]
        : []),
    ],
    objections: changes.length > 0 ? objectionsTo(subject, slot.frame, changes) : [],
  };
}

function pixelClash(
  { outfit }: Subject,
  frame: IncomingFrame,
  slot: FrameSlot,
  points: readonly Point[],
): string {
  const { pivot } = outfit.template;
  const named = points
    .slice(0, PIXELS_NAMED)
    .map(({ x, y }) => `${x - pivot.x + frame.pivot.x},${y - pivot.y + frame.pivot.y}`);
  const paintings = slot.paintings.map(({ painting }) => painting.path).join(" or ");
  const more = points.length > PIXELS_NAMED ? " and more" : "";
  return `${points.length} px (at ${named.join(" ")}${more}) changed both in this file and in ${paintings}`;
}

/** The changes that make another frame look like a merged one. */
export function redrawnOn(
  subject: Subject,
  { slot, changes }: MergedFrame,
  onto: DressedFrame,
): PixelChange[] {
  const asItIs = [slot.frame, onto]
    .flatMap((frame) => pointsWhere(frame, () => true))
    .map((at): PixelChange => {
      const role = materialAt(subject, slot.frame, at);
      return { ...at, role, item: painterAt(subject, role.color === 0 ? onto : slot.frame, at).item };
    });
  return onePerPlace([...asItIs, ...changes]).filter(
    (change) => change.role.color !== materialAt(subject, onto, change).color,
  );
}
