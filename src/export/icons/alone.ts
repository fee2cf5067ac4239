import type { Problem } from "../../base/problem.ts";
import { hexToRgba } from "../../pixels/color.ts";
import { SKIN, withBareSkin } from "../../recipe/bare-skin.ts";
import type { Ramp, Recipe, TableEntry, Worn } from "../../recipe/model.ts";
import { growRamp } from "../../recipe/ramp.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { DEFAULT_INK } from "../../skin/materials.ts";
import type { Template } from "../../template/model.ts";
import { rampOf } from "./drawing.ts";

const DUMMY_COLOR = hexToRgba("#a9adbd");
/** Keeps the recipe's ramps apart from the dummy's, since an item may be given the wearer's `skin`. */
const GIVEN = "given-";

/** A grey figure that wears one item as its file has it. Only the item's colours are taken from the recipe. */
export function wornAlone(worn: Worn, recipe: Recipe, dummy: Template, errors: Problem[]): Outfit {
  const { item, place } = worn;
  const palette = new Map<string, Ramp>([[SKIN, { slots: growRamp(DUMMY_COLOR), place }]]);
  const colors = new Map<string, TableEntry<string>>();
  for (const [slot, entry] of worn.colors) {
    const [name] = entry.value.split(".");
    const ramp = recipe.palette.get(name);
    if (ramp) palette.set(GIVEN + name, ramp);
    colors.set(slot, ramp ? { ...entry, value: GIVEN + entry.value } : entry);
  }
  const alone = withBareSkin({
    path: recipe.path,
    lock: recipe.lock,
    palette,
    wear: [{ item, slot: item.slot, side: item.side, colors, place }],
    parts: new Map(),
    rules: [],
    legend: new Map(),
    emissive: [],
    light: {},
    proportions: {},
    writtenProportions: new Map(),
    lineage: [],
    eyes: new Map(),
    itemFolders: [],
    grids: new Map(),
    classes: new Map(),
    outline: new Map(),
    outlineParts: new Map(),
    emissiveParts: new Map(),
  });
  return compileRecipe(alone, { ...dummy, rig: undefined }, errors);
}

/** Another slot of a material's ramp. Where there is none, or the ramp glows, it is the default ink. */
export function slotBeside({ materials, ramps }: Outfit, material: number, slot: string): number {
  const name = rampOf(materials.list[material]);
  const ramp = ramps.find((one) => one.name === name);
  const color = ramp?.slots.get(slot);
  if (color === undefined || ramp?.glows) return DEFAULT_INK;
  return materials.indexOf({ name: `${name}.${slot}`, color, glows: false });
}
