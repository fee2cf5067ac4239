import { hexToRgba, notAColor, OPAQUE_HEX, type Rgba, rgbaToHex } from "../pixels/color.ts";
import type { Recipe, Worn } from "../recipe/model.ts";
import { growRamp } from "../recipe/ramp.ts";
import { baseOf } from "../recipe/retint.ts";
import { colorNamed } from "./color-reference.ts";
import { type CharacterKit, checkName, fault } from "./kit.ts";
import { IN_A_PACK } from "./pack-json.ts";

/** One colour, which grows a ramp, or single slots of one. */
export type RampColors = string | Readonly<Record<string, string>>;

/** Keyed by a ramp of the recipe's palette, such as `skin`, or by a worn item's colour slot, such as `cape:main`. */
export type Colors = Readonly<Record<string, RampColors>>;

/** Every key that `withColors` takes, with the base colour that it has now. */
export function colorsOf({ palette, wear }: Recipe): Record<string, string> {
  const ofItems = wear.flatMap(({ item, colors }) =>
    [...item.colors].map(([name, usual]) => {
      const chosen = colors.get(name);
      return [
        `${item.name}:${name}`,
        rgbaToHex((chosen && colorNamed(palette, chosen.value)) ?? baseOf(usual.slots)),
      ];
    }),
  );
  return Object.fromEntries([
    ...[...palette].map(([name, { slots }]) => [name, rgbaToHex(baseOf(slots))]),
    ...ofItems,
  ]);
}

/** As a child recipe's `[palette]` and `colors` do it. */
export function withColors(kit: CharacterKit, recipe: Recipe, colors: Colors): Recipe {
  const known = Object.keys(colorsOf(recipe));
  const palette = new Map(recipe.palette);
  let { wear } = recipe;
  for (const [key, value] of Object.entries(colors)) {
    checkName(kit, "colour", key, known);
    const slots = recipe.palette.get(key)?.slots;
    if (slots) {
      palette.set(key, { slots: new Map([...slots, ...slotsFrom(kit, value, slots)]), place: IN_A_PACK });
    } else {
      wear = wear.map((worn) => {
        const slot = [...worn.item.colors.keys()].find((name) => key === `${worn.item.name}:${name}`);
        return slot === undefined ? worn : withItemColors(kit, recipe, worn, { [slot]: value });
      });
    }
  }
  return { ...recipe, palette, wear };
}

export function withItemColors(kit: CharacterKit, { palette }: Recipe, worn: Worn, colors: Colors): Worn {
  const chosen = new Map(worn.colors);
  for (const [name, value] of Object.entries(colors)) {
    checkName(kit, `colour slot of ${worn.item.name}`, name, worn.item.colors.keys());
    if (typeof value !== "string")
      throw fault(kit, `\`${worn.item.name}:${name}\` takes one colour, or the name of a ramp`);
    if (value.startsWith("#")) {
      readColor(kit, value);
    } else if (colorNamed(palette, value) === undefined) {
      const [ramp, ...slotPieces] = value.split(".");
      const slot = slotPieces.length > 0 ? slotPieces.join(".") : "base";
      checkName(kit, "ramp", ramp, palette.keys());
      checkName(kit, `slot of ${ramp}`, slot, palette.get(ramp)?.slots.keys() ?? []);
    }
    chosen.set(name, { value, place: IN_A_PACK, keyPlace: IN_A_PACK });
  }
  return { ...worn, colors: chosen };
}

function slotsFrom(
  kit: CharacterKit,
  colors: RampColors,
  present: ReadonlyMap<string, Rgba>,
): Map<string, Rgba> {
  if (typeof colors !== "object" || colors === null) return growRamp(readColor(kit, colors));
  // No rule can name a slot that the ramp lacks, but tones look for those of a grown one.
  const known = new Set([...present.keys(), ...growRamp(0).keys()]);
  for (const slot of Object.keys(colors)) checkName(kit, "slot", slot, known);
  return new Map(Object.entries(colors).map(([slot, hex]) => [slot, readColor(kit, hex)]));
}

function readColor(kit: CharacterKit, text: string): Rgba {
  if (OPAQUE_HEX.test(text)) return hexToRgba(text);
  throw fault(kit, notAColor(text));
}
