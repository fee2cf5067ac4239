// Gives a frame a whole pose, on every build and in every facing: another frame's, or its own in a mirror.

import { cheapest } from "../base/lists.ts";
import { sum } from "../base/statistics.ts";
import { leftHanded, mirrored } from "../rig/pose/inherit.ts";
import type { RigPose } from "../rig/pose/model.ts";
import { type Facing, twinOf } from "../template/facing.ts";
import type { PoseDraft } from "./draft.ts";
import { ANY_BUILD, FrameEdit, type Wanted } from "./frame-edit.ts";
import { differing, valuesOf } from "./pose-values.ts";
import { buildTablesOf, type Table } from "./text/tables.ts";

/** What a frame says besides its pose. */
const NOTES = ["ms", "events", "travel"];
/** A key that cannot be taken back would spoil the pose, and any other only takes a line to put right. */
const STUCK_COST = 1000;

/** The frame keeps its duration and its events. `from` may be a draft of another animation of the same rig. */
export function withPasted(draft: PoseDraft, position: number, from: PoseDraft, at: number): string {
  const { use } = from.toml.valueAt(["frames", at]) as Table;
  const starts = [{}, { mirror: true }].map((start) => ({ ...start, ...(use !== undefined && { use }) }));
  const poseOf = (build: string, facing: Facing): RigPose => from.writtenAt(at, facing, build);
  return writtenOut(draft, position, poseOf, [...starts, ...likesOf(from, at, draft)], from);
}

/** The frame with its left and right exchanged, smears and all. */
export function withMirrored(draft: PoseDraft, position: number): string {
  const { mirror, swap, ...table } = draft.toml.valueAt(["frames", position]) as Table;
  const start = Object.fromEntries(
    Object.entries(table).filter(([key]) => ["from", "like", "use"].includes(key)),
  );
  const poseOf = (build: string, facing: Facing): RigPose =>
    draft.actor.rig.skeleton.isMirrored
      ? mirrored(draft.writtenAt(position, facing, build))
      : leftHanded(draft.writtenAt(position, twinOf(facing), build));
  const starts = [start, { ...start, mirror: true }];
  return writtenOut(draft, position, poseOf, mirror === true || swap === true ? starts : starts.toReversed());
}

/** The frame as it looks now, but no longer starting `from` another. */
export function withoutFrom(draft: PoseDraft, position: number): string {
  return withPasted(draft, position, draft, position);
}

/** The frame without its own changes to one facing, as tables name it. Those that it shared them with keep theirs. */
export function withFacingCleared(draft: PoseDraft, position: number, cleared: Facing): string {
  const { rig, body } = draft.actor;
  const edit = new FrameEdit(draft, position);
  for (const holder of [edit.table, ...buildTablesOf(edit.table, body.name)]) {
    const tables = (holder.facings ?? {}) as Table;
    for (const names of Object.keys(tables)) if (names.split("+").includes(cleared)) delete tables[names];
  }
  const plain = draft.withText(edit.text);
  return edit.settle((build, facing) =>
    valuesOf((facing === cleared ? plain : draft).writtenAt(position, facing, build), rig.skeleton),
  ).text;
}

/** A frame that goes back to another animation's may go on doing so, where that one is at hand. */
function likesOf({ file }: PoseDraft, position: number, into: PoseDraft): Table[] {
  let frame = file.frames[position];
  while (frame.from !== undefined) frame = file.frames[frame.from];
  if (!into.playing.liked.some((other) => other.file.name === frame.like?.name)) return [];
  const like = `${frame.like?.name}/${frame.like?.position}`;
  return [{ like }, { like, mirror: true }];
}

/** @param starts what the frame might start from. It takes the one that leaves least to write. */
function writtenOut(
  draft: PoseDraft,
  position: number,
  poseOf: (build: string, facing: Facing) => RigPose,
  starts: readonly Table[],
  source = draft,
): string {
  const wanted: Wanted = (build, facing) => valuesOf(poseOf(build, facing), draft.actor.rig.skeleton);
  const edits = starts.map((start) => {
    const edit = new FrameEdit(draft, position);
    for (const key of Object.keys(edit.table)) if (!NOTES.includes(key)) delete edit.table[key];
    Object.assign(edit.table, start);
    return edit;
  });
  const costOf = (edit: FrameEdit): number =>
    sum(
      [...edit.valuesOn(ANY_BUILD)].map(([facing, values]) => {
        const own = wanted(ANY_BUILD, facing);
        const stuck = [...values.keys()].filter((key) => !own.has(key));
        return differing(values, own).length + STUCK_COST * stuck.length;
      }),
    );
  return cheapest(edits, costOf).settle(wanted, [source]).text;
}
