import type { Direction } from "../../template/facing.ts";
import type { ManifestAnimation, ManifestStrip } from "../../template/manifest.ts";

export function stripsOf({ facings }: ManifestAnimation): [Direction, ManifestStrip][] {
  return Object.entries(facings) as [Direction, ManifestStrip][];
}

/** A strip's durations as a manifest has them: one number if they are all the same. */
export function onceIfEven(durations: number[]): number | number[] {
  return new Set(durations).size === 1 ? durations[0] : durations;
}
