import { firstFew } from "../base/lists.ts";
import { rgbaToHex } from "../pixels/color.ts";
import { keyOf } from "../pixels/geometry.ts";
import type { DressedFrame } from "../skin/character.ts";
import { pointsWhere } from "../skin/landmarks.ts";
import { materialAt, type PixelChange } from "./changes.ts";
import { type Colors, faceFault } from "./face-checks.ts";
import type { Subject } from "./slots.ts";

/** The least share of the replaced frame's pixels that a painting must have. */
const LEAST_FILL = 0.25;
/** In pixels: how far the soles may move. */
const GROUND_SLACK = 1;
/** Over red, green and blue: a colour this far from every role is not a slip of the dropper. */
const FAR_FROM_EVERY_ROLE = 24;

/** The reasons not to take a painted frame. With none, it is sound. */
export function objectionsTo(
  subject: Subject,
  current: DressedFrame,
  changes: readonly PixelChange[],
): string[] {
  const drawn = pointsWhere(current, () => true);
  const before: Colors = new Map(
    drawn.map((at) => [keyOf(at), { ...at, color: materialAt(subject, current, at).color }]),
  );
  const after: Colors = new Map(before);
  for (const { x, y, role } of changes) {
    if (role.color === 0) after.delete(keyOf({ x, y }));
    else after.set(keyOf({ x, y }), { x, y, color: role.color });
  }
  if (after.size < before.size * LEAST_FILL)
    return [`it is nearly empty: ${after.size} pixels, where the frame has ${before.size}`];
  return [
    groundFault(before, after),
    faceFault({ subject, current, before, after }),
    colorFault(changes),
  ].filter((fault) => fault !== undefined);
}

function groundFault(before: Colors, after: Colors): string | undefined {
  const [was, is] = [before, after].map((colors) =>
    [...colors.values()].reduce((lowest, { y }) => Math.max(lowest, y), Number.NEGATIVE_INFINITY),
  );
  if (Math.abs(is - was) <= GROUND_SLACK) return undefined;
  return `it is off the ground line: its lowest pixel is ${Math.abs(is - was)} ${is < was ? "above" : "below"} that of the frame it replaces`;
}

function colorFault(changes: readonly PixelChange[]): string | undefined {
  const far = new Set(
    changes.flatMap(({ stray }) =>
      stray && stray.distance > FAR_FROM_EVERY_ROLE ? rgbaToHex(stray.color) : [],
    ),
  );
  if (far.size === 0) return undefined;
  return `it has colours far from every role (${firstFew([...far], 4)}); --add-colors gives them slots in the recipe`;
}
