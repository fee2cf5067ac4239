import { remembered } from "../base/remembered.ts";
import type { Rule, RuleVariant } from "../recipe/model.ts";
import { rulesFor, sizeDrawnFor } from "../recipe/sized-rules.ts";
import { partOfAnchor } from "../template/anchor-parts.ts";
import type { LabelSet } from "../template/body-plan.ts";
import { FACINGS, type Facing, twinOf } from "../template/facing.ts";
import type { Animation } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";
import { fitOf } from "./gear/fit.ts";
import { heldBy } from "./gear/grip.ts";
import type { OutfitLayer } from "./layers.ts";
import type { Operation, RuleContext } from "./operation.ts";
import type { PainterTable } from "./painters.ts";
import { compileRule, isOfKind, typeOf } from "./rule-types.ts";

/** What runs on a frame: first on the body itself, and after the head grid, off it. */
export interface SelectedRules {
  /** The same for the same choice of one file's rules. */
  readonly key: string;
  readonly onBody: readonly Operation[];
  readonly gear: readonly Operation[];
}

interface CompiledRule {
  readonly run: Operation;
  readonly isGear: boolean;
  readonly anims?: readonly string[];
}

export interface SharedContext extends Pick<RuleContext, "template" | "partMaterials" | "needs"> {
  /** The only facings that will be drawn, so that no other need be compiled. Default: all. */
  readonly facings?: readonly Facing[];
}

/** Compiled rules, in order, for each facing. */
export class RuleList {
  private readonly byFacing = new Map<Facing, CompiledRule[]>(FACINGS.map((facing) => [facing, []]));
  private readonly selections = new Map<string, SelectedRules>();
  private readonly painters: PainterTable;
  private readonly shared: SharedContext;

  constructor(painters: PainterTable, shared: SharedContext) {
    this.painters = painters;
    this.shared = shared;
  }

  /** Adds a step that runs in every animation and facing. */
  addOperation(run: Operation): void {
    for (const rules of this.byFacing.values()) rules.push({ run, isGear: false });
  }

  add(layer: OutfitLayer): void {
    const { design, scope, item, trimAbove, inHand, underFace } = layer;
    const { template } = this.shared;
    const rules = rulesFor(design, template.size);
    const isInItem = item !== undefined;
    for (const rule of rules) {
      const fit = fitOf(template, sizeDrawnFor(rule, design, template.size));
      const isGear = isOfKind(rule, "gear");
      const isCoat = !isGear && item === undefined && template.plan.hasCoat;
      const kind = isGear || isOfKind(rule, "surface") ? "detail" : "rule";
      const wornOn = isGear ? wearerOf(rule, layer) : undefined;
      const painter = this.painters.add({ kind, place: rule.place, item, isCoat, underFace, wornOn });
      const context = {
        ...this.shared,
        scope,
        painter,
        trimAbove,
        fit,
        isInItem,
        inHand,
        legend: design.legend,
      };
      const compiled = new Map<RuleVariant, Map<LabelSet, Operation>>();

      for (const [written, variant] of rule.variants) {
        const facing = scope.isMirrored ? twinOf(written) : written;
        if (this.shared.facings?.includes(facing) === false) continue;
        const known = typeOf(variant.spec).followsFacing
          ? new Map()
          : remembered(compiled, variant, () => new Map());
        const runs = (isGear ? [0] : partsOf(rule, written, variant, layer)).map((part) =>
          remembered(known, part, () => compileRule({ ...context, variant, facing, part })),
        );
        this.byFacing.get(facing)?.push(...runs.map((run) => ({ run, isGear, anims: variant.anims })));
      }
    }
  }

  /** What runs in an animation and facing. Animations that get the same rules get the very same selection. */
  select(animation: Animation, facing: Facing): SelectedRules {
    const always = this.selections.get(facing);
    if (always) return always;
    const rules = this.byFacing.get(facing) ?? [];
    const applies = rules.map(({ anims }) => anims?.some((name) => answersTo(animation, name)) ?? true);
    const runs = (gear: boolean): Operation[] =>
      rules.filter(({ isGear }, index) => applies[index] && isGear === gear).map(({ run }) => run);
    const key = rules.some(({ anims }) => anims) ? `${facing} ${applies.map(Number).join("")}` : facing;
    return remembered(this.selections, key, () => ({ key, onBody: runs(false), gear: runs(true) }));
  }
}

/** The part that a piece of gear is fixed to. Cloth hangs from the trunk. */
function wearerOf({ variants }: Rule, { scope }: OutfitLayer): string {
  const [{ spec }] = variants.values();
  const on = typeOf(spec).wornOn ?? scope.sided(spec.on ?? "torso");
  return typeOf(spec).isHeld?.(spec) ? heldBy(on) : partOfAnchor(on, scope.plan);
}

/** The labels for each run of a rule: one run, or under `each` one for every part. */
function partsOf(
  rule: Rule,
  facing: Facing,
  { spec, placeOf }: RuleVariant,
  { scope }: OutfitLayer,
): LabelSet[] {
  const whole = spec.part === undefined ? 0 : scope.parts(spec.part, placeOf("part"));
  const singly = rule.each === undefined ? [] : scope.eachPart(rule.each);
  const repeats = singly.map((one) => (rule.facingsWithOwnPart.includes(facing) ? whole : one));
  return repeats.length > 0 ? repeats : [whole];
}
