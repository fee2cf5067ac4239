import type { Image } from "../../pixels/image.ts";
import type { Paint } from "../keys/key-sheet.ts";
import { addressOf } from "../source.ts";
import type { Survey } from "../survey.ts";
import { type Fingerprints, homeOf, type ImportRecord } from "./record.ts";

export interface CarriedKeys {
  readonly paint: Paint;
  /** False if some paint has no cell to go to. */
  readonly isComplete: boolean;
}

/** Moves the paint of an earlier import to where its drawings are now. Paint on a redrawn cell stays put. */
export function carryKeys(
  stored: Paint,
  { cells }: Survey,
  before: Fingerprints | undefined,
  after: Fingerprints,
): CarriedKeys {
  const homes = [...stored].map(([number, cell]) => ({ number, cell, home: homeOf(number, before, after) }));
  const paint = new Map<number, Image>();
  // Paint whose drawing is still there chooses first.
  for (const { number, cell, home } of homes.toSorted(
    (a, b) => Number(a.home === undefined) - Number(b.home === undefined),
  )) {
    const place = home ?? number;
    const drawn = cells.get(place)?.cell;
    if (drawn?.width === cell.width && drawn.height === cell.height && !paint.has(place))
      paint.set(place, cell);
  }
  return { paint, isComplete: paint.size === stored.size };
}

/** A note for each frame that has changed under paint that has not. */
export function redrawnKeyNotes(
  { cells }: Survey,
  before: ImportRecord | undefined,
  after: ImportRecord,
): string[] {
  const earlier = Object.entries(before?.keys ?? {});
  return Object.entries(after.keys).flatMap(([number, paint]) => {
    const paintedOver = earlier
      .filter(([, other]) => other === paint)
      .map(([cell]) => before?.drawings[cell]);
    const drawing = cells.get(Number(number));
    if (!drawing || paintedOver.length === 0 || paintedOver.includes(after.drawings[number])) return [];
    return `${addressOf(drawing.showing)} has been redrawn since its keys were painted; they still apply, so check them`;
  });
}
