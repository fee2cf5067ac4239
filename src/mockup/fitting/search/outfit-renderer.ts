import { emptyReport, type Problem } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import type { Box } from "../../../pixels/geometry.ts";
import type { Item } from "../../../recipe/model.ts";
import { isInnate, SLOTS } from "../../../recipe/slots.ts";
import { BufferPool } from "../../../skin/canvas/buffer-pool.ts";
import { Canvas } from "../../../skin/canvas/canvas.ts";
import { captureFrame } from "../../../skin/canvas/capture.ts";
import {
  compileItem,
  compileRecipe,
  type Outfit,
  type PlainFigure,
  plainFigure,
} from "../../../skin/compile.ts";
import { AT_REST } from "../../../skin/gear/sway.ts";
import { stackerOf } from "../../../skin/items/stacker.ts";
import type { ItemStep } from "../../../skin/items/step.ts";
import { type ItemLayer, itemLayers, recipeLayer } from "../../../skin/layers.ts";
import type { Material } from "../../../skin/materials.ts";
import { PartFill } from "../../../skin/parts.ts";
import { handsOf } from "../../../skin/rig-request.ts";
import type { Scope } from "../../../skin/scope.ts";
import { withFaceCleared } from "../../../template/clear-face.ts";
import type { Facing } from "../../../template/facing.ts";
import { bodyOf, frameOf, type StandingBody } from "../body.ts";
import { bareDraft, readDraft } from "../draft/bare-draft.ts";
import { writeRecipe } from "../draft/write-recipe.ts";
import type { Garment } from "./garments.ts";

/** One view of a dressed body, in materials. Its box is measured from the pivot. */
export interface MaterialImage extends Box {
  readonly material: Uint16Array;
}

type Steps = (facing: Facing) => ItemStep;

const renderers = new WeakMap<readonly Item[], Map<StandingBody, OutfitRenderer>>();

/** The one renderer for a body and a wardrobe, so that no item is compiled twice in a fit. */
export function rendererFor(body: StandingBody, wardrobe: readonly Item[]): OutfitRenderer {
  return remembered(
    remembered(renderers, wardrobe, () => new Map()),
    body,
    () => new OutfitRenderer(body),
  );
}

/** The body in the stance of what an outfit holds. */
export function bodyHolding({ build, proportions }: StandingBody, outfit: readonly Garment[]): StandingBody {
  return bodyOf(
    build,
    proportions,
    handsOf(outfit.map(({ item, side }) => ({ item, side, slot: item.slot }))),
  );
}

/** A shortcut past `scoreDraft` for trying outfits by the thousand. Each item is compiled and drawn once, where a recipe would compile them all. */
class OutfitRenderer {
  private readonly body: StandingBody;
  private readonly bare: Outfit;
  private readonly scope: Scope;
  private readonly partMaterials: Uint16Array;
  private readonly figure?: PlainFigure;
  private readonly canvas: Canvas;
  private readonly compiled = new Map<string, Steps | null>();
  /** An item that names a part which this body lacks is still tried, without that rule. */
  private readonly ignored: Problem[] = [];

  constructor(body: StandingBody) {
    const recipe = readDraft(writeRecipe(bareDraft(body)), [], emptyReport());
    this.body = body;
    this.bare = compileRecipe(recipe, body.template, this.ignored);
    const own = recipeLayer(recipe, this.context());
    this.scope = own.scope;
    const [fill, fillMaterials] = this.bare.materials.tracing(() => new PartFill(own, this.bare.painters));
    this.partMaterials = fill.baseMaterials();
    this.figure = plainFigure(recipe, fillMaterials);
    this.canvas = new Canvas(body.template, 0);
  }

  /** Grows as items are tried. */
  get materials(): readonly Material[] {
    return this.bare.materials.list;
  }

  dress(outfit: readonly Garment[], views: readonly { readonly facing: Facing }[]): MaterialImage[] {
    const { canvas, bare, body } = this;
    const inOrder = outfit.toSorted((a, b) => SLOTS.indexOf(a.item.slot) - SLOTS.indexOf(b.item.slot));
    const facings = [...new Set(views.map(({ facing }) => frameOf(body, facing).facing))];
    const layers = inOrder.flatMap((garment) => this.stepsOf(garment, inOrder, facings) ?? []);
    const has = (slot: string): boolean => outfit.some(({ item }) => item.slot === slot);
    const cleared = { eyes: has("eyes"), mouth: has("mouth") };
    const pool = new BufferPool();
    return views.map(({ facing }) => {
      const frame = withFaceCleared(frameOf(body, facing), body.template.plan, cleared);
      canvas.load(frame, AT_REST, bare.fill);
      bare.eyes(canvas);
      stackerOf(canvas).wear(
        layers.map((stepOf) => stepOf(frame.facing)),
        bare.painters.list,
        undefined,
      );
      const { x, y, width, height, material } = captureFrame(canvas, pool, 0);
      return { x: x - body.template.pivot.x, y: y - body.template.pivot.y, width, height, material };
    });
  }

  /** Null if another garment hides it. */
  private stepsOf(garment: Garment, outfit: readonly Garment[], facings: readonly Facing[]): Steps | null {
    const { slot, name } = garment.item;
    const isOver = (other: Item): boolean => SLOTS.indexOf(other.slot) >= SLOTS.indexOf(slot);
    const bearing = outfit.filter(
      ({ item }) =>
        item === garment.item ||
        (!isInnate(item) && (item.replaces || (item.parts.size > 0 && isOver(item)))) ||
        item.hides.includes(slot) ||
        slot in item.trims,
    );
    const key = `${name} ${facings} in ${bearing.map(({ item, side }) => `${item.name} ${side}`)}`;
    return remembered(this.compiled, key, () => {
      const { recipe } = this.bare;
      const place = { file: recipe.path };
      const wear = bearing.map(({ item, side }) => ({
        item,
        side,
        slot: item.slot,
        colors: new Map(),
        place,
      }));
      const layer = itemLayers({ ...recipe, wear }, this.scope, this.context()).find(
        ({ item }) => item === name,
      );
      if (!layer) return null;
      const sameLayer = `${name} ${facings} ${garment.side} ${layer.hidden} ${layer.trimAbove}`;
      return remembered(this.compiled, sameLayer, () => this.compile(layer, facings));
    });
  }

  private compile(layer: ItemLayer, facings: readonly Facing[]): Steps {
    const { painters, template } = this.bare;
    const needs = { reach: 0, swings: false };
    const shared = { template, partMaterials: this.partMaterials, needs, facings };
    const stepFor = compileItem(layer, painters, shared, this.figure);
    const steps = new Map<Facing, ItemStep>();
    const stepOf = (facing: Facing): ItemStep =>
      remembered(steps, facing, () => stepFor(template.animations[0], facing));
    stepOf(facings[0]).cache?.expectReuse();
    return stepOf;
  }

  private context(): Parameters<typeof recipeLayer>[1] {
    return { plan: this.body.template.plan, materials: this.bare.materials, errors: this.ignored };
  }
}
