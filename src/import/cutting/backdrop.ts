import { range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { commonest, sum, tally } from "../../base/statistics.ts";
import { alphaOf, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { type Box, boxOf } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { oklchOf } from "../../pixels/oklab.ts";
import { neighborsOf, type Region, regionsOf, rimOf, touchesRim } from "../../pixels/regions.ts";
import { unchequered } from "./chequers.ts";

/** A picture with its backdrop made transparent. */
export interface Cleared {
  readonly picture: Image;
  /** From the outermost in: margins and grid lines, and then the cells' own. */
  readonly colors: readonly Rgba[];
  /** Whether it was an editor's grey squares, which say nothing of the cells. */
  readonly isChequered?: boolean;
}

/** A row or a column of one colour, as a run of pixel indices. */
interface Line {
  readonly color: Rgba;
  readonly first: number;
  readonly step: number;
  readonly length: number;
  readonly isRow: boolean;
  readonly isWhole: boolean;
}

/** A picture with less transparency than this has a backdrop. */
const CLEAR_SHARE = 0.01;
/** Panels that hold less of what is drawn than this are only square parts of figures. */
const PANEL_SHARE = 0.3;
/** Along a flat backdrop's edge, at least this share of the pixels repeat the one before. */
const FLAT_SHARE = 0.6;
const MOST_COLORS = 12;
const SHORTEST_LINE = 16;
/** Figures may overlap a grid line this much. */
const LINE_SHARE = 0.9;

/**
 * Peels flat colours off a picture from the outside in, until only figures are left.
 * @param given the colours to take, if the user has named them.
 */
export function withoutBackdrop(file: string, original: Image, given?: readonly Rgba[]): Cleared {
  const flat = given?.length === 0 ? undefined : unchequered(original);
  const { picture, colors } = peeled(file, flat ?? original, given);
  if (!flat) return { picture, colors };
  // A figure's own grey may have been taken for a square's.
  const pixels = picture.pixels.map((color, at) => color && original.pixels[at]);
  return { picture: { ...picture, pixels }, colors, isChequered: true };
}

function peeled(file: string, original: Image, given?: readonly Rgba[]): Cleared {
  const picture = { ...original, pixels: original.pixels.slice() };
  if (given) {
    for (const color of given) clear(picture, color, [boxOf(picture)]);
    if (given.length === 0 || !isOpaque(picture)) return { picture, colors: given };
    throw new InputError({
      file,
      message: `its background is not ${given.map(rgbaToHex).join(" or ")}; remove the layout's \`background\``,
    });
  }
  const colors: Rgba[] = [];
  while (colors.length < MOST_COLORS) {
    const panels = panelsOf(picture);
    const color =
      rimColorOf(picture, panels) ??
      (isOpaque(picture) ? undefined : lineColorOf(picture)) ??
      (colors.length > 0 ? blockColorOf(picture) : undefined);
    if (color === undefined || colors.includes(color)) break;
    colors.push(color);
    clear(picture, color, [boxOf(picture), ...panels]);
  }
  if (isOpaque(picture) || colors.length === MOST_COLORS) {
    const message =
      "the picture has no transparency and no flat background colour, so the figure cannot be told from " +
      "its background; hide the background layer, or save it as a PNG with transparency";
    throw new InputError({ file, message });
  }
  return { picture, colors };
}

function isOpaque({ pixels }: Image): boolean {
  let allowed = pixels.length * CLEAR_SHARE;
  for (let index = 0; index < pixels.length && allowed >= 0; index++)
    if (alphaOf(pixels[index]) < 255) allowed--;
  return allowed >= 0;
}

function regionsWhere(picture: Image, test: (color: Rgba) => boolean): Region[] {
  const mask = new Uint8Array(picture.pixels.length);
  for (let index = 0; index < mask.length; index++) if (test(picture.pixels[index])) mask[index] = 1;
  return regionsOf(mask, picture, false);
}

/** The drawn regions that are rectangles, which no figure is. */
function panelsOf(picture: Image): Box[] {
  if (!picture.pixels.includes(0)) return [boxOf(picture)];
  const regions = regionsWhere(picture, (color) => color !== 0);
  const panels = regions.filter((region) => {
    const rim = Math.min(region.width, region.height) >= 8 ? edgesOf(region, picture).flat() : [];
    return rim.filter((at) => picture.pixels[at] !== 0).length > rim.length * 0.97;
  });
  const areaOf = (some: readonly Region[]): number => sum(some.map(({ indices }) => indices.length));
  return areaOf(panels) >= areaOf(regions) * PANEL_SHARE ? panels : [];
}

function rowOf({ x, width }: Box, y: number, picture: Image): number[] {
  return range(y * picture.width + x, y * picture.width + x + width - 1);
}

function columnOf({ y, height }: Box, x: number, picture: Image): number[] {
  return range(y, y + height - 1).map((row) => row * picture.width + x);
}

function edgesOf(box: Box, picture: Image): number[][] {
  return [
    ...[box.y, box.y + box.height - 1].map((y) => rowOf(box, y, picture)),
    ...[box.x, box.x + box.width - 1].map((x) => columnOf(box, x, picture)),
  ];
}

/** The rows and the columns of a box that are nearly all one opaque colour. */
function linesIn({ width, pixels }: Image, box: Box): Line[] {
  const lineAt = (first: number, step: number, length: number): Line[] => {
    const color = pixels[first + step * (length >> 1)];
    let misses = alphaOf(color) === 255 && length >= SHORTEST_LINE ? 0 : length;
    const most = length * (1 - LINE_SHARE);
    for (let at = 0; at < length && misses <= most; at++)
      misses += Number(pixels[first + at * step] !== color);
    return misses > most ? [] : [{ color, first, step, length, isRow: step === 1, isWhole: misses === 0 }];
  };
  return [
    ...range(box.y, box.y + box.height - 1).flatMap((y) => lineAt(y * width + box.x, 1, box.width)),
    ...range(box.x, box.x + box.width - 1).flatMap((x) => lineAt(box.y * width + x, width, box.height)),
  ];
}

function rimColorOf(picture: Image, panels: readonly Box[]): Rgba | undefined {
  const rims = panels
    .flatMap((panel) => edgesOf(panel, picture))
    .map((edge) => edge.map((at) => picture.pixels[at]));
  const flat = rims.flatMap((edge) => edge.filter((color, at) => color !== 0 && color === edge[at - 1]));
  return flat.length >= rims.flat().length * FLAT_SHARE ? commonest(flat) : undefined;
}

/** Where cells are chequered, or each character has a colour, the others are left as blocks along the edge. */
function blockColorOf(picture: Image): Rgba | undefined {
  const atEdge = [...tally(rimOf(picture).map((at) => picture.pixels[at]))];
  const isBlock = (region: Region, color: Rgba): boolean => {
    const rim = Math.min(region.width, region.height) >= SHORTEST_LINE ? edgesOf(region, picture).flat() : [];
    return rim.filter((at) => picture.pixels[at] === color).length > rim.length * 0.8;
  };
  return atEdge.find(
    ([color, count]) =>
      color !== 0 &&
      count >= SHORTEST_LINE &&
      regionsWhere(picture, (own) => own === color).some(
        (region) => touchesRim(region, picture) && isBlock(region, color),
      ),
  )?.[0];
}

/** Of lines between transparent cells. Those that run one way alone may be a tightly cropped figure's. */
function lineColorOf(picture: Image): Rgba | undefined {
  const lines = linesIn(picture, boxOf(picture));
  const color = commonest(lines.map((line) => line.color));
  const own = lines.filter((line) => line.color === color);
  const crosses = own.some(({ isRow }) => isRow) && own.some(({ isRow }) => !isRow);
  const isDivider = ({ isWhole, isRow }: Line): boolean =>
    isWhole && (isRow ? picture.height > 2 * picture.width : picture.width > 2 * picture.height);
  return crosses || (own.length > 1 && own.every(isDivider)) ? color : undefined;
}

function clear(picture: Image, color: Rgba, panels: readonly Box[]): void {
  const { pixels } = picture;
  if (!mayBeInFigure(color)) {
    for (let index = 0; index < pixels.length; index++) if (pixels[index] === color) pixels[index] = 0;
    return;
  }
  // Black lines may touch black outlines, so lines go by their shape, and only a fill is followed inward.
  const isLine = new Uint8Array(pixels.length);
  const lines = panels.flatMap((panel) => linesIn(picture, panel)).filter((line) => line.color === color);
  for (const { first, step, length } of lines)
    for (let at = 0; at < length; at++) isLine[first + at * step] = 1;
  let [beside, alike] = [0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (
      isLine[at] ||
      !(isLine[at - 1] || isLine[at + 1] || isLine[at - picture.width] || isLine[at + picture.width])
    )
      continue;
    beside++;
    alike += Number(pixels[at] === color);
  }
  for (let at = 0; at < pixels.length; at++) if (isLine[at] && pixels[at] === color) pixels[at] = 0;
  if (alike >= beside * 0.2) clearFill(picture, color);
}

/** White and black are also the colours of eyes and outlines. */
function mayBeInFigure(color: Rgba): boolean {
  const { lightness, chroma } = oklchOf(color);
  return chroma < 0.03 && (lightness > 0.9 || lightness < 0.25);
}

/** Clears what can be reached from outside, and then the gaps that arms and legs enclose. */
function clearFill(picture: Image, color: Rgba): void {
  const { pixels } = picture;
  const around = ({ indices }: Region): Set<Rgba> => {
    const colors = new Set<Rgba>();
    for (const at of indices) for (const next of neighborsOf(at, picture)) colors.add(pixels[next]);
    return colors;
  };
  const patches = regionsWhere(picture, (own) => own === color).map((patch) => ({
    ...patch,
    around: around(patch),
  }));
  const outer = new Set(patches.filter((patch) => touchesRim(patch, picture) || patch.around.has(0)));
  const edgeColors = new Set([...outer].flatMap((patch) => [...patch.around]));
  for (const { indices } of outer) for (const at of indices) pixels[at] = 0;

  const ringed = new Map(
    patches
      .filter((patch) => !outer.has(patch) && [...patch.around].every((each) => edgeColors.has(each)))
      .map((patch) => [patch.indices[0], patch]),
  );
  for (const figure of regionsWhere(picture, (own) => own !== 0)) {
    const own = [...figure.indices].flatMap((at) => ringed.get(at) ?? []);
    const gaps = own.filter(({ y, height }) => y + height / 2 > figure.y + figure.height * 0.45);
    // More than a little is the figure's own skin.
    if (sum(own.map(({ indices }) => indices.length)) > figure.indices.length * 0.12) continue;
    for (const { indices } of gaps) for (const at of indices) pixels[at] = 0;
  }
}
