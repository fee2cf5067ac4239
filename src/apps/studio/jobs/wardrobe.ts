import type { TextFile } from "../../../base/text-file.ts";
import { standingFigure } from "../../../export/line-up.ts";
import { hexToRgba, over } from "../../../pixels/color.ts";
import { createImage, drawImage, type Image } from "../../../pixels/image.ts";
import { bundledRecipePath } from "../../../project/loading/recipes.ts";
import { SKIN, withBareSkin } from "../../../recipe/bare-skin.ts";
import { colorsToWear } from "../../../recipe/edit/wear.ts";
import type { Item, Recipe } from "../../../recipe/model.ts";
import { SLOTS, type Slot } from "../../../recipe/slots.ts";
import type { Character, DressedFrame } from "../../../skin/character.ts";
import { compileRecipe, type Outfit } from "../../../skin/compile.ts";
import { frameImage } from "../../../skin/picture.ts";
import { coatOn, rampsOverCoat } from "./coat-text.ts";
import { coatsFor } from "./coats.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";

export interface Thumbnail {
  readonly item: string;
  readonly about?: string;
  readonly image: Image;
}

export interface Rail {
  /** The slots for which this body has any item. */
  readonly slots: readonly Slot[];
  readonly slot?: Slot;
  readonly thumbnails: readonly Thumbnail[];
  readonly coats: readonly Thumbnail[];
  /** The coat that it wears. */
  readonly coat?: string;
  /** The ramps of that coat to which the recipe gives other colours. */
  readonly recolored: readonly string[];
}

const THUMBNAIL = { width: 31, height: 37 };
const DUMMY = hexToRgba("#62607ad8");
const SEEN_FROM_BEHIND: readonly Slot[] = ["back", "tail"];

/** Each item of a slot, on the recipe's own build and in the colours that it would get. */
export function rail({ file, slot: wanted }: { file: TextFile; slot: Slot }): Promise<Rail> {
  return withLoader(async (loader) => {
    const outfit = await loader.loadLeniently(file);
    const items = loader.itemsFor(outfit.recipe, outfit.template.plan.name);
    const slots = SLOTS.filter((slot) => items.some((item) => item.slot === slot));
    const slot = slots.includes(wanted) ? wanted : slots.at(0);
    const thumbnails = items
      .filter((item) => item.slot === slot)
      .map((item) => ({ item: item.name, about: item.about, image: thumbnailOf(item, outfit) }));
    const coats: Thumbnail[] = [];
    for (const coat of coatsFor(outfit.template.name)) {
      const { character, frame } = standingFigure(
        await loader.load(bundledRecipePath(host, coat)),
        "down_side",
      );
      coats.push({ item: coat, image: framed(character, frame) });
    }
    const coat = coats.length > 0 ? coatOn(loader, file, outfit.recipe) : undefined;
    return { slots, slot, thumbnails, coats, coat, recolored: rampsOverCoat(file) };
  });
}

function thumbnailOf(item: Item, { recipe, template }: Outfit): Image {
  const alone = compileRecipe(wearingOnly(item, recipe), template, []);
  const { character, frame } = standingFigure(
    alone,
    SEEN_FROM_BEHIND.includes(item.slot) ? "up_side" : "down_side",
  );
  return framed(onADummy(character), frame);
}

function framed(character: Character, frame: DressedFrame): Image {
  const image = createImage(THUMBNAIL.width, Math.min(THUMBNAIL.height, character.template.pivot.y + 1));
  // A tall hat pushes the feet out of the picture, rather than being cut off itself.
  drawImage(image, frameImage(character, frame), {
    x: Math.round((image.width - frame.width) / 2) - frame.x - character.offset.x,
    y: Math.max(0, image.height - frame.height - 1) - frame.y - character.offset.y,
  });
  return image;
}

/** The body in dull grey, so that the eye finds the item. */
function onADummy(character: Character): Character {
  const materials = character.materials.map((material) => {
    const isBody = material.name.startsWith(`${SKIN}.`);
    return isBody ? { ...material, color: over(DUMMY, material.color) } : material;
  });
  return { ...character, materials };
}

function wearingOnly(item: Item, recipe: Recipe): Recipe {
  const place = { file: recipe.path };
  const forerunner = recipe.wear.find(({ slot, anims }) => slot === item.slot && !anims);
  const chosen = Object.entries(colorsToWear(item, recipe, forerunner));
  const colors = new Map(chosen.map(([name, value]) => [name, { value, place, keyPlace: place }]));
  const worn = { item, slot: item.slot, side: item.side, colors, place };
  return withBareSkin({ ...recipe, wear: [worn], moves: [], freeHands: [], grids: new Map() });
}
