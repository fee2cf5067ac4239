import { emptyReport } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { standingFigure } from "../../../export/line-up.ts";
import { hexToRgba, over } from "../../../pixels/color.ts";
import { createImage, drawImage, type Image } from "../../../pixels/image.ts";
import { bundledRecipePath } from "../../../project/loading/recipes.ts";
import { SKIN, withBareSkin } from "../../../recipe/bare-skin.ts";
import { setFeature } from "../../../recipe/edit/face.ts";
import { colorsToWear, forerunnerOf } from "../../../recipe/edit/wear.ts";
import { withFaceColors } from "../../../recipe/face.ts";
import type { Item, Recipe, Worn } from "../../../recipe/model.ts";
import { type FeatureSlot, isInnate, MARKS, type Slot } from "../../../recipe/slots.ts";
import type { Character, DressedFrame } from "../../../skin/character.ts";
import { compileRecipe, type Outfit } from "../../../skin/compile.ts";
import { frameImage } from "../../../skin/picture.ts";
import { host } from "./host.ts";
import { withLoader } from "./loading.ts";

interface Request {
  readonly file: TextFile;
  readonly names: readonly string[];
}

const THUMBNAIL = { width: 31, height: 37 };
/** Room on each side of a head, for ears and horns. */
const HEAD_MARGIN = 3;
const DUMMY = hexToRgba("#62607ad8");
const SEEN_FROM_BEHIND: readonly Slot[] = ["back", "tail"];
const SEEN_AT_THE_FEET: readonly Slot[] = ["bottom", "footwear", "prosthetic_leg"];

/** Each item on the recipe's own build, and in the colours that it would get. */
export function itemThumbnails({ file, names }: Request): Promise<(Image | undefined)[]> {
  return withLoader(async (loader) => {
    const outfit = await loader.loadLeniently(file);
    const items = loader.itemsFor(outfit.recipe, outfit.template.plan.name);
    return names
      .map((name) => items.find((item) => item.name === name))
      .map((item) => item && thumbnailOf(item, outfit));
  });
}

export function coatThumbnails(coats: readonly string[]): Promise<Image[]> {
  return withLoader(async (loader) => {
    const images: Image[] = [];
    for (const coat of coats) {
      const outfit = await loader.load(bundledRecipePath(host, coat));
      const { character, frame } = standingFigure(outfit, "down_side");
      images.push(framed(character, frame));
    }
    return images;
  });
}

/** The recipe's own head, uncovered, with each feature in turn. The empty name stands for the inherited one. */
export function featureThumbnails({ file, slot, names }: Request & { slot: FeatureSlot }): Promise<Image[]> {
  return withLoader(async (loader) => {
    const { recipe, template } = await loader.loadLeniently(file);
    return names.map((name) => {
      const choice = slot === MARKS ? [name] : name;
      const text = setFeature(file.text, recipe, slot, name === "" ? undefined : choice);
      // The brows take the hair's colour before the hair comes off.
      const { wear } = withFaceColors(loader.readLineage({ ...file, text }, emptyReport()));
      const bare = compileRecipe(wearingOnly(wear.filter(isInnate), recipe), template, []);
      const { character, frame } = standingFigure(bare, "down");
      return headOf(character, frame);
    });
  });
}

function thumbnailOf(item: Item, { recipe, template }: Outfit): Image {
  const place = { file: recipe.path };
  const chosen = Object.entries(colorsToWear(item, recipe, forerunnerOf(recipe, item)));
  const colors = new Map(chosen.map(([name, value]) => [name, { value, place, keyPlace: place }]));
  const worn = { item, slot: item.slot, side: item.side, colors, place };
  const { character, frame } = standingFigure(
    compileRecipe(wearingOnly([worn], recipe), template, []),
    SEEN_FROM_BEHIND.includes(item.slot) ? "up_side" : "down_side",
  );
  return framed(onADummy(character), frame, SEEN_AT_THE_FEET.includes(item.slot));
}

function framed(character: Character, frame: DressedFrame, keepsFeet = false): Image {
  const { size, pivot } = character.template;
  // A giant's is shown at half the scale.
  const times = size === "giant" ? 2 : 1;
  const image = createImage(THUMBNAIL.width * times, Math.min(THUMBNAIL.height * times, pivot.y + 1));
  const top = image.height - frame.height - 1;
  // A tall hat pushes the feet out of the picture, rather than being cut off itself.
  drawImage(image, frameImage(character, frame), {
    x: Math.round((image.width - frame.width) / 2) - frame.x - character.offset.x,
    y: (keepsFeet ? top : Math.max(0, top)) - frame.y - character.offset.y,
  });
  return image;
}

function headOf(character: Character, frame: DressedFrame): Image {
  const { head } = frame.base;
  const image = createImage(head.width + 2 * HEAD_MARGIN, head.height + 2 * HEAD_MARGIN);
  drawImage(image, frameImage(character, frame), {
    x: HEAD_MARGIN - head.x - character.offset.x,
    y: HEAD_MARGIN + 1 - head.y - character.offset.y,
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

function wearingOnly(wear: readonly Worn[], recipe: Recipe): Recipe {
  return withBareSkin({ ...recipe, wear, moves: [], freeHands: [], grids: new Map() });
}
