import type { Problem } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import { withFaceColors } from "../../recipe/face.ts";
import type { Worn } from "../../recipe/model.ts";
import { isFeature, isInnate, liesUnder, PAIRED_SLOTS } from "../../recipe/slots.ts";
import type { Outfit } from "../../skin/compile.ts";
import { orderOf } from "../../skin/items/strata.ts";
import { ownerName, showsIn } from "../../skin/layers.ts";
import { type BodyPlan, type LabelSet, labelsIn, partOf } from "../../template/body-plan.ts";
import { standingAnimation } from "../../template/steps.ts";
import { BODY_LAYER } from "../item-layers.ts";
import { redressed } from "../redress.ts";
import { stancePartOf } from "../stances.ts";
import type { LayerJson, LayerStrip } from "./layer-json.ts";
import { addPaintings } from "./paintings.ts";
import { addBody, addItem, partOfFeature, wearingOnly } from "./pixels.ts";
import { posingsOf, tabulated } from "./posings.ts";
import { SliceCollector } from "./slice-collector.ts";
import { timingOf } from "./timings.ts";
import { trailPartsOf } from "./trails.ts";

export interface Layer {
  readonly json: Omit<LayerJson, "image">;
  readonly image: Image;
}

type Facts = Partial<LayerJson> & Pick<LayerJson, "place" | "order">;

/**
 * The body and each worn item as layers that do not depend on each other, so that any can be swapped. Each is
 * drawn in every stance that the items bring about.
 * @param chosen the strips wanted, each as `animation/facing`. Default: all.
 */
export function splitIntoLayers(outfit: Outfit, warnings: Problem[], chosen?: ReadonlySet<string>): Layer[] {
  const { template } = outfit;
  const recipe = withFaceColors(outfit.recipe);
  const wear = recipe.wear.filter((worn) => !isInnate(worn));
  const posings = posingsOf(outfit, chosen);
  const collectors = new Map(
    [BODY_LAYER, ...wear.map((worn) => ownerName(worn, recipe))].map((name) => [name, new SliceCollector()]),
  );
  const collectorOf = (name: string = BODY_LAYER): SliceCollector => collectors.get(name) ?? collectorOf();
  const timings = new Map<number, LayerStrip>();
  for (const [number, posing] of posings.list.entries()) {
    const isOwn = number === 0;
    const painted = isOwn ? outfit : redressed({ ...outfit, template: posing.template }, {});
    addPaintings(painted, posing.strips, collectorOf, isOwn ? warnings : []);
    for (const strip of posing.strips) timings.set(strip.id, timingOf(painted, strip));
    addBody(collectorOf(), recipe, posing);
    for (const worn of wear) addItem(collectorOf(ownerName(worn, recipe)), recipe, posing, worn);
  }

  const finished = (name: string, facts: Facts): Layer => {
    const { image, ...contents } = collectorOf(name).finish(recipe.path, posings);
    return {
      image,
      json: {
        version: 1,
        name,
        template: template.name,
        camera: template.camera.name,
        mount: template.mount?.name,
        stances: template.rig && [...posings.byStance.keys()],
        hides: [],
        trims: {},
        replaces: [],
        covers: [],
        ...facts,
        ...contents,
      },
    };
  };
  const items = wear.flatMap((worn) => {
    const shown = posings.list[0].strips.filter(({ animation }) => showsIn(worn, recipe, animation));
    if (worn.anims && shown.length === 0) return [];
    const shownIn = [...new Set(shown.map(({ animation }) => animation.name))];
    return finished(ownerName(worn, recipe), factsOf(worn, outfit, shownIn));
  });
  const [strips, stripsIn] = tabulated(posings, (id) => timings.get(id));
  return [finished(BODY_LAYER, { place: BODY_LAYER, order: 0, strips, stripsIn }), ...items];
}

/** How an item's layer bears on the others. A tool has a place of its own, and bears only on its smears. */
function factsOf(worn: Worn, { recipe, template }: Outfit, shownIn: readonly string[]): Facts {
  const { slot, side, item, anims } = worn;
  const place = PAIRED_SLOTS.includes(slot) ? `${slot}/${side}` : liesUnder(worn) ? `${slot}/under` : slot;
  const trails = trailPartsOf(worn, shownIn);
  const order = orderOf(worn);
  if (anims) return { place: `${place}/${anims.join("+")}`, slot, anims: shownIn, order, replaces: trails };
  const alone = wearingOnly(recipe, template, [worn]);
  const { layer } = alone.wear[0](standingAnimation(template.animations), "down");
  const hidden = item.hides.filter((other) => isFeature({ slot: other })).map(partOfFeature);
  return {
    place,
    slot,
    stance: template.rig && stancePartOf(worn),
    order,
    hides: item.hides,
    trims: item.trims,
    replaces: [...partNames(layer.replaces, template.plan), ...trails, ...hidden],
    covers: partNames(layer.covers, template.plan),
  };
}

function partNames(labels: LabelSet, plan: BodyPlan): string[] {
  return labelsIn(labels).flatMap((label) => partOf(plan, label)?.name ?? []);
}
