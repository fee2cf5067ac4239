import { formatProblem, type Problem, throwIfAny } from "../../base/problem.ts";
import { asMeant, unknownName } from "../../base/suggest.ts";
import { withBareSkin } from "../../recipe/bare-skin.ts";
import { featureItemName } from "../../recipe/face.ts";
import { fitsPlan } from "../../recipe/item-plans.ts";
import type { Item } from "../../recipe/model.ts";
import { isFeature, SLOTS } from "../../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import type { Loader } from "../loading/loader.ts";

const EVERY_ITEM = "all";
const EVERY_FEATURE = "faces";
const GROUPS = [...SLOTS, EVERY_ITEM, EVERY_FEATURE];

/**
 * The items that a packed character may wear: its own, and those that `wear` names. Each is tried on now, so that
 * none fails in the game. One that does not fit is an error if it was named, and is otherwise left out.
 */
export function wardrobeFor(
  outfit: Outfit,
  names: readonly string[],
  loader: Loader,
  warnings: Problem[],
): Item[] {
  const { recipe, template } = outfit;
  const wardrobe = new Map(recipe.wear.map(({ item }) => [item.name, item]));
  // A game asks for an item by its name, which can stand for only one.
  throwIfAny(
    recipe.wear.flatMap(({ item, place }) => {
      const { path } = wardrobe.get(item.name) as Item;
      const message = `${item.path} and ${path} are both named \`${item.name}\`, and a pack holds one of each name; rename one`;
      return path === item.path ? [] : { ...place, message };
    }),
  );
  if (names.length === 0) return [...wardrobe.values()];

  const folders = loader.itemFoldersFor(recipe.path, recipe.itemFolders);
  const available = [...loader.wardrobe.ofEveryPlan(folders), ...loader.wardrobe.features(folders)].filter(
    (item) => fitsPlan(item, template.plan.name) || names.includes(item.name),
  );
  const known = new Set([...available.map(({ name }) => name), ...GROUPS]);
  // A head is of no use without the features that come with it.
  const implied = [...wardrobe.values(), ...available.filter((item) => isOffered(item, names))].flatMap(
    ({ face = {} }) =>
      Object.entries(face).flatMap(([slot, own]) => own.map(({ value }) => featureItemName(slot, value))),
  );
  const errors: Problem[] = names
    .filter((name) => !known.has(name))
    .map((name) => ({ file: recipe.path, message: unknownName("item or slot", name, known) }));

  for (const item of available.filter(({ name }) => !wardrobe.has(name))) {
    if (!isOffered(item, [...names, ...implied])) continue;
    const faults = faultsInWearing(item, outfit);
    if (faults.length === 0) wardrobe.set(item.name, item);
    else if (names.includes(item.name)) errors.push(...faults);
    else
      warnings.push({
        file: recipe.path,
        message: `\`${item.name}\` is left out: ${formatProblem(faults[0])}`,
      });
  }
  throwIfAny(errors);
  return [...wardrobe.values()];
}

export function namesToWear(
  { recipe }: Outfit,
  names: readonly string[] | undefined,
  loader: Loader,
): string[] {
  const items = loader.wardrobe.namesIn(names ? loader.itemFoldersFor(recipe.path, recipe.itemFolders) : []);
  return asMeant(names, [...items, ...GROUPS]) ?? [];
}

/** Whether the names that were given to `wear` take in an item. */
export function isOffered({ name, slot }: Item, names: readonly string[] = []): boolean {
  return [name, slot, isFeature({ slot }) ? EVERY_FEATURE : EVERY_ITEM].some((one) => names.includes(one));
}

function faultsInWearing(item: Item, { recipe, template }: Outfit): Problem[] {
  const worn = { item, slot: item.slot, side: item.side, colors: new Map(), place: { file: item.path } };
  const faults: Problem[] = [];
  compileRecipe(withBareSkin({ ...recipe, wear: [worn] }), { ...template, rig: undefined }, faults);
  return faults;
}
