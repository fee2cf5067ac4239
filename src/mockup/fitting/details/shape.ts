import { bestOf, cheapest } from "../../../base/lists.ts";
import { remembered } from "../../../base/remembered.ts";
import { sum } from "../../../base/statistics.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { wearableRamps } from "../draft/bare-draft.ts";
import { nameRamp, type RecipeDraft, withRule } from "../draft/draft.ts";
import {
  type DraftPixel,
  type FitContext,
  keepIfBetter,
  pixelsOfRule,
  scoreDraft,
} from "../draft/score-draft.ts";
import { paintOf } from "../target.ts";

const CLOTHS = {
  skirt: { type: "cloth", from: 1, to: 0.6, flare: 1.5, folds: 6, swing: 0.6 },
  cape: { type: "cloth", from: 0.05, to: 0.7, around: [105, 255], flare: 3, folds: 9 },
} satisfies Record<string, TomlTable>;
/** Each is tried in turn on the cloth's first cut. */
const ALTERATIONS: readonly TomlTable[][] = [
  [0.2, 0.35, 0.5, 0.7, 0.8, 0.9].map((to) => ({ to })),
  [0, 0.7, 1.5, 2.5, 4, 5.5].map((flare) => ({ flare })),
];
const PUFFS: readonly TomlTable[] = [
  { part: "arms", along: [0, 0.4] },
  { part: "arms", along: [0.5, 1] },
  { part: "torso" },
  { part: "legs" },
  { part: "hands" },
  { part: "feet" },
];

export interface ClothOptions {
  /** The least that it must gain, in wholly wrong pixels. */
  readonly leastGain: number;
  /** A ramp that it cannot be of. */
  readonly barred?: RampSlots;
  readonly hem?: RampSlots;
}

/** Hangs a skirt or a cape where the mockup has one that no item has covered. */
export function addCloth(
  draft: RecipeDraft,
  name: keyof typeof CLOTHS,
  context: FitContext,
  { leastGain, barred, hem }: ClothOptions,
): RecipeDraft {
  if (labelSetOf(context.body.template.plan, ["legs"]) === 0) return draft;
  if (-scoreDraft(draft, context).scores.total <= leastGain) return draft;
  const made = new Map<string, RecipeDraft>();
  const cutFrom = (keys: TomlTable): RecipeDraft =>
    remembered(made, JSON.stringify(keys), () => coloredCloth(draft, name, keys, context, barred));
  let cut: TomlTable = CLOTHS[name];
  for (const options of ALTERATIONS) {
    const cuts = options.map((option) => ({ ...cut, ...option }));
    cut = bestOf(cuts, (keys) => scoreDraft(cutFrom(keys), context).scores.total);
    // Cloth that does harm at every length is not there, however it flares.
    if (leastGain > 0 && keepIfBetter(draft, cutFrom(cut), context, -leastGain) === draft) return draft;
  }
  const plain = cutFrom(cut);
  if (keepIfBetter(draft, plain, context, leastGain) === draft) return draft;
  if (!hem) return plain;
  const [hemmed, hemName] = nameRamp(draft, hem, ["hem"]);
  return coloredCloth(hemmed, name, { ...cut, hem: hemName }, context, barred);
}

/** Swells the parts that the mockup draws wider than the body, such as armoured shoulders. */
export function addPuffs(start: RecipeDraft, context: FitContext, leastGain: number): RecipeDraft {
  const { plan } = context.body.template;
  const { samples } = scoreDraft(start, context);
  const shows = (part: unknown): boolean =>
    samples.some(({ label }) => hasLabel(labelSetOf(plan, [String(part)]), label));
  return PUFFS.filter(({ part }) => shows(part)).reduce(
    (draft, keys) =>
      keepIfBetter(draft, withRule(draft, { keys: { type: "puff", ...keys } }), context, leastGain),
    start,
  );
}

/** The draft with a cloth in the colour of what it covers. */
function coloredCloth(
  draft: RecipeDraft,
  name: string,
  keys: TomlTable,
  context: FitContext,
  barred?: RampSlots,
): RecipeDraft {
  const { costModel } = context;
  const covered = pixelsOfRule(draft, (color) => ({ ...keys, color }), context).filter(
    ({ kind }) => kind !== 0,
  );
  const costOf = (ramp: RampSlots): number =>
    sum(covered.map(({ kind, slot }: DraftPixel) => costModel.costOf(kind, paintOf(ramp, slot))));
  const ramps = [...wearableRamps(draft), ...costModel.ramps];
  const best = cheapest(ramps, (ramp) => (ramp === barred ? Number.POSITIVE_INFINITY : costOf(ramp)));
  const [colored, color] = nameRamp(draft, best, [name]);
  return withRule(colored, { about: `A ${name}`, keys: { ...keys, color } });
}
