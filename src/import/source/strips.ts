import type { Direction } from "../../template/facing.ts";
import type { ManifestAnimation, ManifestStrip } from "../../template/manifest.ts";

export function stripsOf({ facings }: ManifestAnimation): [Direction, ManifestStrip][] {
  return Object.entries(facings) as [Direction, ManifestStrip][];
}
