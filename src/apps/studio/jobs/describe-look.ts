import { dirname } from "pathe";
import { type Rgba, rgbaToHex } from "../../../pixels/color.ts";
import { isBundledRecipe, recipeName } from "../../../project/loading/recipes.ts";
import { templateNamed } from "../../../project/loading/template-names.ts";
import { isDefault } from "../../../recipe/bare-skin.ts";
import { BORROWED_COLORS } from "../../../recipe/face.ts";
import type { Recipe, Worn } from "../../../recipe/model.ts";
import { NOTHING } from "../../../recipe/read-wear.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { type BodySide, FEATURES, type FeatureSlot, isFeature, type Slot } from "../../../recipe/slots.ts";
import { colorNamed } from "../../../runtime/color-reference.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { HUMANOID } from "../../../template/body-plan.ts";
import type { CameraName } from "../../../template/camera.ts";
import { UPRIGHT } from "../../../template/request.ts";
import { host } from "./host.ts";
import { featuresIn } from "./look-face.ts";
import { type MoveSet, mountsOf, moveSetsOf, posturesOf } from "./look-moves.ts";
import { type LookProportion, proportionsOf } from "./look-proportions.ts";

export interface LookColor {
  readonly name: string;
  readonly hex: string;
  /** For an item's colour: the palette's ramp that it follows. */
  readonly ramp?: string;
}

export interface WornLook {
  readonly item: string;
  readonly slot: Slot;
  readonly side: BodySide;
  readonly colors: readonly LookColor[];
  /** It is held in these animations alone. */
  readonly anims?: readonly string[];
  /** It is a move's own tool, which no file names. */
  readonly isDefault: boolean;
}

export interface FaceLook {
  /** What is in each slot, by the names that `[face]` uses. */
  readonly features: Readonly<Record<FeatureSlot, readonly string[]>>;
  /** The slots that the recipe's own text fills. */
  readonly own: readonly Slot[];
  readonly colors: readonly LookColor[];
}

/** A recipe as the pickers show it. */
export interface Look {
  readonly template: string;
  /** A bundled name or a path, if the recipe names its template. */
  readonly reference?: string;
  readonly camera: CameraName;
  /** Its template is a rig, which any camera can draw. */
  readonly isRig: boolean;
  readonly moveSets: readonly MoveSet[];
  readonly proportions: readonly LookProportion[];
  readonly posture: string;
  readonly postures: readonly string[];
  readonly mount: string;
  readonly mounts: readonly string[];
  /** The name of the bundled recipe that it extends. */
  readonly parent?: string;
  readonly ramps: readonly LookColor[];
  readonly eyes?: string;
  /** Only a humanoid has one. */
  readonly face?: FaceLook;
  /** Clothes and gear, without the features. */
  readonly wear: readonly WornLook[];
  /** The animations in which the hands are empty. */
  readonly freeHands: readonly string[];
  /** The palette that its colours are locked to. */
  readonly locked?: readonly string[];
}

export function describeLook(outfit: Outfit): Look {
  const { recipe: written, template, materials } = outfit;
  const recipe = { ...written, palette: materials.lockRamps(written.palette) };
  const parent = recipe.lineage.at(1);
  const eyes = recipe.eyes.get("color");
  const featureColors = recipe.wear.filter(isFeature).flatMap((worn) => colorsOf(worn, recipe));
  return {
    template: template.name,
    reference:
      recipe.template && templateNamed(host, recipe.template.value, dirname(recipe.template.place.file)),
    camera: template.camera.name,
    isRig: template.rig !== undefined,
    moveSets: moveSetsOf(outfit),
    proportions: proportionsOf(outfit),
    posture: recipe.posture?.value ?? UPRIGHT,
    postures: posturesOf(template),
    mount: recipe.mount?.value ?? NOTHING,
    mounts: mountsOf(outfit),
    parent: parent && isBundledRecipe(host, parent) ? recipeName(host, parent) : undefined,
    ramps: [...recipe.palette].map(([name, { slots }]) => ({ name, hex: opaqueHex(baseOf(slots)) })),
    eyes: eyes ? hexOf(eyes.value, recipe) : featureColors.find(({ name }) => name === "iris")?.hex,
    locked: recipe.lock?.map((color) => opaqueHex(color)),
    freeHands: recipe.freeHands?.map(({ value }) => value) ?? [],
    face: template.plan.name === HUMANOID.name ? faceOf(recipe, featureColors) : undefined,
    wear: recipe.wear
      .filter((worn) => !isFeature(worn))
      .map((worn) => ({
        item: worn.item.name,
        slot: worn.slot,
        side: worn.side,
        anims: worn.anims,
        isDefault: isDefault(worn.place),
        colors: colorsOf(worn, recipe),
      })),
  };
}

function faceOf(recipe: Recipe, colors: readonly LookColor[]): FaceLook {
  const worn = recipe.wear.filter(isFeature);
  const features = Object.fromEntries(FEATURES.map((slot) => [slot, featuresIn(recipe, slot)]));
  // Those that follow the eyes or the hair are changed there.
  const isOwn = (name: string): boolean =>
    !BORROWED_COLORS.includes(name) || worn.some((feature) => feature.colors.has(name));
  return {
    features: features as Record<FeatureSlot, string[]>,
    own: worn
      .filter(({ place, isImplied }) => place.file === recipe.path && !isImplied)
      .map(({ slot }) => slot),
    colors: colors.filter(
      ({ name }, at) => isOwn(name) && colors.findIndex((one) => one.name === name) === at,
    ),
  };
}

function colorsOf({ item, colors }: Worn, recipe: Recipe): LookColor[] {
  return [...item.colors].map(([name, usual]) => {
    const chosen = colors.get(name)?.value;
    if (chosen === undefined) return { name, hex: opaqueHex(baseOf(usual.slots)) };
    return { name, hex: hexOf(chosen, recipe), ramp: recipe.palette.has(chosen) ? chosen : undefined };
  });
}

function hexOf(reference: string, { palette }: Recipe): string {
  return opaqueHex(colorNamed(palette, reference));
}

/** A colour input takes six digits, and nothing else. */
function opaqueHex(color: Rgba = 0): string {
  return rgbaToHex(color).slice(0, "#rrggbb".length);
}
