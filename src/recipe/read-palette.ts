import { isTable, type TomlDocument } from "../base/toml.ts";
import { hexToRgba, type Rgba } from "../pixels/color.ts";
import type { Ramp } from "./model.ts";
import { growRamp } from "./ramp.ts";

type RampText = string | Readonly<Record<string, string>>;

/** Stands in for a colour that has been reported as unreadable, so that its uses are not reported as well. */
const PLACEHOLDER = hexToRgba("#ff00ff");

/** The ramps of the table under `key`, merged slot by slot over `inherited`. */
export function readPalette(
  document: TomlDocument,
  key: string,
  valid: Readonly<Record<string, RampText>> = {},
  inherited: ReadonlyMap<string, Ramp> = new Map(),
): Map<string, Ramp> {
  const palette = new Map(inherited);
  const written = document.value[key];
  for (const [name, text] of Object.entries(isTable(written) ? written : {})) {
    const slots = new Map([...(inherited.get(name)?.slots ?? []), ...slotsOf(text, valid[name])]);
    palette.set(name, { slots, place: document.placeOfKey([key, name]) });
  }
  return palette;
}

function slotsOf(written: unknown, valid: RampText | undefined): Iterable<[string, Rgba]> {
  if (!isTable(written)) return growRamp(typeof valid === "string" ? hexToRgba(valid) : PLACEHOLDER);
  const colors = new Map(Object.entries(isTable(valid) ? valid : {}));
  return Object.keys(written).map((slot) => [
    slot,
    colors.has(slot) ? hexToRgba(String(colors.get(slot))) : PLACEHOLDER,
  ]);
}
