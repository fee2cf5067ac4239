import { remembered } from "../../base/remembered.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { BodyPlan, LabelSet } from "../../template/body-plan.ts";
import { UNDECIDED_COLOR } from "../../template/plans.ts";

export interface KeyColorMeaning {
  readonly name: string;
  readonly labels: LabelSet;
}

const known = new WeakMap<BodyPlan, Map<Rgba, KeyColorMeaning>>();

/** What each colour of a key frame says of its pixel. */
export function keyColorsOf(plan: BodyPlan): ReadonlyMap<Rgba, KeyColorMeaning> {
  return remembered(known, plan, () => {
    const meanings = new Map<Rgba, KeyColorMeaning>([[UNDECIDED_COLOR, { name: "work it out", labels: 0 }]]);
    for (const [index, { name, color, eitherColor }] of plan.parts.entries()) {
      const labels = 1 << (index + 1);
      meanings.set(color, { name, labels });
      if (eitherColor === undefined) continue;
      const twin = meanings.get(eitherColor)?.labels ?? 0;
      meanings.set(eitherColor, { name: `either ${name.replace(/_[rl]$/, "")}`, labels: labels | twin });
    }
    return meanings;
  });
}
