import { remembered } from "../../base/remembered.ts";
import {
  type BodyPlan,
  EFFECT_PART,
  type LabelSet,
  labelOf,
  labelSetOf,
  twinLabelsOf,
} from "../../template/body-plan.ts";

/** A body plan as the labeller needs it. A belief is one probability for each part, at its label less one. */
export interface PartTable {
  readonly plan: BodyPlan;
  readonly count: number;
  readonly effect: number;
  /** Indexed by label. */
  readonly twins: Uint8Array;
  /** The same, for positions in a belief. */
  readonly twinParts: Uint8Array;
  /** For each position in a belief, those of the parts of the same limb. */
  readonly limbMates: readonly (readonly number[])[];
  /** Each pair of limbs with all that grows from it, named as in `arms` or `forelegs`. */
  readonly limbs: ReadonlyMap<string, LabelSet>;
  /** The parts of limbs from which no other grows, such as hands and feet. */
  readonly limbEnds: LabelSet;
  readonly rightSide: LabelSet;
}

/** Added to both sides, so that next to no belief makes no strong ratio. */
const SMOOTHING = 0.01;

const tables = new WeakMap<BodyPlan, PartTable>();

export function partTableOf(plan: BodyPlan): PartTable {
  return remembered(tables, plan, () => {
    const twins = twinLabelsOf(plan);
    const names = plan.parts.map(({ name }) => name);
    const limbOf = (name: string): string => {
      const { parent = "", twin } = plan.parts[labelOf(plan, name) - 1];
      return twin && plan.parts[labelOf(plan, parent) - 1]?.twin ? limbOf(parent) : name;
    };
    const limbs = new Map<string, LabelSet>();
    for (const { name } of plan.parts.filter(({ twin }) => twin)) {
      const pair = limbOf(name).replace(/_[rl]$/, "s");
      limbs.set(pair, (limbs.get(pair) ?? 0) | labelSetOf(plan, [name]));
    }
    return {
      plan,
      count: names.length,
      effect: labelOf(plan, EFFECT_PART.name),
      twins,
      twinParts: twins.slice(1, names.length + 1).map((twin) => twin - 1),
      limbMates: names.map((name) =>
        [...names.keys()].filter((part) => limbOf(names[part]) === limbOf(name)),
      ),
      limbs,
      limbEnds: labelSetOf(
        plan,
        names.filter((name) => limbOf(name) !== name && !plan.parts.some(({ parent }) => parent === name)),
      ),
      rightSide: labelSetOf(
        plan,
        names.filter((name) => name.endsWith("_r")),
      ),
    };
  });
}

export function twinSetOf({ twins }: PartTable, set: LabelSet): LabelSet {
  return twins.reduce((twinSet, twin, label) => twinSet | (((set >>> label) & 1) << twin), 0);
}

/** Scales the belief that starts at `start` so that it sums to 1. */
export function normalise({ count }: PartTable, beliefs: Float32Array, start: number): void {
  let sum = 0;
  for (let part = 0; part < count; part++) sum += beliefs[start + part];
  for (let part = 0; part < count; part++) {
    beliefs[start + part] = sum > 0 ? beliefs[start + part] / sum : 1 / count;
  }
}

/**
 * Adds one belief to a sum, taking from it the kind of part but not the side. Sides keep the ratio that
 * they have in the sum.
 */
export function addKinds(
  parts: PartTable,
  sum: Float32Array,
  at: number,
  belief: Float32Array,
  from: number,
  weight: number,
): void {
  const { count, twinParts } = parts;
  for (let part = 0; part < count; part++) {
    const twin = twinParts[part];
    if (twin === part) sum[at + part] += weight * belief[from + part];
    if (twin <= part) continue;
    const amount = weight * (belief[from + part] + belief[from + twin]);
    const share = sideShare(parts, sum, at, part);
    sum[at + part] += amount * share;
    sum[at + twin] += amount * (1 - share);
  }
}

/** How much of a belief in a pair of limbs, hand or foot included, is for the side that a part is on. */
export function sideShare(
  { limbMates, twinParts }: PartTable,
  beliefs: Float32Array,
  start: number,
  part: number,
): number {
  const mates = limbMates[part];
  let own = SMOOTHING;
  let other = SMOOTHING;
  for (let mate = 0; mate < mates.length; mate++) {
    own += beliefs[start + mates[mate]];
    other += beliefs[start + twinParts[mates[mate]]];
  }
  return own / (own + other);
}
