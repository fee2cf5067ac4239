import { filterEntries } from "../../base/lists.ts";
import { keptRamps, rampsInUse, slotsInUse, withoutStrayColors } from "../../export/shown/colors.ts";
import { isOn, withoutHistory } from "../../export/shown/paintings.ts";
import { shownBody, shownItem } from "../../export/shown/recipe.ts";
import { rampOf, rolesIn, withItems } from "../../export/shown/references.ts";
import { fromEverySide } from "../../export/shown/sight.ts";
import { isDefault, SKIN } from "../../recipe/bare-skin.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { formatPaintingName } from "../../recipe/painting/name.ts";
import { BODY_SIDES, SLOTS } from "../../recipe/slots.ts";
import type { Outfit } from "../../skin/compile.ts";
import { figureFault } from "../../skin/painting/faults.ts";
import { labelSetOf } from "../../template/body-plan.ts";
import type { Animation } from "../../template/model.ts";
import { distinctFramesOf } from "../../template/steps.ts";

/** All that a character may be drawn with in a game. */
export interface Belongings {
  readonly recipe: Recipe;
  readonly wardrobe: readonly Item[];
  readonly paintings: readonly Painting[];
}

/**
 * Only what some change of clothes or colours can show in these animations. A colour that nothing names stays if the
 * game could give it to an item, but not one that only the other animations name.
 * @param animations each in every stance.
 */
export function shownBelongings(
  all: Belongings,
  outfit: Outfit,
  animations: readonly Animation[],
): Belongings {
  const others = outfit.template.animations.filter(
    ({ name }) => !animations.some((one) => one.name === name),
  );
  const shown = drawnIn(animations, all, outfit);
  const whole = others.length === 0 ? shown : drawnIn([...animations, ...others], all, outfit);
  const [rolesOfWhole, roles] = [whole, shown].map(({ paintings }) => rolesIn(paintings));

  const wardrobe = shown.wardrobe.map((item, number) => {
    const owners = ownerNamesOf(item);
    const [ever, used] = [
      slotsInUse(whole.wardrobe[number], owners, rolesOfWhole),
      slotsInUse(item, owners, roles),
    ];
    const [colors, emissive] = keptRamps(item.colors, item, (name) => used.has(name) || !ever.has(name));
    return { ...item, colors, emissive };
  });
  const recipe = withoutStrayColors(wearing(shown.recipe, wardrobe));
  const [ever, used] = [rampsInUse(whole.recipe, rolesOfWhole), rampsInUse(recipe, roles)];
  const takesRamps = wardrobe.some(({ colors }) => colors.size > 0);
  const stays = (name: string): boolean =>
    used.has(name) ||
    name === SKIN ||
    (takesRamps && !ever.has(name)) ||
    isDefault(recipe.palette.get(name)?.place ?? { file: "" });
  const [palette, emissive] = keptRamps(recipe.palette, recipe, stays);
  return { recipe: { ...recipe, palette, emissive }, wardrobe, paintings: shown.paintings };
}

function drawnIn(animations: readonly Animation[], all: Belongings, outfit: Outfit): Belongings {
  const sight = fromEverySide(animations);
  const wardrobe = all.wardrobe.map((item) => shownItem(item, outfit.template, sight));
  const owners = new Set(wardrobe.flatMap(ownerNamesOf));
  const isKnown = (role: string): boolean =>
    !role.includes(":") ||
    all.recipe.palette.has(rampOf(role)) ||
    owners.has(role.slice(0, role.lastIndexOf(":")));
  const paintings = all.paintings
    .filter((painting) => isOn(painting, animations) && !figureFault(painting, outfit.template))
    .map((painting) => withoutHistory(painting, outfit, (owner) => owners.has(owner)))
    .filter((painting) => rolesIn([painting]).every(isKnown))
    .map((painting) => ({ ...painting, path: `${formatPaintingName(painting)}.toml` }));
  return {
    recipe: wearing(shownBody(withPartsIn(animations, all.recipe, outfit), outfit.template, sight), wardrobe),
    wardrobe,
    paintings,
  };
}

/** The recipe without the `[parts]` lines for what these animations never have, such as a smear. */
function withPartsIn(animations: readonly Animation[], recipe: Recipe, { template }: Outfit): Recipe {
  let present = 0;
  for (const { label } of distinctFramesOf({ animations })) for (const one of label) present |= 1 << one;
  const isPresent = (names: string): boolean => (labelSetOf(template.plan, names.split("+")) & present) !== 0;
  return { ...recipe, parts: filterEntries(recipe.parts, isPresent) };
}

function wearing(recipe: Recipe, wardrobe: readonly Item[]): Recipe {
  return withItems(recipe, (item) => wardrobe.find(({ name }) => name === item.name) ?? item);
}

/** What paintings may call an item: its name, with its place added while it is worn twice. */
function ownerNamesOf({ name }: Item): string[] {
  return [name, ...BODY_SIDES.flatMap((side) => SLOTS.map((slot) => `${name}-${side}-${slot}`))];
}
