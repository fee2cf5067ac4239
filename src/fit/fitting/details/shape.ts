import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { SMEAR } from "../bare-draft.ts";
import { type Draft, EYES, nameRamp, type Slots, type TomlValue, withRule } from "../draft.ts";
import { cheapest, sum } from "../numbers.ts";
import { paintOf } from "../target.ts";
import { bestChange, type Sample, type Setting, survey } from "./survey.ts";

type Keys = Record<string, TomlValue>;

const CLOTHS: readonly { name: string; keys: Keys }[] = [
  { name: "skirt", keys: { type: "cloth", from: 1, to: 0.6, flare: 1.5, folds: 6, swing: 0.6 } },
  { name: "cape", keys: { type: "cloth", from: 0.05, to: 0.7, around: [105, 255], flare: 3, folds: 9 } },
];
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

/** Hangs a skirt or a cape where the mockup has one that no item has covered. */
export function addCloth(start: Draft, setting: Setting, leastGain: number, mayHideLegs = true): Draft {
  if (labelSetOf(setting.body.template.plan, ["legs"]) === 0) return start;
  return CLOTHS.filter(({ name }) => mayHideLegs || name !== "skirt").reduce(
    (draft, { name, keys: firstCut }) => {
      const cutFrom = (keys: Keys): Draft => dyedCloth(draft, name, keys, setting);
      const costOf = (keys: Keys): number => survey(cutFrom(keys), setting).cost;
      const keys = ALTERATIONS.reduce(
        (cut, options) =>
          cheapest(
            options.map((option) => ({ ...cut, ...option })),
            costOf,
          ),
        firstCut,
      );
      return bestChange(draft, [cutFrom(keys)], setting, leastGain);
    },
    start,
  );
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
function dyedCloth(draft: Draft, name: string, keys: Keys, setting: Setting): Draft {
  const { judge } = setting;
  const [undyed, probe] = nameRamp(draft, new Map(judge.dyes[0]), ["probe"]);
  const { samples } = survey(withRule(undyed, { keys: { ...keys, color: probe } }), setting);
  const covered = samples.filter(({ ramp, kind }) => ramp === probe && kind !== 0);
  const costOf = (ramp: Slots): number =>
    sum(covered.map(({ kind, slot }: Sample) => judge.costOf(kind, paintOf(ramp, slot))));
  const own = [...draft.palette]
    .filter(([other]) => other !== EYES && other !== SMEAR)
    .map(([, ramp]) => ramp);
  const [dyed, color] = nameRamp(draft, cheapest([...own, ...judge.dyes], costOf), [name]);
  return withRule(dyed, { about: `A ${name}`, keys: { ...keys, color } });
}
