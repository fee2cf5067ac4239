import { groupAlike } from "../base/lists.ts";
import type { TextFile } from "../base/text-file.ts";
import { channelDistance, rgbaToHex, withAlpha } from "../pixels/color.ts";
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
  const changes = taken.flatMap((one) => one.changes);
  const strays = changes.flatMap(({ stray, role }) =>
    stray ? { color: stray.color, nearest: role.name } : [],
  );
  const groups = groupAlike(strays, (first, { color }) => channelDistance(first.color, color) <= ALIKE);
  const used = outfit.recipe.palette.get(RAMP)?.slots ?? new Map();
  const free = Array.from({ length: used.size + groups.length }, (_, index) => `color${index + 1}`).filter(
    (slot) => !used.has(slot),
  );
  return groups.map((group, index) => ({
    color: rgbaToHex(withAlpha(group[0].color, 255)),
    pixels: group.length,
    nearest: group[0].nearest,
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
