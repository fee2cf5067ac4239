import type { Image } from "../../pixels/image.ts";
import type { SourceAnalysis } from "../analysis/analyse-source.ts";
import type { KeyPaint } from "../keys/key-sheet.ts";
import { addressOf } from "../source/source.ts";
import type { FrameMoves } from "./frame-moves.ts";
import type { ImportRecord } from "./record.ts";

export interface CarriedKeys {
  readonly paint: KeyPaint;
  /** False if some paint has no cell to go to. */
  readonly isComplete: boolean;
  readonly hasMoved: boolean;
}

/** Moves the paint of an earlier import to where its frames are now. */
export function carryKeys(stored: KeyPaint, { cells }: SourceAnalysis, moves: FrameMoves): CarriedKeys {
  const homes = moves.homesOf([...stored.keys()]);
  const paint = new Map<number, Image>();
  for (const [index, cell] of [...stored.values()].entries()) {
    const drawn = cells.get(homes[index] ?? -1);
    if (drawn?.cell.width === cell.width && drawn.cell.height === cell.height)
      paint.set(drawn.showing.number, cell);
  }
  const hasMoved = [...stored].some(([number, cell]) => paint.get(number) !== cell);
  return { paint, isComplete: paint.size === stored.size, hasMoved };
}

/** Whether any painted pixel would be lost, if the cells of `given` replaced those of `stored`. */
export function isPaintedOver(stored: KeyPaint, given: KeyPaint): boolean {
  return [...given].some(([number, { pixels }]) =>
    stored.get(number)?.pixels.some((color, index) => color !== 0 && color !== pixels[index]),
  );
}

/** A note for each frame that has changed under paint that has not. */
export function redrawnKeyNotes(
  { cells }: SourceAnalysis,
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
