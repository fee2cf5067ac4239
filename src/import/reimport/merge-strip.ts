import { groupBy } from "../../base/lists.ts";
import type { ManifestStrip } from "../../template/manifest.ts";
import { areSame, type OnConflict, shown, type Versions } from "./three-way.ts";

/** A frame's number in the new import, or undefined if it is gone. */
export type Renumber = (number: number) => number | undefined;

/** A strip with its frames under their new numbers. */
interface Followed extends Omit<ManifestStrip, "frames"> {
  readonly frames: readonly (number | undefined)[];
}

/**
 * Merges a strip value by value. Durations and events belong to drawings, and move with them.
 * @param name as in `walk/side`.
 * @returns undefined if the strip is no more.
 */
export function mergeStrip(
  name: string,
  { base, own, fresh }: Versions<ManifestStrip | undefined>,
  follow: Renumber,
  conflict: OnConflict,
): ManifestStrip | undefined {
  if (areSame(own, base)) return fresh;
  const [old, mine] = [base, own].map((strip) => strip && { ...strip, frames: strip.frames.map(follow) });
  if (!own || !mine) {
    if (fresh && !areSame(old, fresh))
      conflict(`${name} has changed in the source, and stays out as you removed it`);
    return undefined;
  }

  const frames = areSame(own.frames, base?.frames)
    ? fresh?.frames
    : mergeFrames(name, own.frames, { base: old, own: mine, fresh }, conflict);
  if (!frames) {
    conflict(`your edits to ${name} go with it: it was ${shown(own)}`);
    return undefined;
  }
  const versions = { base: old, own: mine, fresh };
  return {
    frames,
    ms: mergeTimes(name, frames, versions, conflict),
    events: moveEvents(name, frames, mine, conflict),
  };
}

/** A list of a person's own keeps its order and its drawings. */
function mergeFrames(
  name: string,
  written: readonly number[],
  { base, own, fresh }: Versions<Followed>,
  conflict: OnConflict,
): number[] | undefined {
  const [kept, before, offered] = [own, base, fresh].map(
    (strip) => strip?.frames.filter((number) => number !== undefined) ?? [],
  );
  const lost = [...new Set(written.filter((_, position) => own.frames[position] === undefined))];
  if (kept.length === 0 && !fresh) return undefined;
  const frames = kept.length > 0 ? kept : offered;
  if (lost.length > 0)
    conflict(
      `the source has lost ${shown(lost)} of your \`frames\` for ${name}, which are now ${shown(frames)}`,
    );
  if (fresh && !areSame(offered, before) && !areSame(offered, frames))
    conflict(
      `${name} keeps your \`frames\`, now ${shown(frames)}, though the source now gives ${shown(offered)}`,
    );
  return frames;
}

function mergeTimes(
  name: string,
  frames: readonly number[],
  { base, own, fresh }: Versions<Followed>,
  conflict: OnConflict,
): ManifestStrip["ms"] {
  const [old, mine, offered] = [base, own, fresh].map((strip) => timesFor(frames, strip));
  const isOwnRate = typeof own.ms === "number" && own.ms !== base?.ms;
  const isEdited = (position: number): boolean =>
    isOwnRate || (mine[position] !== undefined && mine[position] !== old[position]);
  const times = frames.map((_, at) => (isEdited(at) ? mine[at] : (offered[at] ?? mine[at])) as number);
  const isEven = times.every((ms) => ms === times[0]);
  const isList =
    typeof own.ms !== "number" && (frames.some((_, at) => isEdited(at)) || Array.isArray(fresh?.ms));
  const ms = isEven && !isList ? times[0] : times;

  const isRetimed = (at: number): boolean => offered[at] !== undefined && offered[at] !== old[at];
  const isInDispute = (at: number): boolean => isRetimed(at) && offered[at] !== times[at];
  if (frames.some((_, at) => isInDispute(at) && (old[at] !== undefined || !base)))
    conflict(`${name} keeps your \`ms\`, ${shown(ms)}, though the source now gives ${shown(fresh?.ms)}`);
  const isRefitted = mine.includes(undefined) || own.frames.length !== frames.length;
  if (Array.isArray(own.ms) && !areSame(own.ms, base?.ms) && isRefitted) {
    const was = `your \`ms\` for ${name}, ${shown(own.ms)}, no longer fits its frames`;
    conflict(`${was}; each drawing keeps its time and a new one has the source's, which gives ${shown(ms)}`);
  }
  return ms;
}

function moveEvents(
  name: string,
  frames: readonly number[],
  own: Followed,
  conflict: OnConflict,
): ManifestStrip["events"] {
  if (!own.events) return undefined;
  const positions = positionsIn(own.frames, frames);
  const moved = Object.entries(own.events).flatMap(([position, events]) => {
    const now = positions[Number(position)];
    if (now === undefined)
      conflict(`the frame of your events ${shown(events)} has gone from ${name}, and so have they`);
    return now === undefined ? [] : [[now, events]];
  });
  return Object.fromEntries(moved);
}

/** How long a strip shows each of some frames, where it says. */
function timesFor(frames: readonly number[], strip: Followed | undefined): (number | undefined)[] {
  const ms = strip?.ms;
  if (!strip || !Array.isArray(ms)) return frames.map(() => ms as number | undefined);
  return positionsIn(frames, strip.frames).map(
    (position, at) => ms[position ?? strip.frames.indexOf(frames[at])],
  );
}

/** Where each frame stands in another list. A frame's second showing is matched with its second there, and so on. */
function positionsIn(frames: Followed["frames"], other: Followed["frames"]): (number | undefined)[] {
  const free = groupBy(other.keys(), (position) => other[position]);
  return frames.map((number) => (number === undefined ? undefined : free.get(number)?.shift()));
}
