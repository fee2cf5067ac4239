import { greatestCommonDivisor } from "../base/statistics.ts";
import type { Clip } from "./sheet/sheet.ts";

export function durationOf({ shots }: Clip): number {
  return shots.reduce((sum, { step }) => sum + step.ms, 0);
}

/**
 * How many ticks each frame lasts, for players whose frames are all equally long.
 * Rounding is carried forward, so the whole keeps its length.
 */
export function ticksOf({ shots }: Clip, tickMs: number): number[] {
  let owed = 0;
  return shots.map(({ step }) => {
    owed += step.ms;
    const ticks = Math.max(1, Math.round(owed / tickMs));
    owed -= ticks * tickMs;
    return ticks;
  });
}

/** The longest tick that measures every frame exactly. */
export function commonTick({ shots }: Clip): number {
  return shots.reduce((tick, { step }) => greatestCommonDivisor(tick, step.ms), 0);
}
