import { bestOf } from "../../input/lists.ts";
import { BLANK, parseGrid } from "../../pixels/grid.ts";
import type { Rule, RuleVariant } from "../../recipe/model.ts";
import type { RuleKeys, RuleSpec } from "../../recipe/rules/catalogue.ts";
import { ownOrTwin } from "../../skin/head/fit.ts";
import { FACINGS, type Facing, looksLeft } from "../../template/facing.ts";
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
  const spec = whole.type === "stamp" ? { ...whole, grids: shownGrids(whole, sight) } : whole;
  if (!("legend" in spec) || !spec.legend) return spec;
  const drawn = gridCharactersOf(spec);
  const entries = Object.entries(spec.legend).filter(([character]) => drawn.has(character));
  return { ...spec, legend: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

function shownGrids({ grids, on, swing }: RuleKeys<"stamp">, sight: Sight): Record<string, string> {
  const keyOf = gridKeysByFacing(grids);
  const facings: Facing[] = [...(on === "head" ? sight.heads : sight.bodies)];
  const used = new Set(facings.map((facing) => ownOrTwin(keyOf, facing)?.drawing));
  const heightOf = (key: string): number => parseGrid(grids[key], { file: key }).height;
  // Swinging is measured against the tallest grid, so a blank one of that height takes its place.
  const tallest = swing > 0 && keyOf.size > 0 ? bestOf([...keyOf.values()], heightOf) : undefined;
  const entries = Object.entries(grids).flatMap(([key, text]) => {
    if (used.has(key)) return [[key, text]];
    const isTallest = key === tallest && ![...used].some((one) => one && heightOf(one) === heightOf(key));
    return isTallest ? [[key, `${BLANK}\n`.repeat(heightOf(key))]] : [];
  });
  return Object.fromEntries(entries);
}

/** A named facing beats `*`, which is for those that do not look left. */
function gridKeysByFacing(grids: Readonly<Record<string, string>>): Map<Facing, string> {
  const starred = "*" in grids ? FACINGS.filter((facing) => !looksLeft(facing)) : [];
  const named = Object.keys(grids).filter((key) => key !== "*");
  return new Map([
    ...starred.map((facing): [Facing, string] => [facing, "*"]),
    ...named.flatMap((key) => key.split("+").map((facing): [Facing, string] => [facing as Facing, key])),
  ]);
}
