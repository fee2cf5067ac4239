import { cheapest, groupBy } from "../../../base/lists.ts";
import { sum } from "../../../base/statistics.ts";
import { medianColor, type Rgba } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { rgbaToOklab } from "../../../pixels/oklab.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { searchColor } from "../../candidate/color-search.ts";
import { colorCost } from "../../score/distance.ts";
import { type RecipeDraft, withRamp } from "../draft/draft.ts";
import { type DraftPixel, type FitContext, scoreDraft } from "../draft/score-draft.ts";

const STEPS = [8, 4, 2, 1];
/** A slot is set by itself only from this many pixels. */
const ENOUGH_PIXELS = 4;
/** In Oklab: of lightness, and of hue and chroma. */
const MOST_EXCESS = 0.3;
const MOST_DRIFT = 0.11;

/** Solves each ramp of the palette from the pixels that it covers. */
export function refineRamps(start: RecipeDraft, context: FitContext): RecipeDraft {
  const drawn = scoreDraft(start, context).samples.filter(({ kind }) => kind !== 0);
  const fixed = new Set([...start.legend.values()].map((reference) => reference.split(".")[0]));
  let draft = start;
  for (const [name, samples] of groupBy(drawn, ({ ramp }) => ramp)) {
    const ramp = name === undefined ? undefined : start.palette.get(name);
    if (name !== undefined && ramp && !fixed.has(name)) draft = withRamp(draft, name, fitRamp(ramp, samples));
  }
  return draft;
}

/** A ramp grown from one colour, unless the mockup's own shades are clearly other than those. */
export function fitRamp(
  start: RampSlots,
  samples: readonly Pick<DraftPixel, "slot" | "wanted">[],
): RampSlots {
  const costOf = (ramp: RampSlots): number =>
    sum(samples.map(({ slot, wanted }) => colorCost(ramp.get(slot) ?? baseOf(ramp), wanted)));
  const grown = growRamp(searchColor(baseOf(start), STEPS, (base) => costOf(growRamp(base))));
  const table = new Map(grown);
  for (const [slot, group] of groupBy(samples, (sample) => sample.slot)) {
    if (group.length < ENOUGH_PIXELS) continue;
    const colors = group.map(({ wanted }) => wanted);
    const spread = (color: Rgba): number => sum(colors.map((other) => colorCost(color, other)));
    const seeds = [grown, start].map((ramp) => ramp.get(slot) ?? baseOf(ramp));
    const fitted = searchColor(cheapest([medianColor(colors), ...seeds], spread), STEPS, spread);
    // A shade far lighter than its place in the ramp, or of another hue, is a material that a rule overlaps by a pixel.
    const [found, expected] = [fitted, seeds[0]].map(rgbaToOklab);
    const drift = Math.hypot(found.a - expected.a, found.b - expected.b);
    if (found.l - expected.l < MOST_EXCESS && drift < MOST_DRIFT) table.set(slot, fitted);
  }
  return costOf(table) < costOf(grown) - 1 - 0.01 * samples.length ? table : grown;
}
