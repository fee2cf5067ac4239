import { dirname } from "pathe";
import { HEX_COLOR, hexToRgba, type Rgba, rgbaToHex } from "../../../pixels/color.ts";
import { isBundledRecipe, recipeName } from "../../../project/loading/recipes.ts";
import { templateNamed } from "../../../project/loading/template-names.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { baseOf } from "../../../recipe/retint.ts";
import type { BodySide, Slot } from "../../../recipe/slots.ts";
import type { Outfit } from "../../../skin/compile.ts";
import type { CameraName } from "../../../template/camera.ts";
import { host } from "./host.ts";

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
  readonly usualSide: BodySide;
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
  /** The name of the bundled recipe that it extends. */
  readonly parent?: string;
  readonly ramps: readonly LookColor[];
  readonly eyes?: string;
  readonly wear: readonly WornLook[];
  /** The palette that its colours are locked to. */
  readonly locked?: readonly string[];
}

export function describeLook({ recipe: written, template, materials }: Outfit): Look {
  const recipe = { ...written, palette: materials.lockRamps(written.palette) };
  const parent = recipe.lineage.at(1);
  const eyes = recipe.eyes.get("color");
  return {
    template: template.name,
    reference:
      recipe.template && templateNamed(host, recipe.template.value, dirname(recipe.template.place.file)),
    camera: template.camera.name,
    isRig: template.rig !== undefined,
    parent: parent && isBundledRecipe(host, parent) ? recipeName(host, parent) : undefined,
    ramps: [...recipe.palette].map(([name, { slots }]) => ({ name, hex: opaqueHex(baseOf(slots)) })),
    eyes: eyes && hexOf(eyes.value, recipe),
    locked: recipe.lock?.map((color) => opaqueHex(color)),
    wear: recipe.wear.map(({ item, slot, side, colors }) => ({
      item: item.name,
      slot,
      side,
      usualSide: item.side,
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
