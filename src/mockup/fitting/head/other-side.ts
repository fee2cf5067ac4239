import { connectedGroups } from "../../../base/graph.ts";
import { bestOf, cheapest, range } from "../../../base/lists.ts";
import { commonest, tally } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import {
  boxOf,
  clamp,
  isInside,
  keyOf,
  NEIGHBOR_STEPS,
  type Point,
  sidesOf,
} from "../../../pixels/geometry.ts";
import { type HeadImage, isOnEdge, mirrored, OPEN, placesAround, redrawn } from "./head-image.ts";
import { flattener } from "./materials.ts";
import { type Sidedness, sidednessOf } from "./sidedness.ts";

/** A view in its colours, and in its materials. */
interface Layers {
  readonly drawn: HeadImage;
  readonly flat: HeadImage;
}

/** The views that show both sides at once. If there is only one, it stands for both. */
interface Ends {
  readonly front: Layers;
  readonly back: Layers;
}

const RADIANS = Math.PI / 180;
/** Degrees by which a drawing may be turned more or less than its facing says. */
const TURN_ERRORS = [0, -10, 10, -20, 20];
/** Degrees that hair is kept back from the face, which is drawn as turning less than the head does. */
const FACE_MARGIN = 25;
/** In profile, the face begins this far from the middle of the head to its front. */
const PROFILE_FACE = 0.25;
const LARGEST_SPECK = 4;
/** The share of the head's height whose outline is left as the mirror has it. */
const CROWN = 0.3;
/** Pixels by which one side must reach further than the other for the outline to move. */
const STANDS_OUT = 2;
/** Hair that hangs by the ear covers this much of a profile's width. */
const HANGING_WIDTH = 0.7;

/**
 * Works out from the front and the back what is on one side of a head only, such as a shaved temple.
 * @param apart colours that are known to be a material of their own.
 * @returns a function that draws the twin of a view, or nothing if the mirror image will do.
 */
export function otherSideOf(
  seen: readonly HeadImage[],
  apart: readonly Rgba[] = [],
): ((twin: HeadImage) => HeadImage) | undefined {
  const flatten = flattener(seen, apart);
  const shown = ["down", "up"]
    .flatMap((end) => seen.find(({ facing }) => facing === end) ?? [])
    .map((drawn) => ({ drawn, flat: flatten(drawn) }));
  const sides = sidednessOf(shown.map(({ flat }) => flat));
  if (!sides) return undefined;
  const ends = { front: shown[0], back: shown[shown.length - 1] };
  return (twin) => {
    const flat = flatten(twin);
    const mirror = { drawn: mirrored(twin), flat: mirrored({ ...flat, yaw: trueYawOf(flat, ends) }) };
    const end = showsFront(twin) ? ends.front : ends.back;
    const swapped = withSidesSwapped(mirror.flat, ends, sides);
    const shaped = isProfile(twin) ? withHangingHair(swapped, ends) : withOutlineOf(end.flat, swapped);
    return shaded(withoutSpecks(smoothed(shaped, mirror.flat), mirror.flat), mirror, end, shown);
  };
}

function showsFront({ facing }: HeadImage): boolean {
  return facing.startsWith("down");
}

function isProfile({ facing }: HeadImage): boolean {
  return facing.startsWith("side");
}

/** The angle round the head that a column shows: from the face, positive toward the figure's own right. */
function angleAt({ yaw, head }: HeadImage, x: number): number {
  return yaw * RADIANS - Math.asin(clamp((2 * x + 1) / head.width - 1, -1, 1));
}

/** The material at an angle round the head, as the front or the back shows it. */
function materialAt({ front, back }: Ends, angle: number, y: number): Rgba {
  const end = (Math.cos(angle) > 0 ? front : back).flat;
  const across = Math.sin(angle) * (end.facing === "down" ? -1 : 1);
  const step = Math.round(Math.abs(across) * Math.max(0, reachOf(end, y, across < 0)));
  return end.colorAt(columnAt(end, step, across < 0), y);
}

/** The column that lies some steps from the middle, to the left of the screen or the right. */
function columnAt({ head }: HeadImage, step: number, isLeft: boolean): number {
  return isLeft ? Math.ceil(head.width / 2) - 1 - step : Math.floor(head.width / 2) + step;
}

/** The steps from the middle to a row's last pixel, or −1 if that half of it is empty. */
function reachOf(view: HeadImage, y: number, isLeft: boolean): number {
  let step = view.head.width;
  while (step >= 0 && view.colorAt(columnAt(view, step, isLeft), y) === 0) step--;
  return step;
}

/** The turn at which the front and the back best explain a view. Artists seldom turn a head by just 45°. */
function trueYawOf(view: HeadImage, ends: Ends): number {
  if (isProfile(view)) return view.yaw;
  const places = placesAround(view.head).filter(({ x, y }) => view.colorAt(x, y) !== 0);
  return bestOf(
    TURN_ERRORS.map((error) => view.yaw + error),
    (yaw) =>
      places.filter(({ x, y }) => materialAt(ends, angleAt({ ...view, yaw }, x), y) === view.colorAt(x, y))
        .length,
  );
}

/** Each pixel of a mirror image shows the wrong side's material, and is changed where the two sides differ. */
function withSidesSwapped(mirror: HeadImage, ends: Ends, { differ, insteadOf }: Sidedness): HeadImage {
  return redrawn(mirror, (x, y) => {
    const material = mirror.colorAt(x, y);
    if (material === 0) return 0;
    const angle = angleAt(mirror, x);
    const isRight = Math.sin(angle) > 0;
    const [here, there] = [angle, -angle].map((one) => materialAt(ends, one, y) || OPEN);
    const isPatch = insteadOf(here, isRight ? "left" : "right") !== undefined;
    const nearerTheFace = materialAt(ends, angle - Math.sign(Math.sin(angle)) * FACE_MARGIN * RADIANS, y);
    const isInFace = Math.cos(angle) > (isProfile(mirror) ? PROFILE_FACE : 0);
    const hidesTheFace = here > OPEN && isInFace && (isProfile(mirror) || nearerTheFace !== here);
    // Long hair covers the ear that a shaved side leaves bare.
    const coversSkin = material === OPEN && !isPatch && !isInFace;
    const isSwapped =
      (material === there || coversSkin) &&
      (isPatch || !hidesTheFace) &&
      (isRight ? differ(here, there) : differ(there, here));
    const swapped = isSwapped ? here : (insteadOf(material, isRight ? "right" : "left") ?? material);
    return swapped === OPEN && material !== OPEN && !isInside(boxOf(mirror.head), x, y) ? 0 : swapped;
  });
}

/** On a diagonal, what stands out or hangs down on one side of the front or the back stays on that side. */
function withOutlineOf(end: HeadImage, view: HeadImage): HeadImage {
  if (showsFront(end) !== showsFront(view)) return view;
  const { width, height } = view.head;
  return redrawn(view, (x, y) => {
    const own = view.colorAt(x, y);
    const isLeft = 2 * x < width;
    if (y >= height) {
      const column = x + Math.round((end.head.width - width) / 2);
      const [here, there] = [column, end.head.width - 1 - column].map((one) => end.colorAt(one, y));
      return own === OPEN || here > OPEN === there > OPEN ? own : here > OPEN ? here : 0;
    }
    const [reach, oppositeReach] = [isLeft, !isLeft].map((side) => reachOf(end, y, side));
    const step = isLeft ? Math.ceil(width / 2) - 1 - x : x - Math.floor(width / 2);
    const ownReach = reachOf(view, y, isLeft);
    if (y < height * CROWN || ownReach < 0 || Math.abs(reach - oppositeReach) < STANDS_OUT) return own;
    const wanted = Math.max(reach + Math.round((width - end.head.width) / 2), width / 2 - 1);
    if (reach < oppositeReach)
      return own > OPEN && step > Math.max(wanted, ownReach + reach - oppositeReach) ? 0 : own;
    const outermost = end.colorAt(columnAt(end, reach, isLeft), y);
    return step > ownReach && step <= wanted && outermost > OPEN ? outermost : own;
  });
}

/** In profile, hair that is longer on the near side goes on down past the jaw. */
function withHangingHair(view: HeadImage, ends: Ends): HeadImage {
  const colorAt = (x: number, y: number): Rgba => {
    const own = view.colorAt(x, y);
    const isByTheEar = Math.abs((2 * x + 1) / view.head.width - 1) < HANGING_WIDTH;
    if (own !== 0 || y < view.head.height / 2 || !isByTheEar) return own;
    const [here, there] = [1, -1].map((side) => materialAt(ends, side * angleAt(view, x), y));
    return here > OPEN && here !== there && colorAt(x, y - 1) === here ? here : 0;
  };
  return redrawn(view, colorAt);
}

/** Takes the spurs off what has changed, and fills the pinholes in it. */
function smoothed(view: HeadImage, before: HeadImage): HeadImage {
  const isChanged = ({ x, y }: Point): boolean => view.colorAt(x, y) !== before.colorAt(x, y);
  return redrawn(view, (x, y) => {
    const own = view.colorAt(x, y);
    const sides = sidesOf(x, y);
    if (!isChanged({ x, y }) && sides.filter(isChanged).length < 2) return own;
    const counts = tally(sides.map((side) => view.colorAt(side.x, side.y)));
    const [[most, count]] = counts;
    return most !== 0 && (count >= 3 || !counts.has(own)) && own !== 0 ? most : own;
  });
}

/** Gives the small islands that the changes have made, or cut off, to the material around them. */
function withoutSpecks(view: HeadImage, before: HeadImage): HeadImage {
  const materialOf = ({ x, y }: Point): Rgba => view.colorAt(x, y);
  const places = new Map(
    placesAround(view.head)
      .filter(materialOf)
      .map((place) => [keyOf(place), place]),
  );
  const beside = ({ x, y }: Point): Point[] => sidesOf(x, y).flatMap((side) => places.get(keyOf(side)) ?? []);
  const islands = connectedGroups(places.values(), (place) =>
    beside(place).filter((side) => materialOf(side) === materialOf(place)),
  );
  const filled = new Map<string, Rgba>();
  for (const island of islands.filter(({ length }) => length <= LARGEST_SPECK)) {
    const shore = island.flatMap(beside).filter((side) => !island.includes(side));
    const changed = shore.filter((place) => materialOf(place) !== before.colorAt(place.x, place.y));
    const isNew = island.every((place) => materialOf(place) !== before.colorAt(place.x, place.y));
    if (!isNew && shore.length > 0 && changed.length === 0) continue;
    for (const place of island) filled.set(keyOf(place), commonest(shore.map(materialOf)) ?? 0);
  }
  return redrawn(view, (x, y) => filled.get(keyOf({ x, y })) ?? view.colorAt(x, y));
}

/** Shades what has changed as `end` shades that material, moved across to where it fits best, and closes the outline. */
function shaded(flat: HeadImage, mirror: Layers, end: Layers, shown: readonly Layers[]): HeadImage {
  const isChanged = (x: number, y: number): boolean => flat.colorAt(x, y) !== mirror.flat.colorAt(x, y);
  // The shadow that lay along an old border goes with it.
  const isStale = (x: number, y: number): boolean =>
    isChanged(x, y) ||
    isOnEdge(flat, x, y) !== isOnEdge(mirror.flat, x, y) ||
    NEIGHBOR_STEPS.some(
      (step) =>
        isChanged(x + step.x, y + step.y) && flat.colorAt(x + step.x, y + step.y) === flat.colorAt(x, y),
    );
  const suits = (source: Layers, from: Point, { x, y }: Point): boolean =>
    source.flat.colorAt(from.x, from.y) === flat.colorAt(x, y) &&
    isOnEdge(source.flat, from.x, from.y) === isOnEdge(flat, x, y);
  const stale = placesAround(flat.head).filter(({ x, y }) => flat.colorAt(x, y) > OPEN && isStale(x, y));
  const reach = flat.head.width >> 1;
  const slide = bestOf(
    range(-reach, reach),
    (step) => stale.filter((place) => suits(end, { x: place.x + step, y: place.y }, place)).length,
  );
  const donors = shown.flatMap((source) =>
    placesAround(source.flat.head)
      .filter(({ x, y }) => source.flat.colorAt(x, y) > OPEN)
      .map((place) => ({ ...place, source, color: source.drawn.colorAt(place.x, place.y) })),
  );

  return redrawn(mirror.drawn, (x, y) => {
    const material = flat.colorAt(x, y);
    if (material <= OPEN ? !isChanged(x, y) : !isStale(x, y)) return mirror.drawn.colorAt(x, y);
    if (material <= OPEN) return material;
    if (suits(end, { x: x + slide, y }, { x, y })) return end.drawn.colorAt(x + slide, y);
    const alike = donors.filter((donor) => suits(donor.source, donor, { x, y }));
    const row = cheapest(alike, (donor) => Math.abs(donor.y - y))?.y;
    return commonest(alike.filter((donor) => donor.y === row).map(({ color }) => color)) ?? material;
  });
}
