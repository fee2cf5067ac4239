import type { Problem } from "../base/problem.ts";
import { colorsMerge, judgeRampStep } from "../pixels/craft/colors.ts";
import { movedBy, pointIn } from "../pixels/geometry.ts";
import { lightnessOf } from "../pixels/oklab.ts";
import type { Recipe } from "../recipe/model.ts";
import type { Character } from "../skin/character.ts";
import { firstFramesOf, standingAnimation, stepsOf } from "../template/steps.ts";
import type { FrameFlaw } from "./craft-subject.ts";

interface Merger extends FrameFlaw {
  readonly materials: readonly string[];
}

const DARK_TO_LIGHT = ["shade", "base", "highlight"];
/** A shorter border between two materials is a corner, not a seam. */
const SEAM_LENGTH = 4;

/** Among the recipe's ramps, and those of its items that it leaves as they are. */
export function findFlatRamps({ palette, wear }: Recipe): Problem[] {
  const ofItems = wear.flatMap(({ item, colors }) => [...item.colors].filter(([name]) => !colors.has(name)));
  return [...palette, ...ofItems].flatMap(([name, { slots, place }]) => {
    const present = DARK_TO_LIGHT.filter((slot) => slots.has(slot));
    return present.slice(1).flatMap((lighter, position) => {
      const darker = present[position];
      const fault = judgeRampStep(slots.get(darker) ?? 0, slots.get(lighter) ?? 0);
      const message = `flat ramp: from \`${name}.${darker}\` to \`${lighter}\`, ${fault}`;
      return fault ? { ...place, message } : [];
    });
  });
}

/** Different ramps whose base colours touch along a seam and cannot be told apart, in the standing frames. */
export function findMergingParts(character: Character): Merger[] {
  const { materials, offset } = character;
  const isBase = materials.map(
    ({ name, color }) => name.endsWith(".base") || (name.startsWith("#") && lightnessOf(color) > 0.3),
  );
  const flaws = new Map<string, Merger>();
  const standing = stepsOf({ animations: [firstFramesOf(standingAnimation(character.animations))] });

  for (const { step, address } of standing) {
    const { material, width } = step.frame;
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
        flaws.set(pair, {
          ...movedBy(pointIn(step.frame, index), offset),
          address,
          materials: [materials[here].name, materials[there].name],
          kind: "parts merge",
          message: `\`${pair}\` touch, and are about equally light`,
        });
      }
    }
  }
  return [...flaws.values()];
}
