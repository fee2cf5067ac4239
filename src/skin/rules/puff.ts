import type { RuleFields } from "../../recipe/rule-fields.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { labelIn, originIn, toneIn } from "../canvas/pixel.ts";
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
    const { surface } = canvas.frame;
    const { forms, sides } = canvas;
    const groundStart = canvas.at(-canvas.margin, template.pivot.y - 1);

    for (let repeat = 0; repeat < keys.n; repeat++) {
      const { pixels } = canvas.mask(part, true);
      const rim: number[] = [];
      const fills: number[] = [];
      // The soles stay on the ground, so the lowest row of outline stays where it is.
      for (let at = 0; at < pixels.length && pixels[at] < groundStart; at++) {
        const form = forms[pixels[at]];
        if (toneIn(form) !== Tone.ink || !isOnPatch(surface, originIn(form))) continue;
        const fill = fillBehind(forms, pixels[at], sides);
        if (fill === undefined) continue;
        rim.push(pixels[at]);
        fills.push(fill);
      }
      // A pixel that would swell alone makes a spike, which comes and goes as the limb turns.
      const swells = rim.map((index) => fillsBeside(forms, index, sides, rim) > 1);
      for (let at = 0; at < rim.length; at++) {
        if (!swells[at]) continue;
        for (let side = 0; side < sides.length; side++) {
          const next = rim[at] + sides[side];
          // A smear is no outline, since a weapon may move it.
          if (toneIn(forms[next]) === Tone.none || hasLabel(effects, labelIn(forms[next])))
            canvas.copy(rim[at], next);
        }
        canvas.copy(fills[at], rim[at]);
      }
    }
  };
}

/**
 * The fill of the same part whose colour an outline pixel takes as it moves out. There must be room straight
 * ahead, so that the line between two legs stays.
 */
function fillBehind(forms: Int32Array, index: number, sides: readonly number[]): number | undefined {
  for (let side = 0; side < sides.length; side++) {
    const behind = forms[index + sides[side]];
    const isFill = labelIn(behind) === labelIn(forms[index]) && toneIn(behind) !== Tone.ink;
    if (isFill && toneIn(forms[index - sides[side]]) === Tone.none) return index + sides[side];
  }
  return undefined;
}

/** @param rim the outline that is about to be fill. */
function fillsBeside(
  forms: Int32Array,
  index: number,
  sides: readonly number[],
  rim: readonly number[],
): number {
  let count = 0;
  for (let side = 0; side < sides.length; side++) {
    const tone = toneIn(forms[index + sides[side]]);
    if (tone === Tone.ink ? rim.includes(index + sides[side]) : tone !== Tone.none) count++;
  }
  return count;
}
