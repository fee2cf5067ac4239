import type { Problem } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { Recipe, Worn } from "../../recipe/model.ts";
import { PAIRED_SLOTS } from "../../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { Dresser, type LoosePixel } from "../../skin/dresser.ts";
import { orderOf, Stratum } from "../../skin/items/strata.ts";
import { ownerName } from "../../skin/layers.ts";
import {
  type BodyPlan,
  hasLabel,
  type LabelSet,
  labelsIn,
  limbsOf,
  partOf,
} from "../../template/body-plan.ts";
import { trailIn } from "../../template/holding.ts";
import type { PlacedStrip } from "../../template/steps.ts";
import { standingAnimation, stripsOf } from "../../template/steps.ts";
import { BODY_LAYER } from "../item-layers.ts";
import type { LayerJson } from "./layer-json.ts";
import { addPaintings } from "./paintings.ts";
import { SliceCollector, type SlicePixel } from "./slice-collector.ts";
import { timings } from "./timings.ts";

export interface Layer {
  readonly json: Omit<LayerJson, "image">;
  readonly image: Image;
}

/** The `part` of the body's smears that a thing in the right hand draws in its own way. */
const TRAIL_PART = "trail";

/** Hair is also cut at each of these rows, so that it goes under hats that are exported some other time. */
const USUAL_BRIMS = [2, 3, 4, 5, 6];

/**
 * The body and each worn item as layers that do not depend on each other, so that any can be swapped.
 * @param chosen the strips wanted, each as `animation/facing`. Default: all.
 */
export function splitIntoLayers(outfit: Outfit, warnings: Problem[], chosen?: ReadonlySet<string>): Layer[] {
  const { recipe, template } = outfit;
  const strips = stripsOf(template).filter(({ name }) => chosen?.has(name) ?? true);
  const books = new Map(
    [BODY_LAYER, ...recipe.wear.map((worn) => ownerName(worn, recipe))].map((name) => [
      name,
      new SliceCollector(),
    ]),
  );
  const bookOf = (name: string = BODY_LAYER): SliceCollector => books.get(name) ?? new SliceCollector();
  addPaintings(outfit, strips, bookOf, warnings);
  addPixels(bookOf(), strips, wearingOnly(outfit, []), false);

  const finished = (name: string, facts: Partial<LayerJson> & Pick<LayerJson, "place" | "order">): Layer => {
    const { image, ...contents } = bookOf(name).finish(recipe.path);
    return {
      image,
      json: {
        version: 1,
        name,
        template: template.name,
        camera: template.camera.name,
        hides: [],
        trims: {},
        replaces: [],
        covers: [],
        ...facts,
        ...contents,
      },
    };
  };
  const items = recipe.wear.map((worn) => {
    const { slot, side, item } = worn;
    const name = ownerName(worn, recipe);
    const alone = wearingOnly(outfit, [worn]);
    addPixels(bookOf(name), strips, alone, true);
    for (const trim of trimRowsFor(worn, recipe))
      addPixels(bookOf(name), strips, wearingOnly(outfit, [worn, brimAt(trim, worn)]), true, trim);
    const { layer } = alone.wear[0](standingAnimation(template.animations), "down");
    const place = PAIRED_SLOTS.includes(slot) ? `${slot}/${side}` : slot;
    const [replaces, covers] = [layer.replaces, layer.covers].map((labels) =>
      partNames(labels, template.plan),
    );
    return finished(name, {
      place,
      slot,
      order: orderOf(worn),
      hides: item.hides,
      trims: item.trims,
      replaces: layer.inHand ? [...replaces, TRAIL_PART] : replaces,
      covers,
    });
  });
  return [finished(BODY_LAYER, { place: BODY_LAYER, order: 0, strips: timings(outfit, strips) }), ...items];
}

function wearingOnly({ recipe, template }: Outfit, wear: readonly Worn[]): Outfit {
  return compileRecipe({ ...recipe, wear }, template, []);
}

function trimRowsFor({ slot }: Worn, { wear }: Recipe): number[] {
  return [
    ...new Set([
      ...(slot === "hair" ? USUAL_BRIMS : []),
      ...wear.flatMap(({ item }) => item.trims[slot] ?? []),
    ]),
  ];
}

/** An item that draws nothing, and only cuts another at a row. */
function brimAt(row: number, worn: Worn): Worn {
  const nothing = { name: "", parts: new Map(), rules: [], hides: [], replaces: undefined };
  return { ...worn, item: { ...worn.item, ...nothing, trims: { [worn.slot]: row } } };
}

/** Adds either the items' pixels or the body's, for every frame. */
function addPixels(
  collector: SliceCollector,
  strips: readonly PlacedStrip[],
  outfit: Outfit,
  ofItems: boolean,
  trim?: number,
): void {
  const { pivot, plan } = outfit.template;
  const dresser = new Dresser(outfit, false);
  const limbs = limbsOf(plan);
  const toSlicePixel = ({ x, y, material, label, stratum }: LoosePixel, trail: LabelSet): SlicePixel => {
    const canBeHidden = hasLabel(limbs, label) && stratum >= Stratum.body && stratum < Stratum.details;
    const { color } = outfit.materials.list[material];
    return {
      x: x - pivot.x,
      y: y - pivot.y,
      color,
      z: stratum,
      part: hasLabel(trail, label) ? TRAIL_PART : canBeHidden ? partOf(plan, label)?.name : undefined,
      trim,
    };
  };
  for (const { animation, strip, name } of strips) {
    for (const position of strip.steps.keys()) {
      const pixels = dresser.loosePixels(animation, strip, position, ofItems);
      const trail = ofItems ? 0 : trailIn(strip.steps[position].frame, plan);
      collector.add(
        name,
        position,
        strip.steps.length,
        pixels.map((pixel) => toSlicePixel(pixel, trail)),
      );
    }
  }
}

function partNames(labels: LabelSet, plan: BodyPlan): string[] {
  return labelsIn(labels).flatMap((label) => partOf(plan, label)?.name ?? []);
}
