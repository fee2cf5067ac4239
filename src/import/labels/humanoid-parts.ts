import { HUMANOID, hasLabel, labelOf, labelSetOf } from "../../template/body-plan.ts";
import { partTableOf } from "./part-table.ts";

/** The humanoid's parts, for the steps of labelling that know what a person looks like. */
export const HUMAN = partTableOf(HUMANOID);

export const HEAD = labelOf(HUMANOID, "head");
export const TORSO = labelOf(HUMANOID, "torso");

export const LIMBS = {
  arms: labelSetOf(HUMANOID, ["arms", "hands"]),
  legs: labelSetOf(HUMANOID, ["legs", "feet"]),
} as const;

/** From each arm to its hand, and from each leg to its foot. */
export const LIMB_ENDS: ReadonlyMap<number, number> = new Map(
  HUMANOID.parts.flatMap(({ parent = "" }, index) => {
    const limb = labelOf(HUMANOID, parent);
    return HUMAN.twins[limb] === limb ? [] : [[limb, index + 1] as const];
  }),
);

/** Each arm with its hand. */
export const ARMS = [...LIMB_ENDS].filter(([limb]) => hasLabel(LIMBS.arms, limb));
