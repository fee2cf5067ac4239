import { hasLabel } from "../../template/body-plan.ts";
import type { FigureInCell } from "./figure.ts";
import { normalise, type PartTable, sideShare } from "./part-table.ts";

/** One drawing while it is being labelled. Its arrays follow the figure's `pixels`. */
export interface LabellingState extends FigureInCell {
  readonly parts: PartTable;
  /** For each index of the figure, its position in `pixels`, or −1. */
  readonly positions: Int32Array;
  /** For each pixel the set of labels that it may take, which a key narrows to one part or a pair. */
  readonly allowed: Uint32Array;
  /** 1 where a person has painted. */
  readonly painted: Uint8Array;
  readonly isKey: boolean;
  /** What is believed of each pixel so far. */
  readonly beliefs: Float32Array;
}

/** Keeps a part that is allowed from being ruled out by the guess. */
const LEAST_BELIEF = 1e-4;
const WHOLE_KEY_SHARE = 0.75;

/** Rules out the parts that a pixel may not take. */
export function constrain({ parts, allowed, painted, beliefs }: LabellingState, position: number): void {
  const start = position * parts.count;
  if (painted[position]) {
    const part = 30 - Math.clz32(allowed[position]);
    const share = isSettled({ allowed }, position) ? 1 : sideShare(parts, beliefs, start, part);
    beliefs.fill(0, start, start + parts.count);
    beliefs[start + parts.twinParts[part]] = 1 - share;
    beliefs[start + part] = share;
    return;
  }
  for (let part = 0; part < parts.count; part++) {
    beliefs[start + part] = hasLabel(allowed[position], part + 1) ? beliefs[start + part] + LEAST_BELIEF : 0;
  }
  normalise(parts, beliefs, start);
}

/** Whether a pixel has a single label left. */
export function isSettled({ allowed }: Pick<LabellingState, "allowed">, position: number): boolean {
  return (allowed[position] & (allowed[position] - 1)) === 0;
}

/** Whether so much is painted that the paint alone shows the whole figure. */
export function isWholeKey({ painted }: LabellingState): boolean {
  return painted.filter(Boolean).length >= painted.length * WHOLE_KEY_SHARE;
}
