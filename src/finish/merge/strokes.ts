import { keyOf, movedBy, type Point } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Material } from "../../skin/materials.ts";
import { patchOrigin } from "../../skin/painting/apply.ts";
import type { CompiledPainting } from "../../skin/painting/model.ts";
import type { PartMap } from "../../skin/painting/part-map.ts";
import { materialForRole, storedRole } from "../../skin/painting/roles.ts";
import { differencesIn, materialAt, type PixelChange, painterAt } from "../changes.ts";
import type { IncomingFrame } from "../incoming.ts";
import type { FrameSlot, Subject } from "../slots.ts";
import { placeFinder } from "./follow.ts";
import type { Merging } from "./model.ts";
import { type SeenFrame, type Stroke, withStrokes } from "./seen.ts";

/** What the artist has done to a frame's pixels since it was exported or last imported. */
export interface PixelEdit {
  readonly isTouched: boolean;
  /** What that changes in the frame as it is now. */
  readonly changes: readonly PixelChange[];
  /** Colours that no role has, where the nearest role is there already. */
  readonly slips: readonly PixelChange[];
  /** Where a painting has changed the same pixel in another way. */
  readonly conflicts: readonly Point[];
  /** How many of the changes cover something that was not in the export. */
  readonly overNew: number;
  /** All that differs from the export, once this is taken. */
  readonly strokes: readonly Stroke[];
}

/** Makes any colour a very different one. */
const UNLIKE = 0x80808080;

/**
 * Merges one frame's pixels three ways: as they were, as they came back, and as they are in `slot`.
 * @param parts where the parts of that same step lay in the export.
 */
export function pixelEditOf(
  merging: Merging,
  frame: IncomingFrame,
  exported: Image,
  seen: Pick<SeenFrame, "strokes" | "at">,
  slot: FrameSlot,
  parts?: PartMap,
): PixelEdit {
  const { subject, picker, options, drafts } = merging;
  const { outfit } = subject;
  const again = seen.strokes.map((stroke) =>
    options.addColors && stroke.isStray ? { ...stroke, color: stroke.color ^ UNLIKE } : stroke,
  );
  const before = withStrokes(exported, again);
  const differences = differencesIn(frame, before, picker);
  const edit = {
    changes: [] as PixelChange[],
    slips: [] as PixelChange[],
    conflicts: [] as Point[],
    overNew: 0,
  };
  if (differences.length === 0) return { ...edit, isTouched: false, strokes: seen.strokes };

  const strokes = new Map(seen.strokes.map((stroke) => [stroke.index, stroke]));
  const draft = drafts.for(slot, options.ride !== undefined);
  const painted = paintedCells(subject, slot, slot.paintings);
  const own = paintedCells(
    subject,
    slot,
    slot.paintings.filter(({ painting }) => painting.path === draft.painting.path),
  );
  const under = draft.under();
  const fresh = differences.map(({ index }) => index);
  const placeOf = placeFinder(subject, frame, slot, parts, [...strokes.keys()], fresh);

  for (const { index, color, stray } of differences) {
    const at = placeOf(index);
    const key = keyOf(at);
    const [old, original] = [strokes.get(index), exported.pixels[index]];
    const shown = materialAt(subject, slot.frame, at);
    const item = itemOf(merging, frame, index, slot, at);
    const isAsSeen = (old && painted.get(key) === old.role) || picker.means(old?.color ?? original, shown);
    const take = (role: Material, found?: PixelChange["stray"]): void => {
      edit.changes.push({ ...at, role, item, stray: found });
      if (isAsSeen || role.color === shown.color) return;
      if (painted.has(key)) edit.conflicts.push(at);
      else edit.overNew++;
    };

    if (old && (frame.pixels[index] === original || (color === original && !stray))) {
      strokes.delete(index);
      // What is generated under a stroke may have changed meanwhile, and it is that which shows again.
      const isBare = own.has(key) && !old.wasPainted && !seen.at;
      const former = isBare ? undefined : outfit.materials.list[materialForRole(outfit, old.was) ?? -1];
      if (painted.has(key)) take(former ?? materialAt(subject, under, at));
      continue;
    }
    const role = color === before.pixels[index] ? shown : picker.pick(color, slot.frame, at);
    if (role.color !== shown.color) take(role, stray);
    else if (stray) edit.slips.push({ ...at, role, stray });
    strokes.set(index, {
      index,
      color: stray?.color ?? color,
      role: storedRole(outfit, role),
      was: old?.was ?? storedRole(outfit, shown),
      wasPainted: old ? old.wasPainted : own.has(key) || undefined,
      isStray: stray && true,
    });
  }
  return { ...edit, isTouched: true, strokes: [...strokes.values()] };
}

/** The role that some paintings give each pixel, by its place in the template's cell. */
function paintedCells(
  { outfit }: Subject,
  { frame }: FrameSlot,
  paintings: readonly CompiledPainting[],
): Map<string, string> {
  const cells = paintings
    .flatMap(({ patches }) => patches)
    .flatMap(({ patch: { anchor }, cells: own }) => {
      const origin = patchOrigin(anchor, frame.base, outfit.template);
      return origin ? own.map((cell) => movedBy(cell, origin)) : [];
    });
  return new Map(
    cells.map(({ x, y, material }) => [keyOf({ x, y }), storedRole(outfit, outfit.materials.list[material])]),
  );
}

/** What is painted on an item's layer is the item's, and so is what was erased from it. */
function itemOf(
  { subject, items }: Merging,
  frame: IncomingFrame,
  index: number,
  slot: FrameSlot,
  at: Point,
): string | undefined {
  if (!frame.layerAt) return undefined;
  const layer = frame.layerAt(index);
  return layer === undefined ? painterAt(subject, slot.frame, at).item : items.find((item) => item === layer);
}
