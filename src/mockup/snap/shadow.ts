import { range } from "../../base/lists.ts";
import { medianColor, type Rgba, rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { opaqueBounds } from "../../pixels/image.ts";
import { neighborsOf, outlineOf, type Region, regionsOf } from "../../pixels/regions.ts";
import type { Matte } from "./matte.ts";
import { channelGap, lumaOf, mixtureOf } from "./measures.ts";

const BLACK = rgba(0, 0, 0);
/** A shadow lies within this bottom share of a figure. */
const GROUND_SHARE = 0.16;
const SAME_COLOR = 26;
/** The share of a shoe's underside that rests on its sole, where it has one. */
const SOLED = 0.6;
/** At least this share of a shadow that feet stand in is level with them. */
const BESIDE_THE_FEET = 0.15;
/** A shadow under the feet is this many times as wide as it is deep. Outlined soles leave less doubt. */
const FLATNESS = { usual: 4.5, underSoles: 2.5 };

/** The cells of the shadow that a figure stands on, if it has one. `backdrop` may be 0. */
export function groundShadow(matte: Matte, backdrop: Rgba): number[] {
  const { figure } = matte;
  const box = opaqueBounds(figure);
  if (!box || box.height < 12) return [];
  const height = Math.max(3, Math.round(box.height * GROUND_SHARE));
  const ground = { ...box, y: box.y + box.height - height, height };
  const above = outlineOf(figure).filter((cell) => cell < ground.y * figure.width);
  const ink = medianColor(above.map((cell) => figure.pixels[cell]));
  const shaded = backdrop === 0 ? [] : shadedBackdrop(figure, ground, backdrop, ink);
  return shaded.length > 0 ? shaded : flatPool(matte, ground, ink);
}

/** Patches of darkened backdrop that lie on the ground, outside the figure's outline. */
function shadedBackdrop(figure: Image, ground: Box, backdrop: Rgba, ink: Rgba): number[] {
  const { pixels } = figure;
  const mask = Uint8Array.from(pixels, (color) => {
    if (color === 0 || channelGap(color, ink) <= SAME_COLOR) return 0;
    const { share, error } = mixtureOf(color, BLACK, backdrop);
    return Number(share > 0.35 && share < 1.05 && error <= 10 + lumaOf(backdrop) * 0.04);
  });
  const patches = regionsOf(mask, figure, false).filter(({ y, indices }) => {
    const exposed = indices.filter((cell) => neighborsOf(cell, figure).some((next) => pixels[next] === 0));
    return y > ground.y && exposed.length >= indices.length / 5;
  });
  const cells = patches.flatMap(({ indices }) => [...indices]);
  const columns = new Set(cells.map((cell) => cell % figure.width));
  const reachesFloor = patches.some(({ y, height }) => y + height >= ground.y + ground.height - 1);
  const isLarge = columns.size >= Math.max(4, ground.width / 6);
  return reachesFloor && isLarge && !areShoes(figure, ground, patches, ink) ? cells : [];
}

/**
 * Pale shoes are a darkened white too. But feet stand in a shadow, or on one that spreads under them both, whereas
 * shoes end the legs, or have soles beneath them.
 */
function areShoes({ width, pixels }: Image, ground: Box, patches: readonly Region[], ink: Rgba): boolean {
  const cells = new Set(patches.flatMap(({ indices }) => [...indices]));
  const isOther = (cell: number): boolean => Boolean(pixels[cell]) && !cells.has(cell);
  const undersides = [...cells].filter((cell) => !cells.has(cell + width));
  if (undersides.filter((cell) => isOther(cell + width)).length > undersides.length * SOLED) return true;

  const rowOf = (cell: number): number => Math.floor(cell / width);
  const lowest = rowOf(pixels.findLastIndex((_, cell) => isOther(cell)));
  const beside = [...cells].filter((cell) => rowOf(cell) <= lowest);
  if (beside.length > cells.size * BESIDE_THE_FEET) return false;

  const ankles = range(ground.x, ground.x + ground.width - 1).filter((x) =>
    [lowest - 1, lowest].some((y) => isOther(y * width + x)),
  );
  const [left, right] = [ankles[0], ankles[ankles.length - 1]];
  const isOnSoles = ankles.every(
    (x) => !isOther(lowest * width + x) || channelGap(pixels[lowest * width + x], ink) <= SAME_COLOR * 1.5,
  );
  const flatness = isOnSoles ? FLATNESS.underSoles : FLATNESS.usual;
  const spreads = ({ x, width: across, height }: Region): boolean =>
    x <= left && x + across > right && across >= height * flatness;
  return !patches.some(spreads);
}

/** A pool or bar of one colour, of any kind, that spreads well beyond the feet on both sides. */
function flatPool({ figure, doubtful }: Matte, ground: Box, ink: Rgba): number[] {
  const { width, pixels } = figure;
  // The backdrop between the legs is still there, shut in by the pool.
  const open = pixels.map((color, cell) => (doubtful.has(cell) ? 0 : color));
  const columns = columnsThroughWidestRow({ ...figure, pixels: open }, ground);
  const low = columns.filter(([top]) => top >= (ground.y + 1) * width);
  if (low.length === 0) return [];
  const color = medianColor(low.flat().map((cell) => pixels[cell]));
  const isPool = (cell: number): boolean => channelGap(pixels[cell], color) <= SAME_COLOR;
  const bare = low.filter((column) => column.every(isPool));
  // Its tips may be blurred, so two of the last four columns at each end will do.
  const ends = [columns.slice(0, 4), columns.slice(-4)];
  const isBareAtEnds = ends.every((end) => end.filter((column) => bare.includes(column)).length >= 2);
  if (!isBareAtEnds || bare.length < Math.max(6, columns.length / 4)) return [];
  const beside = [
    ...bare,
    ...ends.flat().filter((column) => low.includes(column) && column.length === 1),
  ].flat();
  // Where it is the colour of the outline, what lies under the feet serves as their soles.
  return channelGap(color, ink) <= SAME_COLOR * 1.5 ? beside : [...beside, ...columns.flat().filter(isPool)];
}

/** For each drawn cell in the fullest row of the ground, the unbroken column of cells through it, top first. */
function columnsThroughWidestRow({ width, pixels }: Image, ground: Box): number[][] {
  const rows = Array.from({ length: ground.height }, (_, y) =>
    Array.from({ length: ground.width }, (_, x) => (ground.y + y) * width + ground.x + x).filter(
      (cell) => pixels[cell] !== 0,
    ),
  );
  const widest = rows.reduce((most, row) => (row.length >= most.length ? row : most));
  return widest.map((middle) => {
    let top = middle;
    while (top - width >= ground.y * width && pixels[top - width] !== 0) top -= width;
    const column: number[] = [];
    for (let cell = top; cell < pixels.length && pixels[cell] !== 0; cell += width) column.push(cell);
    return column;
  });
}
