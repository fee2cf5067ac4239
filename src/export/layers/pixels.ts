import type { Recipe, Worn } from "../../recipe/model.ts";
import { isFeature, isInnate } from "../../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { orderOf, Stratum } from "../../skin/items/strata.ts";
import { showsIn } from "../../skin/layers.ts";
import { LooseDresser, type LoosePixel } from "../../skin/loose-dresser.ts";
import { hasLabel, labelSetOf, limbsOf, partOf } from "../../template/body-plan.ts";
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

/** In the template's present poses, and shown in all of them. The rest of the face is left blank. */
export function wearingOnly(recipe: Recipe, template: Template, wear: readonly Worn[]): Outfit {
  const posed = template.rig ? { ...template, rig: undefined } : template;
  const blanks = recipe.wear.filter((worn) => isFeature(worn) && !wear.includes(worn)).map(blank);
  return compileRecipe({ ...recipe, wear: [...wear, ...blanks], freeHands: [] }, posed, []);
}

/** The `part` of the body's slices that hold a feature, by which a hood can hide the ears. */
export function partOfFeature(slot: string): string {
  return `face/${slot}`;
}

/** The bare figure, with its face and whatever else is part of it. */
export function addBody(collector: SliceCollector, recipe: Recipe, { template, strips }: Posing): void {
  const innate = recipe.wear.filter(isInnate);
  const replaced = labelSetOf(
    template.plan,
    innate.flatMap(({ item }) => item.replaces?.value.split("+") ?? []),
  );
  const bare = wearingOnly(recipe, template, []);
  addPixels(collector, strips, bare, false, (pixels, { animation, strip }, position) => {
    const { frame } = strip.steps[position];
    const [trail, part] = [trailIn(frame, template.plan), trailPartIn(frame, animation, recipe)];
    return pixels
      .filter(({ z, label }) => z !== Stratum.body || !hasLabel(replaced, label))
      .map((pixel) => (hasLabel(trail, pixel.label) ? { ...pixel, part } : pixel));
  });

  for (const [position, worn] of innate.entries()) {
    const brims = recipe.wear
      .flatMap(({ item }) => item.trims[worn.slot] ?? [])
      .map((row) => brimAt(row, worn));
    // Marks share a place in the order, and the later lies on top.
    const raised = (TIE_BREAK * position) / innate.length;
    addPixels(collector, strips, wearingOnly(recipe, template, [worn, ...brims]), true, (pixels) =>
      pixels.map((pixel) => ({
        ...pixel,
        z: pixel.z + raised,
        part: isFeature(worn) ? partOfFeature(worn.slot) : pixel.part,
      })),
    );
  }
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
    addPixels(collector, shown, wearingOnly(recipe, template, wear), true, (pixels) =>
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

/** An item that draws nothing. */
function blank(worn: Worn): Worn {
  const nothing = {
    name: "",
    parts: new Map(),
    rules: [],
    sized: {},
    hides: [],
    trims: {},
    replaces: undefined,
  };
  return { ...worn, anims: undefined, item: { ...worn.item, ...nothing } };
}

/** An item that only cuts another at a row. */
function brimAt(row: number, worn: Worn): Worn {
  const { item, ...wearing } = blank(worn);
  return { ...wearing, slot: "headwear", item: { ...item, trims: { [worn.slot]: row } } };
}

/** Adds the pixels of what is worn, or else the body's, for every frame. */
function addPixels(
  collector: SliceCollector,
  strips: readonly PosedStrip[],
  outfit: Outfit,
  ofItems: boolean,
  adjust: (pixels: LabelledPixel[], strip: PosedStrip, position: number) => SlicePixel[],
): void {
  const { pivot, plan } = outfit.template;
  const dresser = new LooseDresser(outfit, false);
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
      const pixels = dresser.loosePixels(animation, strip, position, ofItems);
      collector.add(posed, position, adjust(pixels.map(toSlicePixel), posed, position));
    }
  }
}
