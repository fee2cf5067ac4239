import { bestOf, range } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { commonest, mean, median, quantile, sum, tally } from "../../base/statistics.ts";
import { alphaOf, type Rgba } from "../../pixels/color.ts";
import { clamp, NEIGHBOR_STEPS, sidesOf } from "../../pixels/geometry.ts";
import { colorAt, cropImage, type Image, opaqueBounds } from "../../pixels/image.ts";
import { lightnessOf, perceivedDistance } from "../../pixels/oklab.ts";

/** Where some of a head's pixels lie. Offsets run from -1, at the head's left edge, to 1. */
interface Patch {
  readonly area: number;
  readonly offset: number;
  /** Two eyes are spread more than one. */
  readonly spread: number;
}

/** What one frame shows of the way that it faces. */
export interface FacingSigns {
  /** Eyes, and other small things that stand out. */
  readonly marks: Patch;
  /** The colours that some views of the head have and others lack, as a face under hair. */
  readonly face: Patch;
  /** How much darker the right of the head is than the left. */
  readonly shading: number;
  /** The side of the lowest pixels, which are the nearest foot. */
  readonly footOffset: number;
  /** The side of the head that has more drawn on it, such as an ear and a cheek. */
  readonly detailOffset: number;
  /** How far each band of the figure, from the top down, lies to the right of the head, in pixels. */
  readonly bands: readonly number[];
  /** Of the shoulders and arms, in pixels. */
  readonly breadth: number;
}

/** What the frames have in common. */
interface Common {
  readonly headHeight: number;
  readonly faceColors: ReadonlySet<Rgba>;
  contrastOf(color: Rgba): number;
}

/** The neck is looked for between these shares of the figure's height. */
const NECK_RANGE = [0.2, 0.68] as const;
/** A colour that fills this share of the figures' insides is skin or cloth, and no mark. */
const FILL_SHARE = 0.03;
const MOST_FILLS = 16;
const BANDS = 8;
const MOST_SAMPLED = 200;
/** From no mark to a full one, as a distance in Oklab from the nearest fill. */
const CONTRAST = [0.08, 0.25] as const;

/** Undefined for an empty frame. */
export function signsOf(cells: readonly Image[]): (FacingSigns | undefined)[] {
  const figures = cells.map(figureIn);
  const sample = evenSample(
    figures.filter((figure) => figure !== undefined),
    MOST_SAMPLED,
  );
  const headHeight = neckOf(sample);
  const common = {
    headHeight,
    faceColors: faceColorsOf(sample, headHeight),
    contrastOf: contrastAmong(sample),
  };
  return figures.map((figure) => figure && readSigns(figure, common));
}

function evenSample<T>(values: readonly T[], most: number): T[] {
  // The golden ratio keeps the sample out of step with any row's length.
  return values.length <= most
    ? [...values]
    : range(1, most).map((at) => values[Math.floor(((at * 0.618034) % 1) * values.length)]);
}

/** The opaque pixels, cropped. Translucent ones are shadows and glows. */
function figureIn(cell: Image): Image | undefined {
  const opaque = { ...cell, pixels: cell.pixels.map((color) => (alphaOf(color) === 255 ? color : 0)) };
  const bounds = opaqueBounds(opaque);
  return bounds && cropImage(opaque, bounds);
}

function countInRow({ width, pixels }: Image, y: number): number {
  return pixels.subarray(y * width, (y + 1) * width).reduce((count, color) => count + Number(color !== 0), 0);
}

/** The row, from the top, at which the usual figure is pinched in most. */
function neckOf(figures: readonly Image[]): number {
  const height = median(figures.map((figure) => figure.height));
  const widths = range(0, height - 1).map((y) => median(figures.map((figure) => countInRow(figure, y))));
  const rows = range(Math.round(NECK_RANGE[0] * height), Math.round(NECK_RANGE[1] * height) - 1);
  const pinch = (y: number): number =>
    Math.min(Math.max(...widths.slice(0, y + 1)), Math.max(...widths.slice(y)) + 1) - widths[y];
  const neck = bestOf(rows, pinch);
  return rows.length > 0 && pinch(neck) > 1 ? neck + 1 : Math.ceil(height * 0.55);
}

/** Whether a pixel is drawn, and so are the four beside it. */
function isInterior(figure: Image, x: number, y: number): boolean {
  return colorAt(figure, x, y) !== 0 && sidesOf(x, y).every((side) => colorAt(figure, side.x, side.y) !== 0);
}

/** How much each colour stands out, from 0 to 1. The outline's colour does, since eyes are drawn in it. */
function contrastAmong(figures: readonly Image[]): (color: Rgba) => number {
  const inner: Rgba[] = [];
  const outer: Rgba[] = [];
  for (const figure of figures) {
    for (const [index, color] of figure.pixels.entries()) {
      if (color === 0) continue;
      (isInterior(figure, index % figure.width, Math.floor(index / figure.width)) ? inner : outer).push(
        color,
      );
    }
  }
  const edge = commonest(outer);
  const common = [...tally(inner)].slice(0, MOST_FILLS);
  const fills = common.flatMap(([color, count], rank) =>
    (count > inner.length * FILL_SHARE && color !== edge) || (rank === 0 && count > inner.length / 2)
      ? color
      : [],
  );
  const known = new Map<Rgba, number>();
  return (color) =>
    remembered(known, color, () => {
      const distance = Math.min(...fills.map((fill) => perceivedDistance(color, fill)));
      return clamp((distance - CONTRAST[0]) / (CONTRAST[1] - CONTRAST[0]), 0, 1);
    });
}

function faceColorsOf(figures: readonly Image[], headHeight: number): Set<Rgba> {
  const heads = figures.map(({ width, pixels }) =>
    tally(pixels.subarray(width * Math.floor(headHeight * 0.3), width * (headHeight - 1))),
  );
  const common = [...tally(heads.flatMap((head) => [...head.keys()]))].filter(
    ([, count]) => count > heads.length / 2,
  );
  const isOnFace = (color: Rgba): boolean => {
    const counts = heads.map((head) => head.get(color) ?? 0);
    return quantile(counts, 0.12) < 0.2 * median(counts);
  };
  return new Set(common.map(([color]) => color).filter(isOnFace));
}

/** The widest unbroken run across the head, which leaves out a raised arm or a tail. */
function skullOf(figure: Image, headHeight: number): { left: number; width: number } {
  let widest = { left: 0, width: 0 };
  for (let y = 0; y < headHeight * 0.7; y++) {
    for (let x = 0, width = 0; x < figure.width; x++) {
      width = colorAt(figure, x, y) ? width + 1 : 0;
      if (width > widest.width) widest = { left: x - width + 1, width };
    }
  }
  return widest;
}

function readSigns(figure: Image, { headHeight, faceColors, contrastOf }: Common): FacingSigns {
  const { left, width } = skullOf(figure, headHeight);
  const offsetOf = (x: number): number => (2 * (x - left) + 1 - width) / width;
  const oppositeOf = (x: number): number => 2 * left + width - 1 - x;
  const head = range(0, headHeight - 1).flatMap((y) => range(left, left + width - 1).map((x) => ({ x, y })));
  const front = head.filter(({ x, y }) => y >= Math.floor(headHeight * 0.3) && isInterior(figure, x, y));
  const patchOf = (weigh: (x: number, y: number) => number): Patch => {
    const weights = front.map(({ x, y }) => weigh(x, y));
    const area = sum(weights);
    const meanOf = (value: (offset: number) => number): number =>
      sum(front.map(({ x }, at) => weights[at] * value(offsetOf(x)))) / (area || 1);
    const offset = meanOf((own) => own);
    return { area, offset, spread: meanOf((own) => Math.abs(own - offset)) };
  };

  const shades = front.flatMap(({ x, y }) =>
    offsetOf(x) > 0 && isInterior(figure, oppositeOf(x), y)
      ? lightnessOf(colorAt(figure, oppositeOf(x), y)) - lightnessOf(colorAt(figure, x, y))
      : [],
  );
  const changes = front.filter(
    ({ x, y }) => isInterior(figure, x + 1, y) && colorAt(figure, x, y) !== colorAt(figure, x + 1, y),
  );
  const bands = range(0, BANDS - 1).map(() => [] as number[]);
  for (const [index, color] of figure.pixels.entries()) {
    if (color)
      bands[Math.floor((BANDS * Math.floor(index / figure.width)) / figure.height)].push(
        (offsetOf(index % figure.width) * width) / 2,
      );
  }
  const sole = range(0, figure.width - 1).filter((x) => colorAt(figure, x, figure.height - 1));
  const chest = range(headHeight, headHeight + Math.floor((figure.height - headHeight) / 2));
  return {
    marks: patchOf((x, y) => markAt(figure, x, y, width, contrastOf)),
    face: patchOf((x, y) => Number(faceColors.has(colorAt(figure, x, y)))),
    shading: mean(shades),
    footOffset: mean(sole.map(offsetOf)),
    detailOffset: sum(changes.map(({ x }) => offsetOf(x + 0.5))) / headHeight,
    bands: bands.map(mean),
    breadth: mean(chest.map((y) => countInRow(figure, y))),
  };
}

/** A line that runs on across the head is a chin or a fringe, and one that hugs the edge is a thick outline. */
function markAt(
  figure: Image,
  x: number,
  y: number,
  headWidth: number,
  contrastOf: (color: Rgba) => number,
): number {
  const color = colorAt(figure, x, y);
  const strength = contrastOf(color);
  if (strength === 0) return 0;
  let [first, last] = [x, x];
  while (colorAt(figure, first - 1, y) === color) first--;
  while (colorAt(figure, last + 1, y) === color) last++;
  const isLine = last - first + 1 > Math.max(2, headWidth * 0.25);
  const isEdge = !isInterior(figure, first, y) || !isInterior(figure, last, y);
  if (isLine || isEdge) return 0;
  const joinsOutline = NEIGHBOR_STEPS.some(
    (step) =>
      colorAt(figure, x + step.x, y + step.y) === color && !isInterior(figure, x + step.x, y + step.y),
  );
  return joinsOutline ? strength / 3 : strength;
}
