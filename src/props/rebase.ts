import * as z from "zod";
import { cheapest } from "../base/lists.ts";
import { InputError } from "../base/problem.ts";
import type { TextFile } from "../base/text-file.ts";
import { refuseNewer } from "../base/version.ts";
import type { PixelCells } from "./pixel-file.ts";

/** A checkout or an editor's undo can put frames back on an earlier base, so several are remembered. */
const MOST_BASES = 8;

const recordSchema = z.object({
  /** The first frames that the others have been based on, the latest first, each as its rows joined. */
  bases: z.array(z.string()),
  /** For each later frame, the pixels in which it moved: index → character. */
  own: z.array(z.record(z.string(), z.string())),
});

/** What the last rebase of a prop left, from which the next one starts. */
export type RebaseRecord = z.output<typeof recordSchema>;
export type OwnPixels = RebaseRecord["own"][number];

export interface RebasedFrame {
  readonly cells: PixelCells;
  readonly own: OwnPixels;
  /** The indexes of its own pixels that hide a change to the first frame. */
  readonly conflicts: readonly number[];
}

/**
 * A later frame carried over to a redrawn first frame: it keeps only the pixels in which it moved.
 * @param bases what the first frame may have been. The likest is taken, and the earliest listed among equals.
 * @param known pixels that stay its own even where the first of `bases` has come to match them.
 */
export function rebaseFrame(
  frame: PixelCells,
  bases: readonly PixelCells[],
  first: PixelCells,
  known: OwnPixels = {},
): RebasedFrame {
  const ownOn = (base: PixelCells, sure: OwnPixels): number[] =>
    [...frame.keys()].filter((index) => frame[index] !== base[index] || frame[index] === sure[index]);
  const base = cheapest(bases, (other) => ownOn(other, known).length);
  const moved = ownOn(base, base === bases[0] ? known : {});
  const own = Object.fromEntries(moved.map((index) => [index, frame[index]]));
  return {
    cells: first.map((cell, index) => own[index] ?? cell),
    own,
    conflicts: moved.filter((index) => first[index] !== base[index] && first[index] !== frame[index]),
  };
}

/** Empty if it is damaged, or if the prop has had another size. */
export function parseRebaseRecord({ path, text }: TextFile, area: number): RebaseRecord {
  try {
    const written = JSON.parse(text);
    refuseNewer("rebase record", written.version, 1, { file: path, line: 1 });
    const { bases, own } = recordSchema.parse(written);
    if (bases.every((base) => [...base].length === area)) return { bases, own };
  } catch (error) {
    if (error instanceof InputError) throw error;
  }
  return { bases: [], own: [] };
}

export function formatRebaseRecord({ bases, own }: RebaseRecord): string {
  const latest = [...new Set(bases)].slice(0, MOST_BASES);
  return `${JSON.stringify({ version: 1, bases: latest, own }, null, 1)}\n`;
}
