import type { TextFile } from "../base/text-file.ts";
import { channelDistance, type Rgba, rgbaToHex, withAlpha } from "../pixels/color.ts";
import { setValue } from "../recipe/edit/edit.ts";
import type { Taken } from "./merge/model.ts";
import type { Subject } from "./slots.ts";

/** A painted colour that no role has, and the slot that it could be given. */
export interface NewColor {
  readonly color: string;
  readonly pixels: number;
  readonly nearest: string;
  readonly role: string;
}

const RAMP = "painted";
/** Over red, green and blue: stray colours this alike are one colour, seen through noise. */
const ALIKE = 12;

export function newColorsIn(taken: readonly Taken[], { outfit }: Subject): NewColor[] {
  const groups: { color: Rgba; pixels: number; nearest: string }[] = [];
  for (const { stray, role } of taken.flatMap(({ changes }) => changes)) {
    if (!stray) continue;
    const group = groups.find(({ color }) => channelDistance(color, stray.color) <= ALIKE);
    if (group) group.pixels++;
    else groups.push({ color: stray.color, pixels: 1, nearest: role.name });
  }
  const used = outfit.recipe.palette.get(RAMP)?.slots ?? new Map();
  const free = Array.from({ length: used.size + groups.length }, (_, index) => `color${index + 1}`).filter(
    (slot) => !used.has(slot),
  );
  return groups.map((group, index) => ({
    ...group,
    color: rgbaToHex(withAlpha(group.color, 255)),
    role: `${RAMP}.${free[index]}`,
  }));
}

/** The recipe's text with a slot for each colour. */
export function withNewColors({ text }: TextFile, colors: readonly NewColor[]): string {
  return colors.reduce(
    (edited, { color, role }) => setValue(edited, ["palette", ...role.split(".")], color),
    text,
  );
}
