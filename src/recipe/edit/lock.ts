import { isTable, parseToml } from "../../base/toml.ts";
import { hexToRgba, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { PaletteLock } from "../../pixels/lock/palette-lock.ts";
import { SKIN } from "../bare-skin.ts";
import { rampLockFor } from "../locked-ramps.ts";
import { hexSlotsOf } from "../ramp.ts";
import { readPalette } from "../read-palette.ts";
import { setValue } from "./edit.ts";

const QUOTED_COLOR = /"(#[0-9a-f]{6})"/g;

/** A generated recipe's text, with every colour in it replaced by the one that it is drawn in on a palette. */
export function lockRecipeText(text: string, palette: readonly Rgba[]): string {
  const lock = PaletteLock.of(palette);
  const document = parseToml({ path: "the recipe", text });
  const written = (document.value.palette ?? {}) as Record<string, string | Record<string, string>>;
  const ramps = readPalette(document, "palette", written);
  const locked = rampLockFor(lock, ramps.get(SKIN)?.slots);

  const withRamps = [...ramps].reduce((edited, [name, { slots }]) => {
    const hexes = hexSlotsOf(locked(name, slots));
    return setValue(edited, ["palette", name], isTable(written[name]) ? hexes : hexes.base);
  }, text);
  return withRamps.replace(QUOTED_COLOR, (_, hex: string) => `"${rgbaToHex(lock.color(hexToRgba(hex)))}"`);
}
