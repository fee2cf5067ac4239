import { medianColor, type Rgba, rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { opaqueBounds } from "../../pixels/image.ts";
import { neighborsOf, outlineOf, regionsOf } from "../../pixels/regions.ts";
import { channelGap, lumaOf, mixtureOf } from "./measures.ts";

const BLACK = rgba(0, 0, 0);
/** A shadow lies within this bottom share of a figure. */
const GROUND_SHARE = 0.16;
const SAME_COLOR = 26;

/** Clears the shadow that a figure stands on, and says whether there was one. `backdrop` may be 0. */
export function removeGroundShadow(figure: Image, backdrop: Rgba): boolean {
  const box = opaqueBounds(figure);
  if (!box || box.height < 12) return false;
  const height = Math.max(3, Math.round(box.height * GROUND_SHARE));
  const ground = { ...box, y: box.y + box.height - height, height };
  const above = outlineOf(figure).filter((cell) => cell < ground.y * figure.width);
  const ink = medianColor(above.map((cell) => figure.pixels[cell]));
  const shaded = backdrop === 0 ? [] : shadedBackdrop(figure, ground, backdrop, ink);
  const shadow = shaded.length > 0 ? shaded : flatPool(figure, ground, backdrop, ink);
  for (const cell of shadow) figure.pixels[cell] = 0;
  return shadow.length > 0;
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
  return reachesFloor && columns.size >= Math.max(4, ground.width / 6) ? cells : [];
}

/** A pool or bar of one colour, of any kind, that spreads well beyond the feet on both sides. */
function flatPool(figure: Image, ground: Box, backdrop: Rgba, ink: Rgba): number[] {
  const { width, pixels } = figure;
  // The backdrop between the legs is still there, shut in by the pool.
  const open = pixels.map((color) => (channelGap(color, backdrop) <= SAME_COLOR ? 0 : color));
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
