import { HUMANOID } from "../template/body-plan.ts";
import type { Item } from "./model.ts";

export function plansOf({ plans }: Item): readonly string[] {
  return plans ?? [HUMANOID.name];
}

export function fitsPlan(item: Item, planName: string): boolean {
  return plansOf(item).some((name) => name.normalize() === planName);
}

/** @param fitting the names of the items that do fit, where a wardrobe is at hand. */
export function describeMisfit(item: Item, planName: string, fitting?: readonly string[]): string {
  const fault = `\`${item.name}\` is made for the ${plansOf(item).join(" or ")} body plan, but this template's is ${planName}`;
  if (fitting === undefined) return fault;
  if (fitting.length > 0) return `${fault}; the items that fit are ${fitting.join(", ")}`;
  return `${fault}; no item fits it yet, so write one with \`plans = ["${planName}"]\`, or use [[rules]]`;
}
