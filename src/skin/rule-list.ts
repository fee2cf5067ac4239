import type { Rule } from "../recipe/model.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import type { Animation } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";
import type { PainterTable } from "./painters.ts";
import { compileRule } from "./rules/compilers.ts";
import type { Operation } from "./rules/operation.ts";
import type { Scope } from "./scope.ts";

interface CompiledRule {
  readonly run: Operation;
  readonly anims?: readonly string[];
}

/** Compiled rules, in order, for each facing. */
export class RuleList {
  private readonly byFacing = new Map<Facing, CompiledRule[]>(FACINGS.map((facing) => [facing, []]));
  private readonly selections = new Map<string, readonly Operation[]>();
  private readonly painters: PainterTable;
  private readonly partMaterials: Uint16Array;

  constructor(painters: PainterTable, partMaterials: Uint16Array) {
    this.painters = painters;
    this.partMaterials = partMaterials;
  }

  add(rules: readonly Rule[], scope: Scope, item?: string): void {
    const { partMaterials } = this;
    for (const rule of rules) {
      const painter = this.painters.add({ kind: "rule", place: rule.place, item });
      const singly = rule.each === undefined ? [] : scope.eachPart(rule.each);
      for (const [facing, variant] of rule.variants) {
        const whole = scope.parts(variant.spec.part, variant.placeOf("part"));
        const repeats = singly.map((one) => (rule.facingsWithOwnPart.includes(facing) ? whole : one));
        for (const part of repeats.length > 0 ? repeats : [whole]) {
          const run = compileRule({ scope, variant, facing, part, painter, partMaterials });
          this.byFacing.get(facing)?.push({ run, anims: variant.anims });
        }
      }
    }
  }

  /** What runs in an animation and facing. Animations that get the same rules get the very same list. */
  select(animation: Animation, facing: Facing): readonly Operation[] {
    const rules = this.byFacing.get(facing) ?? [];
    const applies = rules.map(({ anims }) => anims?.some((name) => answersTo(animation, name)) ?? true);
    const key = `${facing} ${applies.map(Number).join("")}`;
    const selection =
      this.selections.get(key) ?? rules.filter((_, index) => applies[index]).map(({ run }) => run);
    this.selections.set(key, selection);
    return selection;
  }
}
