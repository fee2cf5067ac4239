import { HUMANOID, type LabelSet, labelOf, labelSetOf, twinLabelsOf } from "../../template/body-plan.ts";

/** A belief is one probability for each part, at the part's label less one. */
export const PART_COUNT = HUMANOID.parts.length;

export const HEAD = labelOf(HUMANOID, "head");
export const TORSO = labelOf(HUMANOID, "torso");
export const EFFECT = labelOf(HUMANOID, "fx");
export const TWINS = twinLabelsOf(HUMANOID);

/** The same, for positions in a belief. */
export const TWIN_PARTS = TWINS.slice(1, PART_COUNT + 1).map((twin) => twin - 1);

/** Added to both sides, so that next to no belief makes no strong ratio. */
const EVEN_ODDS = 0.01;

export const LIMBS = {
  arms: labelSetOf(HUMANOID, ["arms", "hands"]),
  legs: labelSetOf(HUMANOID, ["legs", "feet"]),
} as const;

/** From each arm to its hand, and from each leg to its foot. */
export const LIMB_ENDS: ReadonlyMap<number, number> = new Map(
  HUMANOID.parts.flatMap(({ parent = "" }, index) => {
    const limb = labelOf(HUMANOID, parent);
    return TWINS[limb] === limb ? [] : [[limb, index + 1] as const];
  }),
);

/** For each position in a belief, that of the other part of the same limb, or its own. */
const LIMB_MATES = TWIN_PARTS.map((_, part) => {
  const pair = [...LIMB_ENDS].find((labels) => labels.includes(part + 1));
  return pair ? pair[0] + pair[1] - (part + 1) - 1 : part;
});

export type LimbPair = keyof typeof LIMBS;

export const RIGHT_SIDE = labelSetOf(HUMANOID, ["arm_r", "hand_r", "leg_r", "foot_r"]);
export const LEFT_SIDE = twinSetOf(RIGHT_SIDE);

export function twinSetOf(set: LabelSet): LabelSet {
  return TWINS.reduce((twins, twin, label) => twins | (((set >>> label) & 1) << twin), 0);
}

/** Scales the belief that starts at `start` so that it sums to 1. */
export function normalise(beliefs: Float32Array, start: number): void {
  let sum = 0;
  for (let part = 0; part < PART_COUNT; part++) sum += beliefs[start + part];
  for (let part = 0; part < PART_COUNT; part++) {
    beliefs[start + part] = sum > 0 ? beliefs[start + part] / sum : 1 / PART_COUNT;
  }
}

/**
 * Adds one belief to a sum, taking from it the kind of part but not the side. Sides keep the ratio that
 * they have in the sum.
 */
export function addKinds(
  sum: Float32Array,
  at: number,
  belief: Float32Array,
  from: number,
  weight: number,
): void {
  for (let part = 0; part < PART_COUNT; part++) {
    const twin = TWIN_PARTS[part];
    if (twin === part) sum[at + part] += weight * belief[from + part];
    if (twin <= part) continue;
    const amount = weight * (belief[from + part] + belief[from + twin]);
    const share = sideShare(sum, at, part);
    sum[at + part] += amount * share;
    sum[at + twin] += amount * (1 - share);
  }
}

/** How much of a belief in a pair of limbs, hand or foot included, is for the side that a part is on. */
export function sideShare(beliefs: Float32Array, start: number, part: number): number {
  const twin = TWIN_PARTS[part];
  const own = beliefs[start + part] + beliefs[start + LIMB_MATES[part]] + EVEN_ODDS;
  return own / (own + beliefs[start + twin] + beliefs[start + LIMB_MATES[twin]] + EVEN_ODDS);
}
