import { type Problem, throwIfAny } from "../../input/problem.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Outfit } from "../../skin/compile.ts";
import { recipeLayer } from "../../skin/layers.ts";
import { MaterialTable } from "../../skin/materials.ts";
import type { Scope } from "../../skin/scope.ts";
import type { LabelSet } from "../../template/body-plan.ts";

/** Resolves the names that a recipe's own rules may use, without adding to its outfit's materials. */
export class References {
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
