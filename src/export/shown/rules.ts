import type { Rule, RuleSpec, RuleVariant } from "../../recipe/model.ts";
import { typeOf } from "../../skin/rule-types.ts";
import type { Facing } from "../../template/facing.ts";
import { answersTo } from "../../template/steps.ts";
import { gridCharactersOf } from "./references.ts";
import type { Sight } from "./sight.ts";

/** The rules that run on some frame in sight, each with only the keys and grids that it reads there. */
export function shownRules(rules: readonly Rule[], sight: Sight): Rule[] {
  return rules.flatMap((rule) => shownRule(rule, sight) ?? []);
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

/** A rule's keys without the grids of facings that are out of sight, or legend entries that no grid has. */
function shownSpec(whole: RuleSpec, sight: Sight): RuleSpec {
  const spec = typeOf(whole).shownKeys?.(whole, sight) ?? whole;
  if (!spec.legend) return spec;
  const drawn = gridCharactersOf(spec);
  const entries = Object.entries(spec.legend).filter(([character]) => drawn.has(character));
  return { ...spec, legend: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}
