import type { TextFile } from "../../../base/text-file.ts";
import { memberOf, memberRecipe } from "../../../crowd/member.ts";
import { pick, rollsOf } from "../../../crowd/rolls.ts";
import { hexToRgba } from "../../../pixels/color.ts";
import { bundledCrowdRules } from "../../../project/crowd-plan.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { recolorRamp } from "../../../recipe/edit/ramp.ts";
import { putOn } from "../../../recipe/edit/wear.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { takesThePlaceOf } from "../../../recipe/slots.ts";
import { withoutWorn } from "./bare-figure.ts";
import { coatOn, withCoat } from "./coat-text.ts";
import { coatsFor, tableIn } from "./coats.ts";
import { host } from "./host.ts";

interface Drawn {
  readonly palette: Record<string, string>;
  readonly eyes: { readonly color: string };
  readonly wear?: readonly { readonly colors?: Record<string, string> }[];
}

/** Dresses the recipe as a member of a crowd, or an animal in another coat. Only its usual items and colours change. */
export async function randomised(loader: Loader, file: TextFile, seed: string): Promise<string> {
  const { recipe, template } = await loader.loadLeniently(file);
  const coats = coatsFor(template.name);
  if (coats.length > 1) {
    const worn = coatOn(loader, file, recipe);
    const others = coats.filter((coat) => coat !== worn);
    return withCoat(loader, file, pick(others, rollsOf(seed, 0)("coat")));
  }
  const rules = [bundledCrowdRules(host)];
  const member = memberOf({ seed, rules, items: loader.itemsFor(recipe, template.plan.name) }, 0);
  const {
    palette,
    eyes,
    wear = [],
  } = tableIn({ ...file, text: memberRecipe(member, member) }) as unknown as Drawn;
  const read = async (text: string): Promise<Recipe> =>
    (await loader.loadLeniently({ ...file, text })).recipe;

  let { text } = file;
  for (const [ramp, hex] of Object.entries(palette)) text = recolorRamp(text, recipe, ramp, hexToRgba(hex));
  text = setValue(text, ["eyes", "color"], eyes.color);
  // Slot by slot, so that an item takes the place of the one before it, and its comments.
  for (const [index, { item, side }] of member.wear.entries())
    text = putOn(text, await read(text), item, side, wear[index].colors ?? {});
  return withoutWorn(
    loader,
    { ...file, text },
    (worn) =>
      !worn.anims && !member.wear.some(({ item, side }) => takesThePlaceOf({ slot: item.slot, side }, worn)),
  );
}
