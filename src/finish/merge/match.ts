import { checksumOf } from "../../base/checksum.ts";
import { cheapest, range } from "../../base/lists.ts";
import type { Image } from "../../pixels/image.ts";
import { alignLists, pixelsApart } from "../align.ts";
import type { ExportedStrip } from "../baseline.ts";
import { frameLabel } from "../export-note.ts";
import type { IncomingFrame } from "../incoming.ts";
import { type SeenFrame, withStrokes } from "./seen.ts";

/** What a frame that came in is of. */
export interface FrameMatch {
  readonly seen: SeenFrame;
  /** A `moved` frame is out of its order, or was deleted and is back. */
  readonly kind: "kept" | "moved" | "copied";
}

/** In pixels: a frame that says nothing of itself may be any that is this near, beyond twice the nearest. */
const ALIKE = 8;
/** Added to a pair's cost, so that pictures decide only where labels do not. */
const UNLABELLED = 1e6;

/**
 * Finds which frames were kept, moved and copied. Those of `seen` that none was kept or moved from are deleted.
 * @param mayBePaintedOver whether a picture that takes a frame's very place is that frame, whatever it looks like.
 */
export function matchFrames(
  frames: readonly IncomingFrame[],
  strip: ExportedStrip,
  seen: readonly SeenFrame[],
  mayBePaintedOver: (seen: SeenFrame) => boolean = () => false,
): FrameMatch[] {
  const live = seen.filter(({ isDeleted }) => !isDeleted);
  const costs = frames.map((frame, index) => {
    const isInPlace = (one: SeenFrame): boolean =>
      frame.ms === undefined && frames.length === live.length && live[index] === one;
    const own = costsOf(frame, strip, seen, (one) => isInPlace(one) && mayBePaintedOver(one));
    // Among frames that look alike, the one that has changed least in other ways is the original.
    const doubt = (one: SeenFrame): number =>
      Number(frame.ms !== undefined && frame.ms !== one.ms) / 2 +
      Number(!!one.at) / 4 -
      Number(isInPlace(one)) / 8;
    return new Map(seen.map((one, at) => [one, own[at] + doubt(one)]));
  });
  const costOf = (index: number, one: SeenFrame): number => costs[index].get(one) ?? Number.POSITIVE_INFINITY;

  const partners = alignLists(frames.length, live.length, (index, at) => costOf(index, live[at]));
  const free = new Set(seen.filter((one) => !partners.includes(live.indexOf(one))));
  return partners.map((partner, index): FrameMatch => {
    if (partner !== undefined) return { seen: live[partner], kind: "kept" };
    const nearest = (options: readonly SeenFrame[]): SeenFrame =>
      cheapest(options, (one) => costOf(index, one));
    const moved = nearest([...free]);
    if (!Number.isFinite(costOf(index, moved))) return { seen: nearest(seen), kind: "copied" };
    free.delete(moved);
    return { seen: moved, kind: "moved" };
  });
}

/** The positions of the exported frames that a frame's hidden cel is of. */
export function originsOf({ label, exported }: IncomingFrame, { address, frames }: ExportedStrip): number[] {
  const all = range(0, frames.length - 1);
  const labelled = all.filter((origin) => frameLabel(address, origin) === label);
  if (labelled.length > 0 || !exported) return labelled;
  const picture = checksumOf(exported.pixels);
  return all.filter((origin) => frames[origin].picture === picture);
}

/** A frame's export. One that was copied from another strip brings a hidden cel that is not that. */
export function exportOf(frame: IncomingFrame, strip: ExportedStrip, origin: number): Image | undefined {
  return originsOf(frame, strip).includes(origin) ? frame.exported : strip.frames[origin].image;
}

function costsOf(
  frame: IncomingFrame,
  strip: ExportedStrip,
  seen: readonly SeenFrame[],
  isAllowed: (seen: SeenFrame) => boolean,
): number[] {
  const origins = originsOf(frame, strip);
  const apart = ({ origin, strokes }: SeenFrame): number => {
    const image = origins.includes(origin) ? frame.exported : strip.frames[origin].image;
    return image ? pixelsApart(frame, withStrokes(image, strokes)) : frame.pixels.length;
  };
  if (origins.length > 0)
    return seen.map((one) => (origins.includes(one.origin) ? apart(one) : Number.POSITIVE_INFINITY));

  const distances = seen.map(apart);
  // The artist may have undone every stroke.
  const undone = seen.map((one, at) =>
    one.strokes.length > 0 ? apart({ ...one, strokes: [] }) : distances[at],
  );
  const furthest = 2 * Math.min(...distances, ...undone) + ALIKE;
  return seen.map((one, at) =>
    Math.min(distances[at], undone[at]) <= furthest || isAllowed(one)
      ? UNLABELLED + distances[at]
      : Number.POSITIVE_INFINITY,
  );
}
