import type { Recipe, Worn } from "../../recipe/model.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { Dresser, type LoosePixel } from "../../skin/dresser.ts";
import { orderOf, Stratum } from "../../skin/items/strata.ts";
import { showsIn } from "../../skin/layers.ts";
import { hasLabel, limbsOf, partOf } from "../../template/body-plan.ts";
import { trailIn } from "../../template/holding.ts";
import type { Template } from "../../template/model.ts";
import type { PosedStrip, Posing } from "./posings.ts";
import type { SliceCollector, SlicePixel } from "./slice-collector.ts";
import { trailPartIn } from "./trails.ts";

type LabelledPixel = SlicePixel & Pick<LoosePixel, "label">;

/** Less than lies between any two places in the draw order. */
const TIE_BREAK = 0.25;

/** Hair is also cut at each of these rows, so that it goes under hats that are exported some other time. */
const USUAL_BRIMS = [2, 3, 4, 5, 6];

/** In the template's present poses, and shown in all of them. */
export function wearingOnly(recipe: Recipe, template: Template, wear: readonly Worn[]): Outfit {
  const posed = template.rig ? { ...template, rig: undefined } : template;
  return compileRecipe({ ...recipe, wear, freeHands: [] }, posed, []);
}

export function addBody(collector: SliceCollector, recipe: Recipe, { template, strips }: Posing): void {
  addPixels(
    collector,
    strips,
    wearingOnly(recipe, template, []),
    (pixels, { animation, strip }, position) => {
      const { frame } = strip.steps[position];
      const [trail, part] = [trailIn(frame, template.plan), trailPartIn(frame, animation, recipe)];
      return pixels.map((pixel) => (hasLabel(trail, pixel.label) ? { ...pixel, part } : pixel));
    },
  );
}

export function addItem(
  collector: SliceCollector,
  recipe: Recipe,
  { template, strips }: Posing,
  worn: Worn,
): void {
  const shown = strips.filter(({ animation }) => showsIn(worn, recipe, animation));
  if (shown.length === 0) return;
  // Of a tool and what that hand has put away, the one that is worn first lies on top.
  const usual = recipe.wear.findIndex((other) => !other.anims && orderOf(other) === orderOf(worn));
  const raised = !worn.anims ? 0 : recipe.wear.indexOf(worn) < usual ? TIE_BREAK : -TIE_BREAK;
  for (const trim of [undefined, ...trimRowsFor(worn, recipe)]) {
    const wear = trim === undefined ? [worn] : [worn, brimAt(trim, worn)];
    addPixels(collector, shown, wearingOnly(recipe, template, wear), (pixels) =>
      raised === 0 && trim === undefined
        ? pixels
        : pixels.map((pixel) => ({ ...pixel, z: pixel.z + raised, trim })),
    );
  }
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
  return { ...worn, anims: undefined, item: { ...worn.item, ...nothing, trims: { [worn.slot]: row } } };
}

/** Adds the pixels of what is worn, or the body's if nothing is, for every frame. */
function addPixels(
  collector: SliceCollector,
  strips: readonly PosedStrip[],
  outfit: Outfit,
  adjust: (pixels: LabelledPixel[], strip: PosedStrip, position: number) => SlicePixel[],
): void {
  const { pivot, plan } = outfit.template;
  const dresser = new Dresser(outfit, false);
  const limbs = limbsOf(plan);
  const toSlicePixel = ({ x, y, material, label, stratum }: LoosePixel): LabelledPixel => {
    const canBeHidden = hasLabel(limbs, label) && stratum >= Stratum.body && stratum < Stratum.details;
    const { color } = outfit.materials.list[material];
    const part = canBeHidden ? partOf(plan, label)?.name : undefined;
    return { x: x - pivot.x, y: y - pivot.y, color, z: stratum, part, label };
  };
  for (const posed of strips) {
    const { animation, strip } = posed;
    for (const position of strip.steps.keys()) {
      const pixels = dresser.loosePixels(animation, strip, position, outfit.recipe.wear.length > 0);
      collector.add(posed, position, adjust(pixels.map(toSlicePixel), posed, position));
    }
  }
}
