import sharp from "sharp";
import { alphaOf, blueOf, greenOf, hexToRgba, type Rgba, redOf } from "../../src/pixels/color.ts";
import { boundsOf } from "../../src/pixels/geometry.ts";
import { bytesToImage, createImage, cropImage, drawImage, type Image } from "../../src/pixels/image.ts";

export interface DegradeOptions {
  /** Picture pixels to one of the figures', on average. */
  readonly pitch: number;
  readonly seed: number;
  /** Default: a row. */
  readonly layout?: "row" | "column" | "grid";
  /** Default: magenta. */
  readonly background?: Rgba;
}

export const MAGENTA = hexToRgba("#ff00ff");
export const GREY = hexToRgba("#c8c4be");

const GAP = 6;
/** How far one cell's size may stray, and how far a run of cells may, as shares of the pitch. */
const JITTER = 0.06;
const DRIFT = 0.09;
/** In pitches. */
const BLUR = 0.1;
const NOISE = 4;
const JPEG_QUALITY = 88;
const SAME_COLOR = 45;

/** A JPEG of the figures as an image generator might draw them: on a drifting grid, blurred and noisy. */
export async function degrade(figures: Image[], options: DegradeOptions): Promise<Uint8Array> {
  const { pitch, seed, layout = "row", background = MAGENTA } = options;
  const random = seededRandom(seed);
  const sheet = arrange(figures, layout, background);
  const columns = driftingCells(sheet.width, pitch, random);
  const large = resample(sheet, columns, driftingCells(sheet.height, pitch, random));
  const raw = { width: large.width, height: large.height, channels: 4 } as const;
  const blurred = await sharp(new Uint8Array(large.pixels.buffer), { raw })
    .removeAlpha()
    .blur({ sigma: Math.max(0.5, BLUR * pitch), precision: "float", minAmplitude: 0.01 })
    .raw()
    .toBuffer();
  const noisy = new Uint8ClampedArray(blurred.length);
  for (let index = 0; index < noisy.length; index++) {
    noisy[index] = blurred[index] + (random() + random() + random() - 1.5) * 2 * NOISE;
  }
  return sharp(noisy, { raw: { ...raw, channels: 3 } })
    .jpeg({ quality: JPEG_QUALITY })
    .toBuffer();
}

export async function decode(bytes: Uint8Array): Promise<Image> {
  const { data, info } = await sharp(bytes).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return bytesToImage(info.width, info.height, data);
}

/** The figures on one picture at their own size, each cropped and standing on the floor of its place. */
export function arrange(figures: Image[], layout: DegradeOptions["layout"], background: Rgba): Image {
  const cropped = figures.map(trimmed);
  const perRow = { row: figures.length, column: 1, grid: Math.ceil(Math.sqrt(figures.length)) };
  const columns = perRow[layout ?? "row"];
  const width = Math.max(...cropped.map((figure) => figure.width)) + GAP;
  const height = Math.max(...cropped.map((figure) => figure.height)) + GAP;
  const rows = Math.ceil(figures.length / columns);
  const sheet = createImage(columns * width + GAP, rows * height + GAP, background);
  cropped.forEach((figure, index) => {
    const x = (index % columns) * width + Math.floor((width + GAP - figure.width) / 2);
    const y = (Math.floor(index / columns) + 1) * height - figure.height;
    drawImage(sheet, figure, { x, y });
  });
  return sheet;
}

/** An enlargement by any factor, with hard edges. */
export function enlarge(image: Image, factor: number): Image {
  const cells = (count: number): number[] =>
    Array.from({ length: Math.round(count * factor) }, (_, at) =>
      Math.min(count - 1, Math.floor((at + 0.5) / factor)),
    );
  return resample(image, cells(image.width), cells(image.height));
}

export function trimmed(image: Image): Image {
  const box = boundsOf(image, (index) => image.pixels[index] !== 0);
  return box ? cropImage(image, box) : image;
}

/** The mean over figures of: 0 unless the size is exact, else the share of drawn pixels that came back. */
export function recovery(originals: Image[], snapped: Image[]): number {
  if (originals.length !== snapped.length) return 0;
  const shares = originals.map(trimmed).map((original, figure) => {
    const { width, height, pixels } = snapped[figure];
    if (width !== original.width || height !== original.height) return 0;
    const drawn = original.pixels.filter((color, index) => color !== 0 || pixels[index] !== 0);
    const right = original.pixels.filter((color, index) => isRecovered(color, pixels[index]));
    return right.length / drawn.length;
  });
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

/** Numbers from 0 to 1. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

function isRecovered(original: Rgba, found: Rgba): boolean {
  if (alphaOf(original) === 0 || alphaOf(found) === 0) return false;
  const redness = (redOf(original) + redOf(found)) / 512;
  const squared =
    (2 + redness) * (redOf(original) - redOf(found)) ** 2 +
    4 * (greenOf(original) - greenOf(found)) ** 2 +
    (3 - redness) * (blueOf(original) - blueOf(found)) ** 2;
  return squared <= SAME_COLOR ** 2;
}

/** For each pixel along one side of the enlargement, the cell that it shows. */
function driftingCells(count: number, pitch: number, random: () => number): number[] {
  const cells: number[] = [];
  const phase = random() * 2 * Math.PI;
  const period = 30 + random() * 40;
  let end = random();
  for (let cell = 0; cell < count; cell++) {
    const drift = DRIFT * Math.sin(phase + (2 * Math.PI * cell) / period);
    end += pitch * (1 + drift + JITTER * (2 * random() - 1));
    while (cells.length + 0.5 < end) cells.push(cell);
  }
  return cells;
}

function resample(image: Image, columns: number[], rows: number[]): Image {
  const result = createImage(columns.length, rows.length);
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < columns.length; x++) {
      result.pixels[y * columns.length + x] = image.pixels[rows[y] * image.width + columns[x]];
    }
  }
  return result;
}

/** The frames that a mockup of a Liberated Pixel Cup sheet shows: down, side, up and side_l. */
export function lpcStandingFrames(sheet: Image): Image[] {
  return [10, 11, 8, 9].map((row) => cropImage(sheet, { x: 0, y: row * 64, width: 64, height: 64 }));
}
