import { type Rgba, rgbaToHex } from "../pixels/color.ts";
import { isInside, keyOf, type Point } from "../pixels/geometry.ts";
import { rgbaToOklab } from "../pixels/oklab.ts";
import type { DressedFrame } from "../skin/character.ts";
import { eyePixels, pointsWhere } from "../skin/landmarks.ts";
import { centreOf } from "../template/regions.ts";
import { materialAt, type PixelChange } from "./changes.ts";
import type { Subject } from "./slots.ts";

/** A frame's colours by position in the template's cell. */
type Colors = Map<string, Point & { readonly color: Rgba }>;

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
    if (role.color === 0) after.delete(`${x},${y}`);
    else after.set(`${x},${y}`, { x, y, color: role.color });
  }
  if (after.size < before.size * LEAST_FILL)
    return [`it is nearly empty: ${after.size} pixels, where the frame has ${before.size}`];
  return [groundFault(before, after), faceFault(subject, current, before, after), colorFault(changes)].filter(
    (fault) => fault !== undefined,
  );
}

function groundFault(before: Colors, after: Colors): string | undefined {
  const [was, is] = [before, after].map((colors) =>
    [...colors.values()].reduce((lowest, { y }) => Math.max(lowest, y), Number.NEGATIVE_INFINITY),
  );
  if (Math.abs(is - was) <= GROUND_SLACK) return undefined;
  return `it is off the ground line: its lowest pixel is ${Math.abs(is - was)} ${is < was ? "above" : "below"} that of the frame it replaces`;
}

function faceFault(
  subject: Subject,
  current: DressedFrame,
  before: Colors,
  after: Colors,
): string | undefined {
  const { pivot } = subject.outfit.template;
  const { head } = current.base;
  const agreement = (flip: boolean): number =>
    [...after.values()].filter(
      ({ x, y, color }) => before.get(`${flip ? 2 * pivot.x - 1 - x : x},${y}`)?.color === color,
    ).length;
  if (agreement(true) > agreement(false) * 1.5)
    return `its eyes are on the wrong side for ${head.facing}: it looks mirrored`;

  const eyes = eyePixels(current, current.unpainted ?? current);
  const eyeColors = new Set(eyes.map((at) => materialAt(subject, current, at).color));
  // Shut eyes are a dark line, so any dark pixel inside the face will do for an eye.
  const face = { x: head.x, y: head.y + head.height / 4, width: head.width, height: head.height * 0.55 };
  const isInner = (colors: Colors, { x, y }: Point): boolean =>
    [-1, 1].every((step) => colors.has(`${x + step},${y}`) && colors.has(`${x},${y + step}`));
  const marksIn = (colors: Colors): Point[] =>
    [...colors.values()].filter(
      (at) =>
        isInside(face, at.x, at.y) &&
        isInner(colors, at) &&
        (eyeColors.has(at.color) || rgbaToOklab(at.color).l < 0.3),
    );
  const wasThere = new Set(marksIn(before).map(keyOf));
  const isKept = (at: Point): boolean => after.get(keyOf(at))?.color === before.get(keyOf(at))?.color;
  if (eyes.length === 0 || eyes.some(isKept)) return undefined;

  const drawnAnew = centreOf(marksIn(after).filter((at) => !wasThere.has(keyOf(at)) || !isKept(at)));
  if (!drawnAnew) return `its eyes are missing, though they show when the head faces ${head.facing}`;
  const sideOf = (at: Point | undefined): number => (at?.x ?? 0) + 0.5 - head.x - head.width / 2;
  const hasCrossed = sideOf(drawnAnew) * sideOf(centreOf(eyes)) < -1;
  return hasCrossed ? `its eyes are on the wrong side for ${head.facing}` : undefined;
}

function colorFault(changes: readonly PixelChange[]): string | undefined {
  const far = new Set(
    changes.flatMap(({ stray }) =>
      stray && stray.distance > FAR_FROM_EVERY_ROLE ? rgbaToHex(stray.color) : [],
    ),
  );
  if (far.size === 0) return undefined;
  const listed = [...far].slice(0, 4).join(", ") + (far.size > 4 ? ` and ${far.size - 4} more` : "");
  return `it has colours far from every role (${listed}); --add-colors gives them slots in the recipe`;
}
