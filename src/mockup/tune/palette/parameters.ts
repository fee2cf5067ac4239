import { type KeyPath, parseToml } from "../../../base/toml.ts";
import { HEX_COLOR, hexToRgba, type Rgba, rgbaToHex } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import type { Recipe, Worn } from "../../../recipe/model.ts";
import { growRamp, hexSlotsOf } from "../../../recipe/ramp.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { itemLayers, recipeLayer } from "../../../skin/layers.ts";
import { MaterialTable } from "../../../skin/materials.ts";
import { tablesIn, writtenAt } from "../recipe-text.ts";

/** One colour that a recipe's text states, or could state. */
export interface ColorParameter {
  readonly name: string;
  readonly color: Rgba;
  /** The colours that materials would have with the parameter at `color`, by their names. */
  materialsAt(color: Rgba): ReadonlyMap<string, Rgba>;
  write(text: string, color: Rgba): string;
}

const KEYS_WITH_LITERALS = ["parts", "eyes", "rules", "extra_rules", "head", "outline"];

/**
 * The colours of a recipe's palette, of the items that it wears, and of its literals.
 * @param splitRamps whether the slots of a ramp grown from one colour may move apart.
 */
export function colorParametersOf(text: string, outfit: Outfit, splitRamps: boolean): ColorParameter[] {
  return [
    ...paletteParameters(outfit, splitRamps),
    ...wearParameters(text, outfit),
    ...literalParameters(text),
  ];
}

/** Sets some slots of a ramp. One that was a single colour becomes a table, with every slot that it grew. */
export function writeSlots(text: string, recipe: Recipe, name: string, slots: RampSlots): string {
  const written = writtenAt(text, ["palette", name]);
  const earlier = recipe.palette.get(name)?.slots ?? [];
  if (typeof written !== "object")
    return setValue(text, ["palette", name], hexSlotsOf([...earlier, ...slots]));
  return [...slots].reduce(
    (edited, [slot, color]) => setValue(edited, ["palette", name, slot], rgbaToHex(color)),
    text,
  );
}

function paletteParameters(outfit: Outfit, splitRamps: boolean): ColorParameter[] {
  const { recipe } = outfit;
  return [...recipe.palette].flatMap(([name, ramp]): ColorParameter[] => {
    const withSlots = (slots: Iterable<[string, Rgba]>): ReadonlyMap<string, Rgba> => {
      const palette = new Map(recipe.palette).set(name, {
        ...ramp,
        slots: new Map([...ramp.slots, ...slots]),
      });
      return rampMaterials({ ...recipe, palette }, outfit);
    };
    const base = ramp.slots.get("base");
    const isGrown =
      base !== undefined && [...growRamp(base)].every(([slot, color]) => ramp.slots.get(slot) === color);
    if (isGrown && !splitRamps) {
      const write: ColorParameter["write"] = (text, color) =>
        setValue(text, ["palette", name], rgbaToHex(color));
      return [{ name, color: base, materialsAt: (color) => withSlots(growRamp(color)), write }];
    }
    return [...ramp.slots].map(([slot, now]) => ({
      name: `${name}.${slot}`,
      color: now,
      materialsAt: (color) => withSlots([[slot, color]]),
      write: (text, color) => writeSlots(text, recipe, name, new Map([[slot, color]])),
    }));
  });
}

/** The colour slots of the file's own items, unless they follow a ramp. */
function wearParameters(text: string, outfit: Outfit): ColorParameter[] {
  const { recipe } = outfit;
  const document = parseToml({ path: recipe.path, text });
  const positionOf = ({ place }: Worn): number =>
    tablesIn(text, "wear").findIndex((_, index) => {
      const { file, line, column } = document.placeOf(["wear", index, "item"]);
      return place.file === file && place.line === line && place.column === column;
    });

  return recipe.wear.flatMap((worn) => {
    const position = positionOf(worn);
    return [...worn.item.colors].flatMap(([slot, usual]): ColorParameter[] => {
      const chosen = worn.colors.get(slot)?.value;
      if (position < 0 || (chosen !== undefined && !HEX_COLOR.test(chosen))) return [];
      const materialsAt: ColorParameter["materialsAt"] = (color) => {
        const entry = { value: rgbaToHex(color), place: worn.place, keyPlace: worn.place };
        const recolored = { ...worn, colors: new Map(worn.colors).set(slot, entry) };
        return rampMaterials(
          { ...recipe, wear: recipe.wear.map((other) => (other === worn ? recolored : other)) },
          outfit,
        );
      };
      const write: ColorParameter["write"] = (current, color) =>
        setValue(current, ["wear", position, "colors", slot], rgbaToHex(color));
      const color = chosen === undefined ? usual.slots.get("base") : hexToRgba(chosen);
      return color === undefined ? [] : [{ name: `${worn.item.name}:${slot}`, color, materialsAt, write }];
    });
  });
}

/** Literals of one colour are one material, so they move together. */
function literalParameters(text: string): ColorParameter[] {
  const { value } = parseToml({ path: "recipe", text });
  const literals = KEYS_WITH_LITERALS.flatMap((key) => literalsUnder(value[key], [key]));
  return [...new Set(literals.map(({ color }) => color))].map((now) => ({
    name: rgbaToHex(now),
    color: now,
    materialsAt: (color) => new Map([[rgbaToHex(now), color]]),
    write: (current, color) =>
      literals
        .filter((literal) => literal.color === now)
        .reduce((edited, { path }) => setValue(edited, path, rgbaToHex(color)), current),
  }));
}

function literalsUnder(value: unknown, path: KeyPath): { path: KeyPath; color: Rgba }[] {
  // A grid's text may happen to look like a colour.
  if (path.includes("grid") || path.includes("grids")) return [];
  if (typeof value === "string") return HEX_COLOR.test(value) ? [{ path, color: hexToRgba(value) }] : [];
  if (typeof value !== "object" || value === null) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) => literalsUnder(inner, [...path, key]));
}

function rampMaterials(recipe: Recipe, { template }: Outfit): Map<string, Rgba> {
  const setting = {
    plan: template.plan,
    materials: new MaterialTable(template.ink, recipe.path),
    errors: [],
  };
  const own = recipeLayer(recipe, setting);
  const colors = new Map<string, Rgba>();
  for (const { scope } of [own, ...itemLayers(recipe, own.scope, setting)]) {
    for (const { name, slots } of scope.ramps.values()) {
      for (const [slot, color] of slots) colors.set(`${name}.${slot}`, color);
    }
  }
  return colors;
}
