import { remembered } from "../base/remembered.ts";
import { type BodyPlan, FIGURE, hasLabel, labelSetOf } from "./body-plan.ts";
import type { DrawnFrame } from "./model.ts";

const known = new WeakMap<Uint8Array, boolean>();

/** False for an empty frame, and for one with only a shadow, a dropped weapon or a puff of smoke. Its pose means nothing. */
export function showsBody({ label }: Pick<DrawnFrame, "label">, plan: BodyPlan): boolean {
  return remembered(known, label, () => {
    const figure = labelSetOf(plan, [FIGURE]);
    for (let index = 0; index < label.length; index++) if (hasLabel(figure, label[index])) return true;
    return false;
  });
}
