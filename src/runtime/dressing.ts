import { layOutStrips, type StripLayout } from "../export/layout.ts";
import { plainSheet } from "../export/sheet/sheet.ts";
import { colorSheet } from "../export/sheet-images.ts";
import { describeSheet, type SheetJson } from "../export/sheet-json.ts";
import type { IndexedImage } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { dress } from "../skin/dress.ts";
import { rolesOf } from "../skin/painting/roles.ts";
import { paletteOf } from "../skin/picture.ts";
import type { Animation } from "../template/model.ts";
import { firstFramesOf, standingAnimation } from "../template/steps.ts";

/** Dressed frames laid out as a sheet of materials. Colourways share all of it but the palette. */
export interface Dressing {
  readonly character: Character;
  readonly layout: StripLayout;
  readonly sheet: IndexedImage;
  readonly json: SheetJson;
}

export function dressAnimations(outfit: Outfit, name: string, animations: readonly Animation[]): Dressing {
  const { template } = outfit;
  // Gear is sized by the standing figure, so its first frames go along whatever is chosen.
  const standing = firstFramesOf(standingAnimation(template.animations));
  const narrowed = { ...template, animations: [standing, ...animations] };
  const dressed = dress({ ...outfit, template: narrowed }, { name });

  const character = { ...dressed, template, animations: dressed.animations.slice(1) };
  const layout = layOutStrips(character);
  const json = describeSheet(plainSheet(character, layout, outfit));
  return { character, layout, sheet: colorSheet(character, layout), json };
}

/** The same frames in the colours of another outfit, which must have the same `structureOf`. */
export function inColorsOf(outfit: Outfit, { character, layout, sheet, json }: Dressing): Dressing {
  const roles = rolesOf(outfit);
  const materials = character.materials.map((material) => roles.get(material.name) ?? material);
  const recolored = { ...character, materials, glow: outfit.glow };
  return {
    character: recolored,
    layout,
    sheet: { ...sheet, palette: paletteOf(recolored) },
    json: { ...json, emissive: json.emissive && { ...json.emissive, light: outfit.glow.light ?? null } },
  };
}

/**
 * Equal for two colourways whose every pixel is of the same material. They differ when a ramp gains a slot or
 * starts to glow, and when a painted pixel turns dark enough to need no outline.
 */
export function structureOf({ ramps, paintings, materials }: Outfit): string {
  const cells = paintings.flatMap(({ patches }) => patches.flatMap((patch) => patch.cells));
  return JSON.stringify([
    // Paintings alone tell an item's own colour from one that it takes from the palette.
    ramps.map(({ name, slots, glows, from }) => [name, [...slots.keys()], glows, cells.length > 0 && from]),
    cells.map(({ outline }) => materials.list[outline].name),
  ]);
}
