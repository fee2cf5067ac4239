import type { Item, Rule, RuleVariant } from "../../recipe/model.ts";
import { measuresOf } from "../../skin/gear/measures.ts";
import type { Facing } from "../../template/facing.ts";
import type { Template } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";
import type { Sight } from "./sight.ts";
import { shownSpec } from "./spec.ts";

/** The rules that run on some frame in sight, each with only the keys and grids that it reads there. */
export function shownRules(rules: readonly Rule[], sight: Sight): Rule[] {
  return rules.flatMap((rule) => shownRule(rule, sight) ?? []);
}

/** An item with the one list of rules that is for this template's size. */
export function atOneSize(item: Item, template: Template): Item {
  const { smallRules, ...usual } = item;
  if (!smallRules) return item;
  return measuresOf(template).isSmall ? { ...item, rules: [] } : usual;
}

function shownRule(rule: Rule, sight: Sight): Rule | undefined {
  const animations = [...sight.animations];
  const runs = ([facing, { anims }]: [Facing, RuleVariant]): boolean =>
    animations.some(
      ([animation, facings]) =>
        facings.has(facing) && (anims?.some((name) => answersTo(animation, name)) ?? true),
    );
  const running = [...rule.variants].filter(runs);
  if (running.length === 0) return undefined;

  const narrowed = new Map(
    [...new Set(running.map(([, variant]) => variant))].map((variant): [RuleVariant, RuleVariant] => {
      const anims = variant.anims?.filter((name) => animations.some(([one]) => answersTo(one, name)));
      return [variant, { ...variant, anims, spec: shownSpec(variant.spec, sight) }];
    }),
  );
  // A facing that is out of sight keeps the rule if it has the same keys as one in sight, which gives nothing away.
  const likeOne = (variant: RuleVariant): RuleVariant | undefined =>
    narrowed.get(variant) ?? [...narrowed].find(([other]) => keysOf(other) === keysOf(variant))?.[1];
  const variants = new Map(
    [...rule.variants].flatMap(([facing, variant]): [Facing, RuleVariant][] => {
      const shown = likeOne(variant);
      return shown ? [[facing, shown]] : [];
    }),
  );
  return {
    ...rule,
    variants,
    facingsWithOwnPart: rule.facingsWithOwnPart.filter((one) => variants.has(one)),
  };
}

function keysOf({ spec, anims }: RuleVariant): string {
  return JSON.stringify([spec, anims]);
}
