// Adding, removing and reordering frames. Every other frame looks as it did, and patches stay with their frames.

import { deleteValue, insertTable, setValue } from "../recipe/edit/edit.ts";
import { withoutFrom } from "./copy.ts";
import type { PoseDraft } from "./draft.ts";
import { withCopy, withMoved } from "./text/frame-list.ts";

/** A frame after `position` that is only the `base`, and lasts as long as that one. */
export function withFrameAdded(draft: PoseDraft, position: number): string {
  const { ms } = draft.file.frames[position];
  const text = renumbered(draft, (old) => (old > position ? old + 1 : old));
  return insertTable(text, "frames", position + 1, { ms });
}

/** A copy comes after it, with copies of its patches. It has no events, which would otherwise happen twice. */
export function withFrameDuplicated(draft: PoseDraft, position: number): string {
  const { patches } = draft.file;
  let text = renumbered(draft, (old) => (old > position ? old + 1 : old));
  text = deleteValue(withCopy(text, "frames", position, position + 1), ["frames", position + 1, "events"]);
  for (const [index, { frame }] of [...patches.entries()].reverse()) {
    if (frame === position)
      text = setValue(
        withCopy(text, "patches", index, index + 1),
        ["patches", index + 1, "frame"],
        position + 1,
      );
  }
  return text;
}

/** The only frame stays. */
export function withFrameRemoved(draft: PoseDraft, position: number): string {
  if (draft.file.frames.length === 1) return draft.source.text;
  const alone = detached(draft, (_, from) => from === position);
  const text = renumbered(alone, (old) => (old > position ? old - 1 : old));
  const patches = draft.file.patches.flatMap(({ frame }, index) => (frame === position ? index : []));
  return deleteValue(withoutPatches(text, patches), ["frames", position]);
}

export function withFrameMoved(draft: PoseDraft, position: number, to: number): string {
  const { length } = draft.file.frames;
  if (to === position || to < 0 || to >= length) return draft.source.text;
  const order = [...draft.file.frames.keys()].toSpliced(position, 1).toSpliced(to, 0, position);
  const placeOf = (old: number): number => order.indexOf(old);
  const alone = detached(draft, (frame, from) => placeOf(from) > placeOf(frame));
  return withMoved(renumbered(alone, placeOf), "frames", position, to);
}

export function withoutPatches(text: string, indices: readonly number[]): string {
  return indices.reduceRight((edited, index) => deleteValue(edited, ["patches", index]), text);
}

/** `from` can name only an earlier frame that is there, so one that cannot keep it is written out in full. */
function detached(draft: PoseDraft, loses: (frame: number, from: number) => boolean): PoseDraft {
  return draft.file.frames.reduce(
    (edited, { from }, frame) =>
      from !== undefined && loses(frame, from) ? edited.withText(withoutFrom(edited, frame)) : edited,
    draft,
  );
}

function renumbered({ source, file }: PoseDraft, placeOf: (old: number) => number): string {
  const references = [
    ...file.frames.map(({ from }, index) => [["frames", index, "from"], from] as const),
    ...file.patches.map(({ frame }, index) => [["patches", index, "frame"], frame] as const),
  ];
  return references.reduce(
    (text, [path, old]) =>
      old === undefined || placeOf(old) === old ? text : setValue(text, path, placeOf(old)),
    source.text,
  );
}
