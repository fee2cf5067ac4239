import { type Problem, throwIfAny } from "../../base/problem.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Ramp } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { recipeLayer } from "../../skin/layers.ts";
import { MaterialTable } from "../../skin/materials.ts";
import type { Scope } from "../../skin/scope.ts";
import { type BodyPlan, type LabelSet, partNamesOf } from "../../template/body-plan.ts";

/** Resolves the names that a recipe's own rules may use, without adding to its outfit's materials. */
export class NameResolver {
  readonly scope: Scope;
  private readonly errors: Problem[] = [];
  private readonly file: string;

  constructor({ recipe, template }: Outfit) {
    const materials = new MaterialTable(template.ink, recipe.path);
    this.scope = recipeLayer(recipe, { plan: template.plan, materials, errors: this.errors }).scope;
    this.file = recipe.path;
  }

  /** The colour that a reference gives each tone. */
  colors(reference: string): Rgba[] {
    const brush = this.scope.brush(reference, { file: this.file });
    throwIfAny(this.errors);
    return [...brush].map((material) => this.scope.materials.list[material].color);
  }

  parts(expression: string): LabelSet {
    const labels = this.scope.parts(expression, { file: this.file });
    throwIfAny(this.errors);
    return labels;
  }
}

/** Whether a body plan has every part that an expression such as `head+neck` names. */
export function hasParts(plan: BodyPlan, expression: string): boolean {
  const known = partNamesOf(plan);
  return expression.split("+").every((name) => known.includes(name));
}

/** The recipe's ramps, without one that only fills smears. */
export function wearableRamps({ recipe, template }: Outfit): [string, Ramp][] {
  const isForEffects = (name: string): boolean => {
    const uses = [...recipe.parts].filter(([, { value }]) => value === name);
    return uses.length > 0 && uses.every(([parts]) => template.plan.effectParts.includes(parts));
  };
  return [...recipe.palette].filter(([name]) => !isForEffects(name));
}
