import { remembered } from "../../../base/remembered.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { Subject } from "../../../finish/slots.ts";
import { subjectOf } from "../../../project/finish/subject.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { rampOfRole } from "../../../skin/painting/roles.ts";
import type { Swatch, SwatchRow } from "../pixel-editor/layer.ts";
import { host } from "./host.ts";
import { sourcesGeneration, withLoader } from "./loading.ts";

/** Lightest first, as a painter lays a ramp out. Slots of other names follow. */
const SLOT_ORDER = ["highlight", "base", "light", "shade", "deep", "ink"];

/** Dressing every frame takes too long to do for each stroke. */
let last: { key: string; subject: Subject } | undefined;

export async function subjectFor(recipe: TextFile): Promise<Subject> {
  const key = JSON.stringify([recipe, sourcesGeneration()]);
  if (last?.key !== key) last = { key, subject: subjectOf(host, await outfitOf(recipe)) };
  return last.subject;
}

export function outfitOf(recipe: TextFile): Promise<Outfit> {
  return host.disk.withDraft(recipe, () => withLoader((loader) => loader.load(recipe)));
}

/** Swatches that are named by role, a row for each ramp, and then those of no ramp. */
export function inRamps(swatches: readonly Swatch[]): SwatchRow[] {
  const rank = ({ ink }: Swatch): number => {
    const place = SLOT_ORDER.indexOf(ink.slice(ink.lastIndexOf(".") + 1));
    return place < 0 ? SLOT_ORDER.length : place;
  };
  const distinct = [...new Map(swatches.map((swatch) => [swatch.ink, swatch])).values()];
  const ramps = new Map<string, Swatch[]>();
  for (const swatch of distinct.filter(({ ink }) => ink.includes(".")))
    remembered(ramps, rampOfRole(swatch.ink), () => []).push(swatch);
  const loose = distinct.filter(({ ink }) => !ink.includes("."));
  return [
    ...[...ramps].map(([name, own]) => ({ name, swatches: own.sort((a, b) => rank(a) - rank(b)) })),
    ...(loose.length > 0 ? [{ name: "(others)", swatches: loose }] : []),
  ];
}
