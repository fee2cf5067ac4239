import { freeName } from "../../base/free-name.ts";
import { cheapestFirst } from "../../base/lists.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml } from "../../base/toml.ts";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { itemToTable, recipeToTable } from "../../export/carried/recipe-table.ts";
import { tableToToml } from "../../export/carried/toml-text.ts";
import { cellOf } from "../../export/cell.ts";
import { shownOutfit } from "../../export/shown/outfit.ts";
import { withoutHistory } from "../../export/shown/paintings.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { formatPaintingName } from "../../recipe/painting/name.ts";
import { formatPainting } from "../../recipe/painting/text.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dress } from "../../skin/dress.ts";
import { type Choice, chosenCharacter } from "../../template/choice.ts";
import { FACINGS } from "../../template/facing.ts";
import { playedUnder } from "../../template/mount.ts";
import { packTemplate } from "../../template/pack.ts";
import type { Host } from "../host/host.ts";
import { isBundledItem } from "../loading/wardrobe.ts";
import { digestOf } from "../writing/digest.ts";
import { shownPoses } from "./poses.ts";

/** What an outfit does not keep of the files that it was made from. */
export interface OutfitSources {
  readonly template: CarriedRecipe["template"];
  /** By their animations' names. */
  readonly poses: ReadonlyMap<string, TextFile>;
  readonly mount?: { readonly outfit: Outfit; readonly sources: OutfitSources };
}

/**
 * What it takes to draw the chosen frames of an outfit again elsewhere, and no more.
 * @param shown those frames, if they have been dressed already.
 */
export function recipeToCarry(
  host: Host,
  outfit: Outfit,
  { template, poses, mount }: OutfitSources,
  { anims, facings }: Choice = {},
  shown = chosenCharacter(dress(outfit, { name: "" }), { anims, facings }),
): CarriedRecipe {
  const { recipe, paintings } = shownOutfit(outfit, shown, (one) => !isBundledItem(host, one.path));
  return {
    ...textsOf(host, withDistinctItems(host, recipe), paintings, outfit.template.mount?.name),
    template,
    poses: shownPoses(poses, shown, template.isBundled),
    cells: { template: cellOf(shown.template), sheet: cellOf(shown) },
    anims: anims && shown.animations.map(({ name }) => name),
    facings: facings && FACINGS.filter((facing) => facings.includes(facing)),
    mount:
      mount &&
      recipeToCarry(host, mount.outfit, mount.sources, { anims: namesUnder(shown, mount.outfit), facings }),
  };
}

/** A parent and its child may each find their own item of one name, but a sheet has only one folder for them. */
function withDistinctItems(host: Host, recipe: Recipe): Recipe {
  const items = [...new Map(recipe.wear.map(({ item }) => [item.path, item])).values()];
  // A bundled item is carried by its name alone, so it keeps that.
  const inTurn = cheapestFirst(items, ({ path }) => Number(!isBundledItem(host, path)));
  const names = new Map<string, string>();
  for (const { path, name } of inTurn) {
    const isTaken = (one: string): boolean =>
      [...names.values()].includes(one) || (one !== name && items.some((item) => item.name === one));
    names.set(path, freeName(name, isTaken, "-"));
  }
  const wear = recipe.wear.map((worn) => ({
    ...worn,
    item: { ...worn.item, name: names.get(worn.item.path) as string },
  }));
  return wear.every(({ item }, at) => item.name === recipe.wear[at].item.name) ? recipe : { ...recipe, wear };
}

/** The names of a mount's animations that show in some of its rider's. */
function namesUnder({ animations }: Character, { template }: Outfit): string[] {
  return [...new Set(animations.map((one) => playedUnder(one, template.animations).name))];
}

/** Data that changes whenever any frame or format of an outfit could, unless only its template's own files have. */
export function fingerprintOf(
  host: Host,
  outfit: Outfit,
  { template, poses, mount }: OutfitSources,
): unknown {
  const paintings = outfit.paintings.map(({ painting }) => withoutHistory(painting, outfit, () => true));
  const tables = [...poses].map(([name, file]) => [name, tableToToml(parseToml(file).value)]);
  const { recipe } = outfit;
  // The texts have one item of each name, but a parent and its child may each find their own.
  const worn = recipe.wear.map(({ item }) => !isBundledItem(host, item.path) && itemText(item));
  const own = [{ ...textsOf(host, recipe, paintings), items: worn }, recipe.lock, template, tables];
  const ridden = outfit.template.mount;
  if (!ridden) return own;
  // Its pixels stand for the files of its template, which may be anyone's.
  return [
    ...own,
    digestOf(host, packTemplate(ridden)),
    mount && fingerprintOf(host, mount.outfit, mount.sources),
  ];
}

function textsOf(
  host: Host,
  recipe: Recipe,
  paintings: readonly Painting[],
  mount?: string,
): Pick<CarriedRecipe, "recipe" | "items" | "paintings"> {
  const items = new Map(
    recipe.wear.flatMap(({ item }) => (isBundledItem(host, item.path) ? [] : [[item.name, item]])),
  );
  return {
    recipe: tableToToml(recipeToTable(recipe, mount)),
    items: [...items].map(([name, item]) => ({ name, text: itemText(item) })),
    paintings: paintings.map((painting) => ({
      name: formatPaintingName(painting),
      text: formatPainting(painting),
    })),
  };
}

function itemText(item: Item): string {
  return tableToToml(itemToTable(item));
}
