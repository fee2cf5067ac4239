import { cheapest } from "../../../input/lists.ts";
import { sum } from "../../../input/statistics.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { wearableRamps } from "../bare-draft.ts";
import { type Draft, nameRamp, type Slots, type TomlValue, withRule } from "../draft.ts";
import { paintOf } from "../target.ts";
import { bestChange, type Sample, type Setting, survey } from "./survey.ts";

type Keys = Record<string, TomlValue>;

const CLOTHS = {
  skirt: { type: "cloth", from: 1, to: 0.6, flare: 1.5, folds: 6, swing: 0.6 },
  cape: { type: "cloth", from: 0.05, to: 0.7, around: [105, 255], flare: 3, folds: 9 },
} satisfies Record<string, Keys>;
/** Each is tried in turn on the cloth's first cut. */
const ALTERATIONS: readonly Keys[][] = [
  [0.2, 0.35, 0.5, 0.7, 0.8, 0.9].map((to) => ({ to })),
  [0, 0.7, 1.5, 2.5, 4, 5.5].map((flare) => ({ flare })),
];
const PUFFS: readonly Keys[] = [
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
  readonly barred?: Slots;
  readonly hem?: Slots;
}

/** Hangs a skirt or a cape where the mockup has one that no item has covered. */
export function addCloth(
  draft: Draft,
  name: keyof typeof CLOTHS,
  setting: Setting,
  { leastGain, barred, hem }: ClothOptions,
): Draft {
  if (labelSetOf(setting.body.template.plan, ["legs"]) === 0) return draft;
  const cutFrom = (keys: Keys): Draft => dyedCloth(draft, name, keys, setting, barred);
  let cut: Keys = CLOTHS[name];
  for (const options of ALTERATIONS) {
    const cuts = options.map((option) => ({ ...cut, ...option }));
    cut = cheapest(cuts, (keys) => survey(cutFrom(keys), setting).cost);
  }
  const plain = cutFrom(cut);
  if (bestChange(draft, [plain], setting, leastGain) === draft) return draft;
  if (!hem) return plain;
  const [hemmed, hemName] = nameRamp(draft, hem, ["hem"]);
  return dyedCloth(hemmed, name, { ...cut, hem: hemName }, setting, barred);
}

/** Swells the parts that the mockup draws wider than the body, such as armoured shoulders. */
export function addPuffs(start: Draft, setting: Setting, leastGain: number): Draft {
  const { plan } = setting.body.template;
  const { samples } = survey(start, setting);
  const shows = (part: TomlValue): boolean =>
    samples.some(({ label }) => hasLabel(labelSetOf(plan, [String(part)]), label));
  return PUFFS.filter(({ part }) => shows(part)).reduce(
    (draft, keys) =>
      bestChange(draft, [withRule(draft, { keys: { type: "puff", ...keys } })], setting, leastGain),
    start,
  );
}

/** The draft with a cloth in the colour of what it covers. */
function dyedCloth(draft: Draft, name: string, keys: Keys, setting: Setting, barred?: Slots): Draft {
  const { judge } = setting;
  const [undyed, probe] = nameRamp(draft, new Map(judge.dyes[0]), ["probe"]);
  const { samples } = survey(withRule(undyed, { keys: { ...keys, color: probe } }), setting);
  const covered = samples.filter(({ ramp, kind }) => ramp === probe && kind !== 0);
  const costOf = (ramp: Slots): number =>
    sum(covered.map(({ kind, slot }: Sample) => judge.costOf(kind, paintOf(ramp, slot))));
  const own = wearableRamps(draft);
  const [dyed, color] = nameRamp(
    draft,
    cheapest([...own, ...judge.dyes], (ramp) => (ramp === barred ? Number.POSITIVE_INFINITY : costOf(ramp))),
    [name],
  );
  return withRule(dyed, { about: `A ${name}`, keys: { ...keys, color } });
}
