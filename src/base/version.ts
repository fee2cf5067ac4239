import { InputError, type Place } from "./problem.ts";

export function newerFormat(format: string, found: unknown, newest: number): string {
  return `this is ${format} format ${found}, and this spriteskin reads up to format ${newest}; upgrade spriteskin`;
}

/** For a format that is not TOML. Absent means 1. */
export function refuseNewer(format: string, found: unknown, newest: number, place: Place): void {
  if (typeof found === "number" && found > newest)
    throw new InputError({ ...place, message: newerFormat(format, found, newest) });
}
