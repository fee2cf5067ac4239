import { isTable, parseToml } from "../../base/toml.ts";
import { type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { PaletteLock } from "../../pixels/lock/palette-lock.ts";
import type { RampSlots } from "../../pixels/lock/ramp.ts";
import { SKIN } from "../bare-skin.ts";
import { rampLockFor } from "../locked-ramps.ts";
import type { Recipe } from "../model.ts";
import { hexSlotsOf, isGrownFrom } from "../ramp.ts";
import { baseOf, retinted } from "../retint.ts";
import { setValue } from "./edit.ts";

/**
 * Gives a ramp another base colour. One that is a single colour stays so, and one with chosen shades stays a table,
 * with each shade moved along. A parent's shades are written out in the child.
 */
export function recolorRamp(text: string, recipe: Recipe, name: string, base: Rgba): string {
  const slots = recipe.palette.get(name)?.slots;
  const path = ["palette", name];
  if (!slots?.size) return setValue(text, path, rgbaToHex(base));
  const old = baseOf(slots);
  if (base === old) return text;

  const { palette } = parseToml({ path: recipe.path, text }).value;
  const written = isTable(palette) ? palette[name] : undefined;
  if (written === undefined ? isGrownFrom(old, slots) : !isTable(written))
    return setValue(text, path, rgbaToHex(base));

  const moved = onPalette(recipe, name, slots, retinted(slots, base));
  return setValue(text, path, hexSlotsOf(moved));
}

/** Shades that were all chosen from a locked palette are chosen from it again. */
function onPalette({ lock, palette }: Recipe, name: string, old: RampSlots, moved: RampSlots): RampSlots {
  if (!lock || ![...old.values()].every((color) => lock.includes(color))) return moved;
  return rampLockFor(PaletteLock.of(lock), palette.get(SKIN)?.slots)(name, moved);
}
