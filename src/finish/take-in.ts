import { Dresser } from "../skin/dresser.ts";
import { type ExportedStrip, exportedStrip, exportKeyOf } from "./baseline.ts";
import type { Incoming } from "./incoming.ts";
import { PaintingDrafts } from "./merge/drafts.ts";
import type { Merging, TakeInOptions, Taken } from "./merge/model.ts";
import { PresentStrip } from "./merge/present.ts";
import { asExported } from "./merge/seen.ts";
import { type MergedStrip, mergeGoneStrip, mergeStrip } from "./merge/strip.ts";
import { RolePicker } from "./role-picker.ts";
import { rowsAt, type Subject, stripAt } from "./slots.ts";

/** Works out the paintings that would give the character the artist's changes, and no others. */
export function takeIn(subject: Subject, incoming: Incoming, options: TakeInOptions): Taken[] {
  return mergeRows(subject, incoming, options).flatMap(({ taken }) => taken);
}

/** Merges each row three ways: as it was exported or last imported, as it came back, and as it is now. */
export function mergeRows(
  subject: Subject,
  incoming: Incoming,
  options: TakeInOptions,
): (MergedStrip & { readonly exported: ExportedStrip })[] {
  const dresser = new Dresser(subject.outfit, false);
  const now = exportKeyOf(subject);
  const merging: Merging = {
    subject,
    options,
    picker: new RolePicker(subject, incoming.roles),
    drafts: new PaintingDrafts(subject, options, dresser),
    items: [...now.items, ...(incoming.items ?? [])],
  };
  return incoming.rows.map(({ address, frames, ...known }) => {
    const [{ width, height, pivot }] = frames;
    const exported =
      known.exported ?? exportedStrip(subject, rowsAt(subject, address, incoming.file)[0], now);
    const key = known.exported ? { ...now, width, height, pivot, roles: incoming.roles ?? now.roles } : now;
    const returned = { frames, exported, seen: known.seen ?? asExported(exported), key };
    const row = stripAt(subject, address);
    const merged = row
      ? mergeStrip(merging, returned, new PresentStrip(subject, row, dresser))
      : mergeGoneStrip(merging, returned);
    return { ...merged, exported };
  });
}
