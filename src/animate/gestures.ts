import type { TextFile } from "../base/text-file.ts";
import type { TomlValue } from "../base/toml-text.ts";
import { distance, movedBy, type Point } from "../pixels/geometry.ts";
import { deleteValue, setValue } from "../recipe/edit/edit.ts";
import { patchesOn } from "../rig/lay-out.ts";
import type { Facing } from "../template/facing.ts";
import { type Control, withControl } from "./controls.ts";
import { withFacingCleared, withMirrored, withoutFrom, withPasted } from "./copy.ts";
import { PoseDraft } from "./draft.ts";
import { Drag, whyShort } from "./drag/drag.ts";
import type { Spot } from "./drag/grab.ts";
import { FrameEdit } from "./frame-edit.ts";
import {
  withFrameAdded,
  withFrameDuplicated,
  withFrameMoved,
  withFrameRemoved,
  withoutPatches,
} from "./frames.ts";
import type { Handle } from "./handles.ts";

/** All that can be done to a pose file without typing in it. */
export type Gesture =
  | { readonly kind: "drag" | "step"; readonly handle: string; readonly by: Point }
  | { readonly kind: "control"; readonly key: string; readonly value: Control["value"] }
  | { readonly kind: "frameKey"; readonly key: "ms" | "events"; readonly value?: TomlValue }
  | { readonly kind: "fileKey"; readonly key: "loop" | "speed"; readonly value?: TomlValue }
  | { readonly kind: "add" | "duplicate" | "remove" | "mirror" | "detach" | "clear" }
  | { readonly kind: "move"; readonly to: number }
  | { readonly kind: "paste"; readonly source: TextFile; readonly position: number };

export interface Outcome {
  readonly text: string;
  /** The frame to go on with. */
  readonly position: number;
}

/** In pixels. */
const NEAR_THE_POINTER = 2;

/** A drag is asked for again and again, from one draft. */
const drags = new WeakMap<PoseDraft, { key: string; drag: Drag }>();

export function applyGesture(draft: PoseDraft, spot: Spot, gesture: Gesture): Outcome {
  const { position } = spot;
  const text = textAfter(draft, spot, gesture);
  if (text === draft.source.text) return { text, position };
  if (gesture.kind === "move") return { text, position: gesture.to };
  if (gesture.kind === "remove") return { text, position: Math.min(position, draft.file.frames.length - 2) };
  return { text, position: gesture.kind === "add" || gesture.kind === "duplicate" ? position + 1 : position };
}

/** What a frame has for one facing alone: keys of its own, and patches. */
export function ownChangesOf(
  draft: PoseDraft,
  position: number,
  facing: Facing,
): { keys: boolean; patches: boolean } {
  const own = draft.tableFacing(position, facing);
  const { builds, ...frame } = draft.file.frames[position];
  const layers = [frame, ...builds.filter(({ name }) => name === draft.actor.body.name)];
  return {
    keys: layers.some(({ facings }) => facings.some(([names]) => names.includes(own))),
    patches: patchesIn(draft, position, facing).length > 0,
  };
}

/** What to tell someone whose drag has left a handle away from the pointer. */
export function remarkOn(
  draft: PoseDraft,
  spot: Spot,
  gesture: Gesture,
  after: readonly Handle[],
): string | undefined {
  if (gesture.kind !== "drag" && gesture.kind !== "step") return undefined;
  const { handle } = dragOf(draft, spot, gesture.handle);
  const moved = after.find(({ name }) => name === gesture.handle);
  if (!handle || !moved || handle.kind === "bend" || handle.kind === "aim") return undefined;
  const isStuck = gesture.kind === "step" && distance(moved, handle) === 0;
  const isShort = gesture.kind === "drag" && distance(moved, movedBy(handle, gesture.by)) > NEAR_THE_POINTER;
  return isStuck || isShort ? whyShort(draft, spot, handle) : undefined;
}

function textAfter(draft: PoseDraft, spot: Spot, gesture: Gesture): string {
  const { position, facing } = spot;
  const { text } = draft.source;
  switch (gesture.kind) {
    case "drag":
      return dragOf(draft, spot, gesture.handle).textAt(gesture.by);
    case "step":
      return dragOf(draft, spot, gesture.handle).textAfterStep(gesture.by);
    case "control":
      return withControl(draft, spot, gesture.key, gesture.value);
    case "frameKey": {
      const edit = new FrameEdit(draft, position);
      if (gesture.value === undefined) delete edit.table[gesture.key];
      else edit.table[gesture.key] = gesture.value;
      return edit.text;
    }
    case "fileKey":
      return gesture.value === undefined
        ? deleteValue(text, [gesture.key])
        : setValue(text, [gesture.key], gesture.value);
    case "add":
      return withFrameAdded(draft, position);
    case "duplicate":
      return withFrameDuplicated(draft, position);
    case "remove":
      return withFrameRemoved(draft, position);
    case "move":
      return withFrameMoved(draft, position, gesture.to);
    case "mirror":
      return withMirrored(draft, position);
    case "detach":
      return withoutFrom(draft, position);
    case "paste":
      return withPasted(draft, position, new PoseDraft(draft.actor, gesture.source), gesture.position);
    case "clear": {
      const cleared = withFacingCleared(draft, position, draft.tableFacing(position, facing));
      return withoutPatches(cleared, patchesIn(draft, position, facing));
    }
  }
}

function dragOf(draft: PoseDraft, spot: Spot, handle: string): Drag {
  const key = JSON.stringify([spot, handle]);
  const last = drags.get(draft);
  const drag = last?.key === key ? last.drag : new Drag(draft, spot, handle);
  drags.set(draft, { key, drag });
  return drag;
}

/** By their positions in the file. */
function patchesIn({ actor, playing, placer, file }: PoseDraft, position: number, facing: Facing): number[] {
  return patchesOn(actor.body, playing)
    .filter((patch) => patch.frame === position && patch.facing === placer.posedAs(facing))
    .map((patch) => file.patches.indexOf(patch));
}
