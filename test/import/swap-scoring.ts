import { Random } from "../../src/base/random.ts";
import { swapSides } from "../../src/import/deciding/side-swaps.ts";
import { partTableOf } from "../../src/import/labels/part-table.ts";
import { labelFlaws } from "../../src/query/label-checks.ts";
import type { Template } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";

export interface SwapScore {
  /** The share of planted swaps that `check` names. */
  readonly caught: number;
  /** The share of the untouched template's frames that it names. */
  readonly falseAlarms: number;
}

const swapsIn = (template: Template): string[] =>
  labelFlaws(template).flatMap(({ kind, address }) => (kind === "sides swap" ? address : []));

/** Each round swaps one pair of limbs in one frame of about every other strip, where those limbs show. */
export function scoreSwaps(template: Template, rounds: number): SwapScore {
  const parts = partTableOf(template.plan);
  const pairs = [...parts.limbs.keys()];
  const random = new Random(7);
  const alarms = swapsIn(template);
  const results = Array.from({ length: rounds }, () => {
    const planted: string[] = [];
    const animations = template.animations.map((animation) => ({
      ...animation,
      strips: animation.strips.map((strip) => {
        const position = random.below(strip.steps.length);
        const step = strip.steps[position];
        const label = swapSides(step.frame.label, pairs[random.below(pairs.length)], parts);
        const isMirror = template.sourceSize && !step.source;
        if (random.chance(0.5) || isMirror || label.every((own, at) => own === step.frame.label[at]))
          return strip;
        planted.push(`${animation.name}/${strip.direction}/${position}`);
        return { ...strip, steps: strip.steps.with(position, { ...step, frame: { ...step.frame, label } }) };
      }),
    }));
    const found = swapsIn({ ...template, animations });
    return planted.map((address) => found.includes(address));
  }).flat();
  return {
    caught: results.filter(Boolean).length / results.length,
    falseAlarms: alarms.length / stepsOf(template).length,
  };
}
