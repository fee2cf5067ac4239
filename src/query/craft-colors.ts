import type { Problem } from "../base/problem.ts";
import { colorsMerge, judgeRampStep } from "../pixels/craft/colors.ts";
import { rgbaToOklab } from "../pixels/oklab.ts";
import type { Recipe } from "../recipe/model.ts";
import type { Character } from "../skin/character.ts";
import { standingAnimation, stepsOf } from "../template/steps.ts";
import type { FrameFlaw } from "./craft-subject.ts";

const DARK_TO_LIGHT = ["shade", "base", "highlight"];
/** A shorter border between two materials is a corner, not a seam. */
const SEAM_LENGTH = 4;

export function findFlatRamps({ palette }: Recipe): Problem[] {
  return [...palette].flatMap(([name, { slots, place }]) => {
    const steps = DARK_TO_LIGHT.flatMap((slot) =>
      slots.has(slot) ? [{ slot, color: slots.get(slot) ?? 0 }] : [],
    );
    return steps.slice(1).flatMap((lighter, position) => {
      const darker = steps[position];
      const fault = judgeRampStep(darker.color, lighter.color);
      return fault
        ? [
            {
              ...place,
              message: `flat ramp: from \`${name}.${darker.slot}\` to \`${lighter.slot}\`, ${fault}`,
            },
          ]
        : [];
    });
  });
}

/** Different ramps whose base colours touch along a seam and cannot be told apart, in the standing frames. */
export function findMergingParts(character: Character): FrameFlaw[] {
  const { materials, offset } = character;
  const isBase = materials.map(
    ({ name, color }) => name.endsWith(".base") || (name.startsWith("#") && rgbaToOklab(color).l > 0.3),
  );
  const flaws = new Map<string, FrameFlaw>();
  const standing = stepsOf({ animations: [standingAnimation(character.animations)] }).filter(
    ({ position }) => position === 0,
  );

  for (const { step, address } of standing) {
    const { material, width, x, y } = step.frame;
    const lengths = new Map<string, number>();
    for (const [index, here] of material.entries()) {
      for (const there of [
        (index + 1) % width === 0 ? here : material[index + 1],
        material[index + width] ?? here,
      ]) {
        if (here === there || !isBase[here] || !isBase[there]) continue;
        const pair = [materials[here].name, materials[there].name].sort().join("` and `");
        lengths.set(pair, (lengths.get(pair) ?? 0) + 1);
        const isDeliberate = materials[here].color === materials[there].color;
        if (lengths.get(pair) !== SEAM_LENGTH || flaws.has(pair) || isDeliberate) continue;
        if (!colorsMerge(materials[here].color, materials[there].color)) continue;
        const at = { x: offset.x + x + (index % width), y: offset.y + y + Math.floor(index / width) };
        flaws.set(pair, {
          ...at,
          address,
          kind: "parts merge",
          message: `\`${pair}\` touch, and are about equally light`,
        });
      }
    }
  }
  return [...flaws.values()];
}
