import { rgbaToHex } from "../../pixels/color.ts";
import { type BodyPlan, figurePartsOf, hasLabel, labelOf, rootOf } from "../../template/body-plan.ts";
import type { Key } from "./key-sheet.ts";

/**
 * What a person must still paint. A part that no key shows, and that no known animal has, is never labelled.
 * @param isKnown whether the labeller has learnt the plan.
 */
export function whatToPaint(plan: BodyPlan, keys: ReadonlyMap<number, Key>, isKnown: boolean): string[] {
  const parts = figurePartsOf(plan);
  if (isKnown || parts.length === 1) return [];
  const painted = [...keys.values()].reduce(
    (all, { labels }) => labels.reduce((set, more) => set | more, all),
    0,
  );
  const missing = parts.filter(({ name }) => !hasLabel(painted, labelOf(plan, name)));
  if (missing.length === 0) return [];
  const colors = missing.map(({ name, color }) => `${name} ${rgbaToHex(color)}`).join(", ");
  if (keys.size > 0) return [`no key shows these parts, so no frame has them: ${colors}`];
  return [
    `there are no keys, and the ${plan.name} body plan has nothing else to learn from, so every pixel is ` +
      `labelled ${rootOf(plan).name}; paint one frame of each facing over source.png, and import again with ` +
      `--keys. The colours are ${colors}`,
  ];
}
