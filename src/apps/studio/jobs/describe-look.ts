import { dirname } from "pathe";
import { HEX_COLOR, hexToRgba, type Rgba, rgbaToHex } from "../../../pixels/color.ts";
import { isBundledRecipe, recipeName } from "../../../project/loading/recipes.ts";
import { templateNamed } from "../../../project/loading/template-names.ts";
import { isDefault } from "../../../recipe/bare-skin.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { baseOf } from "../../../recipe/retint.ts";
import type { BodySide, Slot } from "../../../recipe/slots.ts";
import type { Outfit } from "../../../skin/compile.ts";
import type { CameraName } from "../../../template/camera.ts";
import { UPRIGHT } from "../../../template/request.ts";
import { host } from "./host.ts";
import { type MoveSet, moveSetsOf, posturesOf } from "./look-moves.ts";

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

/** A recipe as the pickers show it. */
export interface Look {
  readonly template: string;
  /** A bundled name or a path, if the recipe names its template. */
  readonly reference?: string;
  readonly camera: CameraName;
  /** Its template is a rig, which any camera can draw. */
  readonly isRig: boolean;
  readonly moveSets: readonly MoveSet[];
  readonly posture: string;
  readonly postures: readonly string[];
  /** The name of the bundled recipe that it extends. */
  readonly parent?: string;
  readonly ramps: readonly LookColor[];
  readonly eyes?: string;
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
  return {
    template: template.name,
    reference:
      recipe.template && templateNamed(host, recipe.template.value, dirname(recipe.template.place.file)),
    camera: template.camera.name,
    isRig: template.rig !== undefined,
    moveSets: moveSetsOf(outfit),
    posture: recipe.posture?.value ?? UPRIGHT,
    postures: posturesOf(template),
    parent: parent && isBundledRecipe(host, parent) ? recipeName(host, parent) : undefined,
    ramps: [...recipe.palette].map(([name, { slots }]) => ({ name, hex: opaqueHex(baseOf(slots)) })),
    eyes: eyes && hexOf(eyes.value, recipe),
    locked: recipe.lock?.map((color) => opaqueHex(color)),
    freeHands: recipe.freeHands?.map(({ value }) => value) ?? [],
    wear: recipe.wear.map(({ item, slot, side, colors, anims, place }) => ({
      item: item.name,
      slot,
      side,
      anims,
      isDefault: isDefault(place),
      colors: [...item.colors].map(([name, usual]) => {
        const chosen = colors.get(name)?.value;
        if (chosen === undefined) return { name, hex: opaqueHex(baseOf(usual.slots)) };
        return { name, hex: hexOf(chosen, recipe), ramp: recipe.palette.has(chosen) ? chosen : undefined };
      }),
    })),
  };
}

function hexOf(reference: string, { palette }: Recipe): string {
  if (HEX_COLOR.test(reference)) return opaqueHex(hexToRgba(reference));
  const [ramp, slot = "base"] = reference.split(".");
  return opaqueHex(palette.get(ramp)?.slots.get(slot));
}

/** A colour input takes six digits, and nothing else. */
function opaqueHex(color: Rgba = 0): string {
  return rgbaToHex(color).slice(0, "#rrggbb".length);
}
