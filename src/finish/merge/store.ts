import { unknownName } from "../../base/suggest.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { patchOrigin } from "../../skin/painting/apply.ts";
import { paintChecksum } from "../baseline.ts";
import { settled } from "../beneath.ts";
import type { PixelChange } from "../changes.ts";
import { asWholeFrame, revisedPatches } from "../revise.ts";
import type { FrameSlot } from "../slots.ts";
import { saysNothing } from "./drafts.ts";
import type { Merging, Taken } from "./model.ts";

/** A revised painting, or why it cannot be written. */
export interface Stored extends Pick<Taken, "isEmptied"> {
  readonly painting: Painting;
  readonly fault?: string;
}

/** What is to change in one painting. A duration of `undefined` is the usual one. */
export interface Update {
  readonly changes?: readonly PixelChange[];
  readonly timing?: Pick<Painting, "ms">;
  /** The changes go into the strip's painting, on this anchor. */
  readonly ride?: string;
  readonly whole?: boolean;
}

export function updated(
  { subject, drafts }: Merging,
  slot: FrameSlot,
  { changes = [], timing, ride, whole }: Update,
): Stored {
  const { template } = subject.outfit;
  const { painting, fault, under } = drafts.for(slot, ride !== undefined);
  const origin = patchOrigin(ride, slot.frame.base, template);
  if (!origin) {
    const anchors = ["head", ...Object.keys(slot.frame.base.anchors)];
    return { painting, fault: unknownName("anchor", ride ?? "", anchors) };
  }
  const becomesWhole = whole && !painting.whole;
  const start = becomesWhole ? asWholeFrame(subject, painting, slot.frame) : painting;
  const patches = revisedPatches(subject, start, { changes, origin, under: under(), anchor: ride });
  const revised = { ...start, patches, ...timing };
  // A frame that a shared painting adds stays dropped only while this one says so.
  const isAddedBelow = slot.paintings.some(
    (other) => other.painting.added !== undefined && other.painting.path !== painting.path,
  );
  return {
    // A new duration alone does not vouch for what lies under the patches now.
    painting:
      changes.length === 0 && !becomesWhole && patches.length > 0
        ? revised
        : settled(subject, revised, slot.frame.unpainted ?? slot.frame),
    fault,
    isEmptied: saysNothing(revised) && !isAddedBelow,
  };
}

/** What a frame's own painting must say for it to last this long. */
export function timingFor({ drafts }: Merging, slot: FrameSlot, ms: number): Pick<Painting, "ms"> {
  const { path } = drafts.for(slot).painting;
  const other = slot.paintings.findLast(
    ({ painting }) => painting.path !== path && painting.ms !== undefined,
  );
  return { ms: ms === (other?.painting.ms ?? slot.strip.steps[slot.position].ms) ? undefined : ms };
}

/** A checksum of the paintings on a frame, with some of them revised. */
export function paintOn({ paintings }: FrameSlot, revised: readonly Painting[] = []): string {
  const others = paintings.filter(({ painting }) => !revised.some(({ path }) => path === painting.path));
  const shown = revised.some(({ whole }) => whole) ? [] : others.map(({ painting }) => painting);
  return paintChecksum([...shown, ...revised]);
}
