import type { RuleFields } from "../../recipe/rule-fields.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";
import { patchTest } from "./ranges.ts";

const schema = ({ z, partExpression, rangeKeys }: RuleFields) =>
  z.object({
    part: partExpression,
    n: z.int().min(0).max(4).default(1),
    ...rangeKeys,
  });

type Keys = KeysOf<typeof schema>;

export const puff = defineRule({ kind: "shape", schema, compile, followsPaint: true });

function compile(keys: Keys, { scope, part, template, needs }: RuleContext): Operation {
  const isOnPatch = patchTest(keys.along, keys.around, scope);
  const effects = labelSetOf(template.plan, template.plan.effectParts);
  needs.reach += keys.n;

  return (canvas) => {
    const surface = canvas.frame.surface;
    const { tone, origin, stride } = canvas;
    const sides = [-1, 1, -stride, stride];
    const groundStart = canvas.at(-canvas.margin, template.pivot.y - 1);

    for (let repeat = 0; repeat < keys.n; repeat++) {
      // The soles stay on the ground, so the lowest row of outline stays where it is.
      const rim = canvas
        .mask(part, true)
        .pixels.filter(
          (index) =>
            tone[index] === Tone.ink &&
            index < groundStart &&
            isOnPatch(surface, origin[index]) &&
            canvas.isExposed(index, tone),
        );
      const fills = new Map<number, number>();
      for (const index of rim) {
        const fill = fillBehind(canvas, index, sides);
        if (fill !== undefined) fills.set(index, fill);
      }
      // A pixel that would swell alone makes a spike, which comes and goes as the limb turns.
      const isFill = (index: number): boolean =>
        fills.has(index) || (tone[index] !== Tone.none && tone[index] !== Tone.ink);
      const swelling = [...fills].filter(
        ([index]) => sides.filter((side) => isFill(index + side)).length > 1,
      );
      for (const [index, fill] of swelling) {
        // A smear is no outline, since a weapon may move it.
        for (const next of sides.map((side) => index + side))
          if (tone[next] === Tone.none || hasLabel(effects, canvas.label[next])) canvas.copy(index, next);
        canvas.copy(fill, index);
      }
      canvas.reshaped();
    }
  };
}

/**
 * The fill of the same part whose colour an outline pixel takes as it moves out. There must be room straight
 * ahead, so that the line between two legs stays.
 */
function fillBehind({ tone, label }: Canvas, index: number, sides: readonly number[]): number | undefined {
  const side = sides.find(
    (step) =>
      label[index + step] === label[index] &&
      tone[index + step] !== Tone.ink &&
      tone[index - step] === Tone.none,
  );
  return side === undefined ? undefined : index + side;
}
