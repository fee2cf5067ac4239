import { groupBy } from "../../../base/lists.ts";
import { rampOfRole } from "../../../skin/painting/roles.ts";
import type { Swatch, SwatchRow } from "../pixel-editor/layer.ts";

/** Lightest first, as a painter lays a ramp out. Slots of other names follow. */
const SLOT_ORDER = ["highlight", "base", "light", "shade", "deep", "ink"];

/** Swatches that are named by role, a row for each ramp, and then those of no ramp. */
export function inRamps(swatches: readonly Swatch[]): SwatchRow[] {
  const rank = ({ ink }: Swatch): number => {
    const place = SLOT_ORDER.indexOf(ink.slice(ink.lastIndexOf(".") + 1));
    return place < 0 ? SLOT_ORDER.length : place;
  };
  const distinct = [...new Map(swatches.map((swatch) => [swatch.ink, swatch])).values()];
  const ramps = groupBy(
    distinct.filter(({ ink }) => ink.includes(".")),
    ({ ink }) => rampOfRole(ink),
  );
  const loose = distinct.filter(({ ink }) => !ink.includes("."));
  return [
    ...[...ramps].map(([name, own]) => ({ name, swatches: own.sort((a, b) => rank(a) - rank(b)) })),
    ...(loose.length > 0 ? [{ name: "(others)", swatches: loose }] : []),
  ];
}
