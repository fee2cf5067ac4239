import { bestOf } from "../base/lists.ts";
import { commonest } from "../base/statistics.ts";
import type { Rgba } from "../pixels/color.ts";
import {
  indexIn,
  isInside,
  keyOf,
  movedBy,
  ONE_PIXEL,
  type Point,
  padded,
  sidesOf,
  squaresIn,
} from "../pixels/geometry.ts";
import { lightnessOf } from "../pixels/oklab.ts";
import type { DressedFrame } from "../skin/character.ts";
import { eyePixels, irisPlaces, labelAt, pointsWhere } from "../skin/landmarks.ts";
import { hasLabel, labelOf, labelSetOf, NO_LABEL } from "../template/body-plan.ts";
import { centreOf } from "../template/regions.ts";
import { Tone } from "../template/tone.ts";
import { materialAt, painterAt } from "./changes.ts";
import type { Subject } from "./slots.ts";

type Pixel = Point & { readonly color: Rgba };

/** A frame's colours by position in the template's cell. */
export type Colors = Map<string, Pixel>;

/** A frame as it is, and as the artist has painted it. */
interface Repainting {
  readonly subject: Subject;
  readonly current: DressedFrame;
  readonly before: Colors;
  readonly after: Colors;
}

/** In pixels: how far an eye or a nose may be from its place when it is drawn another way, and when only moved. */
const REACH = { redrawn: 1, moved: 3 };
/** In pixels: how far a head is looked for. */
const FARTHEST_LEAP = 12;
/** Shut eyes are a line no lighter than this. */
const DARK = 0.3;
const OR_FORCE = "or --force takes it as it is";

/** What is wrong with a painted frame's face, if anything. Only what the frame showed before can be missed. */
export function faceFault(repainting: Repainting): string | undefined {
  const { subject, current, before, after } = repainting;
  const { pivot } = subject.outfit.template;
  const { facing } = current.base.head;
  const agreement = (flip: boolean): number =>
    [...after.values()].filter(
      ({ x, y, color }) => before.get(`${flip ? 2 * pivot.x - 1 - x : x},${y}`)?.color === color,
    ).length;
  if (agreement(true) > agreement(false) * 1.5)
    return `its eyes are on the wrong side for ${facing}: it looks mirrored; flip it back, ${OR_FORCE}`;
  const fault = featureFault(repainting);
  // The artist may have moved the whole head.
  return fault && featureFault({ ...repainting, after: withHeadInPlace(repainting) }) && fault;
}

function featureFault(repainting: Repainting): string | undefined {
  const { current } = repainting;
  if (current.base.head.facing !== "down") return eyesFault(repainting);
  const pair = pairOfEyes(current);
  return (pair ? pairFault(repainting, pair) : eyesFault(repainting)) ?? noseFault(repainting);
}

/** For any facing, and any number of eyes. */
function eyesFault({ subject, current, before, after }: Repainting): string | undefined {
  const { head } = current.base;
  const eyes = eyePixels(current, current.unpainted ?? current);
  const eyeColors = new Set(eyes.map((at) => materialAt(subject, current, at).color));
  const face = { x: head.x, y: head.y + head.height / 4, width: head.width, height: head.height * 0.55 };
  const marksIn = (colors: Colors): Point[] =>
    [...colors.values()].filter(
      (at) =>
        isInside(face, at.x, at.y) && isInner(colors, at) && (eyeColors.has(at.color) || isDark(at.color)),
    );
  const wasThere = new Set(marksIn(before).map(keyOf));
  const isKept = (at: Point): boolean => colorAt(after, at) === colorAt(before, at);
  if (eyes.length === 0 || eyes.some(isKept)) return undefined;

  const drawnAnew = centreOf(marksIn(after).filter((at) => !wasThere.has(keyOf(at)) || !isKept(at)));
  if (!drawnAnew) return eyesMissing(head.facing);
  const sideOf = (at: Point | undefined): number => (at?.x ?? 0) + 0.5 - head.x - head.width / 2;
  const hasCrossed = sideOf(drawnAnew) * sideOf(centreOf(eyes)) < -1;
  return hasCrossed
    ? `its eyes are on the wrong side for ${head.facing}; move them back, ${OR_FORCE}`
    : undefined;
}

function eyesMissing(facing: string): string {
  return `its eyes are missing, though they show when the head faces ${facing}; draw them, open or shut, ${OR_FORCE}`;
}

/** The pixels of a face's eyes and the column between them, if it shows one on each side. */
function pairOfEyes(current: DressedFrame): { eyes: Point[]; middle: number } | undefined {
  const generated = current.unpainted ?? current;
  const places = irisPlaces(generated);
  const irises = pointsWhere(generated, (index) => places.includes(generated.origin[index]));
  // Eyes may be of the same ink as the mouth and the chin.
  const eyes = eyePixels(current, generated).filter((at) => isNear(at, irises, REACH.redrawn));
  const { x, width } = current.base.head;
  const middle = x + (width - 1) / 2;
  return eyes.some((at) => at.x < middle) && eyes.some((at) => at.x > middle) ? { eyes, middle } : undefined;
}

function pairFault(
  repainting: Repainting,
  { eyes, middle }: { eyes: Point[]; middle: number },
): string | undefined {
  const now = remainsOf(repainting, eyes);
  if (now.length === 0) return eyesMissing("down");
  const [hasLeft, hasRight] = [-1, 1].map((side) => now.some(({ x }) => Math.sign(x - middle) === side));
  if (hasLeft && hasRight) return undefined;

  const [kept, lost] = hasLeft ? ["left", "right"] : ["right", "left"];
  const hasTwo = now.some((at) => !isNear(at, eyes, 0)) && now.length > eyes.length * 0.75;
  return hasTwo
    ? `both its eyes are on the ${kept} of a face that looks at you; put one on each side, ${OR_FORCE}`
    : `it has lost the eye on the ${lost} of the picture; draw it, open or shut, ${OR_FORCE}`;
}

/** An animal's nose is the highest pink or ink within its muzzle. */
function noseFault(repainting: Repainting): string | undefined {
  const { subject, current, before } = repainting;
  const muzzle = labelOf(subject.outfit.template.plan, "muzzle");
  if (muzzle === NO_LABEL) return undefined;
  const generated = current.unpainted ?? current;
  const tones: readonly number[] = [Tone.blush, Tone.ink];
  const marks = pointsWhere(
    generated,
    (index) => labelAt(generated, index) === muzzle && tones.includes(generated.tone[index]),
  ).filter((at) => isInner(before, at) && painterAt(subject, generated, at).item === undefined);
  const nose = marks.filter(
    (at) => at.y === marks[0].y && colorAt(before, at) === materialAt(subject, generated, at).color,
  );
  if (nose.length === 0 || remainsOf(repainting, nose).length > 0) return undefined;
  return `it has lost its nose; draw it on the muzzle, ${OR_FORCE}`;
}

/** What there is of a feature once painted: kept, moved in its own colour, or drawn in place in any but the skin's. */
function remainsOf(repainting: Repainting, feature: readonly Point[]): Pixel[] {
  const { current, before, after } = repainting;
  const own = new Set(feature.map((at) => colorAt(before, at)));
  const skin = skinAround(repainting, feature);
  const head = padded(current.base.head, REACH.moved);
  return [...after.values()].filter((at) => {
    if (at.color === colorAt(before, at)) return isNear(at, feature, 0);
    if (!isInside(head, at.x, at.y) || !isInner(after, at)) return false;
    if (own.has(at.color)) return feature.some(({ y }) => Math.abs(y - at.y) <= REACH.moved);
    return !skin.has(at.color) && isNear(at, feature, REACH.redrawn);
  });
}

/** The colours that fill the head, and the commonest beside a feature, since a grid may have drawn the whole face. */
function skinAround(
  { subject, current, before }: Repainting,
  feature: readonly Point[],
): Set<Rgba | undefined> {
  const { plan } = subject.outfit.template;
  const head = labelSetOf(plan, plan.headParts);
  const isFill = (at: Point): boolean => current.tone[indexIn(current, at.x, at.y)] !== Tone.ink;
  const bare = pointsWhere(current, (index) => hasLabel(head, labelAt(current, index))).filter((at) => {
    const { kind, item } = painterAt(subject, current, at);
    return isFill(at) && item === undefined && (kind === "part" || kind === "rule");
  });
  const beside = feature
    .flatMap(({ x, y }) => sidesOf(x, y))
    .flatMap((at) => (isFill(at) && !isNear(at, feature, 0) && colorAt(before, at)) || [])
    .filter((color) => !isDark(color));
  return new Set([...bare.map((at) => colorAt(before, at)), commonest(beside)]);
}

/** The painted frame, moved so that as much as can be of its head lies where the head was. */
function withHeadInPlace({ current, before, after }: Repainting): Colors {
  const { head } = current.base;
  const pixels = [...before.values()].filter(({ x, y }) => isInside(head, x, y));
  const offsets = squaresIn(padded(ONE_PIXEL, FARTHEST_LEAP), 1);
  const by = bestOf(
    offsets,
    (offset) => pixels.filter((at) => colorAt(after, movedBy(at, offset)) === at.color).length,
  );
  const moved = [...after.values()].map(({ x, y, color }) => ({ x: x - by.x, y: y - by.y, color }));
  return new Map(moved.map((at) => [keyOf(at), at]));
}

function colorAt(colors: Colors, at: Point): Rgba | undefined {
  return colors.get(keyOf(at))?.color;
}

function isInner(colors: Colors, { x, y }: Point): boolean {
  return sidesOf(x, y).every((side) => colors.has(keyOf(side)));
}

function isNear(at: Point, points: readonly Point[], reach: number): boolean {
  return points.some(({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= reach);
}

function isDark(color: Rgba): boolean {
  return lightnessOf(color) < DARK;
}
