import type { Problem } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { withFaceColors } from "../recipe/face.ts";
import type { Recipe } from "../recipe/model.ts";
import { HELD, MARKS } from "../recipe/slots.ts";
import { labelSetOf } from "../template/body-plan.ts";
import type { Cleared } from "../template/clear-face.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Template } from "../template/model.ts";
import { distinctFramesOf } from "../template/steps.ts";
import { compileGlow, type Glow } from "./glow.ts";
import { compileEyes } from "./head/eyes.ts";
import { compileHeadGrids, type HeadGrids } from "./head/grid.ts";
import { ItemCache } from "./items/cache.ts";
import type { ItemStep } from "./items/step.ts";
import { behindFrom, orderOf } from "./items/strata.ts";
import { type ItemLayer, itemLayers, recipeLayer } from "./layers.ts";
import { CLEAR, DEFAULT_INK, MaterialTable } from "./materials.ts";
import type { GearNeeds, Operation } from "./operation.ts";
import { compileOutline } from "./outline.ts";
import { PainterTable } from "./painters.ts";
import type { CompiledPainting } from "./painting/model.ts";
import { PartFill } from "./parts.ts";
import { templateFor } from "./rig-request.ts";
import { RuleList, type SelectedRules, type SharedContext } from "./rule-list.ts";
import type { ScopedRamp } from "./scope.ts";

/** Gives what an item does in an animation and facing. Those in which it does the same get the very same step. */
type CompiledItem = (animation: Animation, facing: Facing) => ItemStep;

/** A figure that is only filled and given eyes. Two with the same description and materials differ in colour alone. */
export interface PlainFigure {
  readonly description: unknown;
  readonly materials: readonly number[];
}

/** A recipe compiled for one template: every name resolved, and every stage ready to run on any frame. */
export interface Outfit {
  readonly recipe: Recipe;
  readonly template: Template;
  readonly materials: MaterialTable;
  readonly painters: PainterTable;
  /** The parts of the template's face that the recipe has its own for. */
  readonly cleared: Cleared;
  /** For each tone and label, the look that `[parts]` gives it. */
  readonly fill: Int32Array;
  readonly eyes: Operation;
  /** The recipe's own. */
  readonly rules: RuleList;
  readonly wear: readonly CompiledItem[];
  readonly headGrids: HeadGrids;
  readonly outline?: Operation;
  readonly glow: Glow;
  /** For each of its mount's colours. */
  readonly mountMaterials: readonly number[];
  /** The recipe's ramps, and then its items'. */
  readonly ramps: readonly ScopedRamp[];
  /** The owners' names of the worn items that show, in the order that they are drawn. */
  readonly items: readonly string[];
  /** None until `withPaintings` adds them. */
  readonly paintings: readonly CompiledPainting[];
  /** The paintings and patches that this character should show, but that have no place on it. */
  readonly unplaced: readonly Problem[];
  readonly needs: Readonly<GearNeeds>;
}

/** Compiles a recipe. The outfit is fit to be worn only if nothing was added to `errors`. */
export function compileRecipe(recipe: Recipe, given: Template, errors: Problem[]): Outfit {
  const template = templateFor(recipe, given);
  const materials = new MaterialTable(template.ink, recipe.path, recipe.lock);
  const painters = new PainterTable();
  const setting = { plan: template.plan, materials, errors };
  const own = recipeLayer(recipe, setting);
  const items = itemLayers(withFaceColors(recipe), own.scope, setting);
  const { scope } = own;

  const [fill, fillMaterials] = materials.tracing(() => new PartFill(own, painters));
  const headGrids = compileHeadGrids(recipe, template, scope, painters);
  const needs = { reach: recipe.grids.size > 0 ? reachOfHeadGrids(headGrids, template) : 0, swings: false };
  const shared = { template, partMaterials: fill.baseMaterials(), needs };
  const rules = new RuleList(painters, shared);
  rules.add(own);
  const figure = plainFigure(recipe, fillMaterials);
  const wear = items.map((layer) => compileItem(layer, painters, shared, figure));
  const has = (slot: string): boolean => recipe.wear.some((worn) => worn.slot === slot);
  const mountColors = template.mount?.colors ?? [];

  return {
    recipe,
    template,
    materials,
    painters,
    cleared: { eyes: has("eyes"), mouth: has("mouth") },
    fill: fill.looks,
    eyes: compileEyes(recipe.eyes, scope, painters),
    rules,
    wear,
    headGrids,
    outline: compileOutline(recipe, scope, painters),
    glow: compileGlow(
      recipe,
      scope,
      [...items, own],
      mountColors.some(({ glows }) => glows),
    ),
    mountMaterials: mountColors.map((color) => materials.ofMount(color)),
    ramps: [own, ...items].flatMap((layer) => [...layer.scope.ramps.values()]),
    items: items.map(({ item }) => item),
    paintings: [],
    unplaced: [],
    needs,
  };
}

/** @param figure lets the item share its drawings with other outfits that wear it on a like figure. */
export function compileItem(
  layer: ItemLayer,
  painters: PainterTable,
  shared: SharedContext,
  figure?: PlainFigure,
): CompiledItem {
  const { worn, scope, trimAbove } = layer;
  const painter = painters.add({ kind: "rule", place: worn.place, item: layer.item });
  const needs = { reach: 0, swings: false };
  const rules = new RuleList(painters, { ...shared, needs });
  const [, own] = scope.materials.tracing(() => {
    const fill = layer.design.parts.size > 0 && new PartFill(layer, painters);
    if (fill) rules.addOperation((canvas) => fill.drawOver(canvas));
    rules.add(layer);
  });
  const lastPainter = painters.list.length - 1;
  shared.needs.reach += needs.reach;
  shared.needs.swings ||= needs.swings;

  let cache: ItemCache | undefined;
  if (figure) {
    const materials = [...new Set([CLEAR, DEFAULT_INK, ...figure.materials, ...own])];
    const roles = [figure.materials, own].map((list) =>
      list.map((material) => scope.materials.list[material]).map(({ name, glows }) => [name, glows]),
    );
    const wearing = [worn.side, worn.slot, layer.inHand?.isTool];
    const conditions = JSON.stringify([figure.description, wearing, trimAbove, roles]);
    cache = new ItemCache(shared.template, worn.item, {
      conditions,
      materials,
      swings: needs.swings,
      wearer: figure,
    });
  }
  const steps = new Map<SelectedRules, ItemStep>();
  return (animation, facing) => {
    const selected = rules.select(animation, facing);
    return remembered(steps, selected, () => ({
      layer,
      rules: selected,
      painter,
      lastPainter,
      order: orderOf(worn),
      // Of two marks, the later is on top.
      lead: worn.slot === MARKS ? 0 : 1,
      isHeld: worn.slot === HELD,
      behind: behindFrom(worn),
      head: labelSetOf(scope.plan, scope.plan.headParts),
      cache,
    }));
  };
}

export function plainFigure(recipe: Recipe, materials: readonly number[]): PlainFigure | undefined {
  if (recipe.rules.length + recipe.grids.size + recipe.outline.size > 0) return undefined;
  const parts = [...recipe.parts].map(([expression, { value }]) => [expression, value]);
  return { materials, description: [parts, [...recipe.eyes.keys()]] };
}

function reachOfHeadGrids({ stampFor }: HeadGrids, template: Template): number {
  return distinctFramesOf(template).reduce((reach, { head }) => {
    const stamp = stampFor(head);
    if (!stamp) return reach;
    const x = head.x + stamp.x;
    const y = head.y + stamp.y;
    return Math.max(reach, -x, -y, x + stamp.width - template.width, y + stamp.height - template.height);
  }, 0);
}
