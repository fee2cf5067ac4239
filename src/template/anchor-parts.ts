import { type BodyPlan, labelOf, NO_LABEL, rootOf } from "./body-plan.ts";
import { partOfHolding } from "./holding.ts";

const LIMB_OF_JOINT: Readonly<Record<string, string>> = {
  shoulder: "arm",
  elbow: "arm",
  hip: "leg",
  knee: "leg",
};

/** Places for gear that suit a head of any shape: the middle of its top, and of its muzzle. */
export const CROWN = "crown";
export const MUZZLE = "muzzle";
/** The middle of the spine, on a level trunk. */
export const BACK = "back";

/** Whether gear that is fixed there turns with the head, and lies over it. */
export function isOnTheHead(on: string): boolean {
  return on === "head" || on === CROWN || on === MUZZLE;
}

/** The part that an anchor lies on and moves with. `head` and `torso`, which gear may be put on too, count as anchors. */
export function partOfAnchor(anchor: string, plan: BodyPlan): string {
  const [joint, side] = anchor.split("_");
  const has = (part: string): boolean => labelOf(plan, part) !== NO_LABEL;
  if (anchor === "mouth" && has("muzzle")) return "muzzle";
  if (anchor === "head" || anchor === CROWN || anchor === "mouth" || joint === "eye")
    return plan.headParts[0];
  // `neck` and `hip` are the two ends of the trunk.
  const named =
    anchor === "neck" ? [] : [anchor, `${LIMB_OF_JOINT[joint]}_${side}`, partOfHolding(anchor, plan) ?? ""];
  return named.find(has) ?? rootOf(plan).name;
}
