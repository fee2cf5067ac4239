import type { Report } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { Recipe, Rule, RuleSpec, RuleVariant } from "../../recipe/model.ts";
import {
  type BodyPlan,
  hasLabel,
  labelOf,
  labelSetOf,
  labelsIn,
  twinLabelsOf,
} from "../../template/body-plan.ts";
import { looksLeft, twinOf } from "../../template/facing.ts";
import type { Template } from "../../template/model.ts";
import { ALL_MOVES } from "../../template/request.ts";
import { animationNamesOf } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import { typeOf } from "../rule-types.ts";

export function lintRules({ recipe, template }: Outfit, report: Report): void {
  lintItemRules(recipe, report);
  let isTorsoDetailed = false;
  for (const rule of recipe.rules) {
    const variants = [...new Set(rule.variants.values())];
    for (const variant of variants) noteInklessRamp(variant, recipe, report);
    lintOneSidedLimb(rule, template.plan, report);

    const onTorso = variants.filter((variant) => paintsTorso(variant, template.plan)).map(({ spec }) => spec);
    if (isTorsoDetailed && onTorso.some((spec) => typeOf(spec).isGround && spec.anchor === "back")) {
      const message =
        "this `region` on the torso's back paints over the torso's earlier details; move it before them";
      report.warnings.push({ ...rule.place, message });
    }
    isTorsoDetailed ||= onTorso.some((spec) => !typeOf(spec).isGround);
  }
}

function lintItemRules({ wear }: Recipe, report: Report): void {
  for (const { variants, place } of wear.flatMap(({ item }) => (item.replaces ? [] : item.rules))) {
    const [message] = [...variants.values()].flatMap(({ spec }) => typeOf(spec).warningInItem ?? []);
    if (message) report.warnings.push({ ...place, message });
  }
}

function partsOf(spec: RuleSpec): string[] {
  return spec.part?.split("+") ?? [];
}

function paintsTorso({ spec }: RuleVariant, plan: BodyPlan): boolean {
  return typeOf(spec).kind === "paint" && hasLabel(labelSetOf(plan, partsOf(spec)), labelOf(plan, "torso"));
}

/** A name in `anims` that the template lacks. It is no error, since one recipe may serve several templates. */
export function lintAnimationNames(
  { rules, wear, freeHands = [] }: Recipe,
  template: Template,
  report: Report,
): void {
  // A rider's recipe may be written for going on foot too.
  const onFoot = template.mount ? Object.keys(template.rig?.variantsOf({ moves: [ALL_MOVES] }) ?? {}) : [];
  const known = [...animationNamesOf(template.animations), ...onFoot];
  const heldIn = wear.flatMap(({ anims = [], place }) => anims.map((value) => ({ value, place })));
  for (const { value, place } of [...heldIn, ...freeHands].filter((name) => !known.includes(name.value)))
    report.warnings.push({
      ...place,
      message: `${unknownName("animation", value, known)}; a move must be in \`moves\``,
    });
  for (const { anims = [], placeOf } of new Set(rules.flatMap(({ variants }) => [...variants.values()]))) {
    for (const [index, name] of anims.entries()) {
      if (known.includes(name)) continue;
      report.warnings.push({ ...placeOf("anims", index), message: unknownName("animation", name, known) });
    }
  }
}

function noteInklessRamp({ spec, placeOf }: RuleVariant, { palette }: Recipe, report: Report): void {
  if (!spec.ink || palette.get(spec.color ?? "")?.slots.has("ink") !== false) return;
  const message = `\`${spec.color}\` has no \`ink\` slot, so with \`ink = true\` outlines are painted in its shade`;
  report.notes.push({ ...placeOf("ink"), message });
}

/** A limb that is the near one in a facing is the far one in its twin, so one side of it is not the same place. */
function lintOneSidedLimb({ variants, place }: Rule, plan: BodyPlan, report: Report): void {
  const twins = twinLabelsOf(plan);
  const arms = labelSetOf(plan, ["arms", "hands"]);
  const sideOf = ({ spec }: RuleVariant): string | undefined => {
    const labels = labelSetOf(plan, partsOf(spec));
    const isOneSided = labelsIn(labels & arms).some((label) => !hasLabel(labels, twins[label]));
    const sides = [...(spec.sides ?? []), spec.anchor];
    return isOneSided ? sides.find((side) => side === "front" || side === "back") : undefined;
  };
  for (const [facing, variant] of variants) {
    const twin = variants.get(twinOf(facing));
    const side = sideOf(variant);
    if (!looksLeft(facing) || !twin || side === undefined || side !== sideOf(twin)) continue;
    const why = `the arm is the near one in only one of ${twinOf(facing)} and ${facing}`;
    const message = `\`${side}\` on one arm lands on different sides of it, since ${why}; use \`facings\` or \`per_facing\``;
    report.warnings.push({ ...place, message });
    return;
  }
}
