import { Random } from "../../../../base/random.ts";
import { hexToRgba, type Rgba, rgba, withAlpha } from "../../../../pixels/color.ts";
import type { Box } from "../../../../pixels/geometry.ts";
import { createImage, drawImage, fillBox, type Image } from "../../../../pixels/image.ts";
import type { Scene } from "../../../../props/scene-model.ts";
import { smoothNoise } from "./noise.ts";

type Palette = NonNullable<Scene["skyline"]>;

/**
 * The city is three bands of towers, nearest first, and then one of clouds, each repeating sideways.
 * The width is a power of two and the height a multiple of 128, so that a shader can wrap them with a mask.
 * An opaque pixel is a wall, whose red says how much sky it catches. Any other is a light, as strong as its alpha.
 */
export const SKYLINE = { width: 1024, bandHeight: 384, horizon: 112, towerBands: 3 };

interface Band {
  readonly widths: readonly [number, number];
  /** Pixels above the horizon. */
  readonly heights: readonly [number, number];
  readonly gaps: readonly [number, number];
  readonly window: { readonly width: number; readonly height: number; readonly pitch: number };
  readonly signChance: number;
}

const BANDS: readonly Band[] = [
  {
    widths: [30, 52],
    heights: [14, 58],
    gaps: [24, 80],
    window: { width: 2, height: 2, pitch: 5 },
    signChance: 0.8,
  },
  {
    widths: [16, 32],
    heights: [6, 50],
    gaps: [4, 30],
    window: { width: 2, height: 1, pitch: 3 },
    signChance: 0.6,
  },
  {
    widths: [8, 20],
    heights: [6, 36],
    gaps: [-3, 5],
    window: { width: 1, height: 1, pitch: 3 },
    signChance: 0,
  },
];
const WALL = { shaded: rgba(0, 0, 0), front: rgba(50, 0, 0), pane: rgba(100, 0, 0), edge: rgba(255, 0, 0) };
const BEACON = rgba(255, 48, 64, 254);

export function paintSkyline(palette: Palette | undefined, seed: number): Image {
  const { width, bandHeight } = SKYLINE;
  const image = createImage(width, bandHeight * (BANDS.length + 1));
  if (palette) {
    for (const [index, band] of BANDS.entries())
      image.pixels.set(
        paintBand(band, palette, new Random(seed * 8 + index)).pixels,
        index * bandHeight * width,
      );
  }
  drawImage(image, paintClouds(seed), { x: 0, y: BANDS.length * bandHeight });
  return image;
}

function paintBand(band: Band, palette: Palette, random: Random): Image {
  const image = createImage(SKYLINE.width, SKYLINE.bandHeight);
  const whole = (range: readonly [number, number]): number => Math.round(random.between(...range));
  for (let x = 0; x < image.width - band.widths[0]; x += whole(band.gaps)) {
    const width = Math.min(whole(band.widths), image.width - x);
    const y = SKYLINE.horizon - whole(band.heights);
    const tower = { x, y, width, height: image.height - y };
    paintCrown(image, tower, random);
    paintBlock(image, tower);
    paintWindows(image, tower, band, palette, random);
    for (let top = y + 6; top < image.height - 40; top += whole([60, 110])) {
      if (random.chance(band.signChance)) paintSign(image, { ...tower, y: top }, palette, random);
    }
    x += width;
  }
  return image;
}

/** Lit from the left, like everything else. */
function paintBlock(image: Image, box: Box): void {
  const side = Math.round(box.width * 0.25);
  fillBox(image, box, WALL.front);
  fillBox(image, { ...box, x: box.x + box.width - side, width: side }, WALL.shaded);
  fillBox(image, { ...box, width: 1 }, WALL.edge);
  fillBox(image, { ...box, width: box.width - side, height: 1 }, WALL.edge);
}

/** Storeys that step inward, and perhaps a mast. */
function paintCrown(image: Image, tower: Box, random: Random): void {
  let { x, y, width } = tower;
  for (let steps = random.below(3); steps > 0 && width > 7; steps--) {
    const narrower = Math.round(width * random.between(0.45, 0.75));
    const height = 2 + random.below(7);
    x += random.below(width - narrower);
    y -= height;
    width = narrower;
    paintBlock(image, { x, y, width, height });
  }
  if (!random.chance(0.5)) return;
  const height = 5 + random.below(11);
  const mast = { x: x + 1 + random.below(width - 2), y: y - height, width: 1, height };
  fillBox(image, mast, WALL.front);
  fillBox(image, { ...mast, height: 1 }, BEACON);
}

/** Offices are lit in runs along a floor, and some floors are dark. */
function paintWindows(image: Image, tower: Box, { window }: Band, palette: Palette, random: Random): void {
  const color = pickColor(palette.windows, random);
  const busy = random.between(0.55, 0.95);
  const across = window.width + 1 + random.below(2);
  for (let y = tower.y + 3; y < image.height; y += window.pitch) {
    const isOccupied = random.chance(busy);
    let isLit = false;
    for (let x = tower.x + 3; x + window.width < tower.x + tower.width - 1; x += across) {
      isLit = isOccupied && random.chance(isLit ? 0.7 : 0.35);
      const lit = withAlpha(
        random.chance(0.9) ? color : pickColor(palette.windows, random),
        70 + random.below(170),
      );
      if (isLit || window.height > 1) fillBox(image, { x, y, ...window }, isLit ? lit : WALL.pane);
    }
  }
}

/** A column of made-up letters down a tower's front, or a strip of neon across it. */
function paintSign(image: Image, tower: Box, palette: Palette, random: Random): void {
  const color = pickColor(palette.signs, random);
  const bright = withAlpha(color, 254);
  const dim = withAlpha(color, 70);
  if (random.chance(0.3)) {
    fillBox(image, { x: tower.x, y: tower.y - 4, width: tower.width, height: 3 }, dim);
    fillBox(image, { x: tower.x, y: tower.y - 3, width: tower.width, height: 1 }, bright);
    return;
  }
  const side = tower.width > 32 ? 5 : 3;
  const letters = 3 + random.below(2);
  const x = tower.x + 3 + random.below(tower.width - side - 8);
  fillBox(image, { x, y: tower.y, width: side + 4, height: letters * (side + 2) + 2 }, dim);
  for (let letter = 0; letter < letters; letter++) {
    const y = tower.y + 2 + letter * (side + 2);
    for (let stroke = 0; stroke < side - 1; stroke++) {
      const at = 2 * random.below((side + 1) / 2);
      const box =
        stroke % 2 === 0
          ? { x: x + 2, y: y + at, width: side, height: 1 }
          : { x: x + 2 + at, y, width: 1, height: side };
      fillBox(image, box, bright);
    }
  }
}

/** Long flat banks, whose undersides catch the glow of the horizon. */
function paintClouds(seed: number): Image {
  const image = createImage(SKYLINE.width, SKYLINE.horizon);
  const isCloud = (x: number, y: number): boolean => {
    const broad = smoothNoise(seed, x / 64, y / 12, SKYLINE.width / 64);
    const fine = smoothNoise(seed + 1, x / 16, y / 4, SKYLINE.width / 16);
    return broad * 0.74 + fine * 0.26 > 0.6 + Math.abs(y / image.height - 0.5) ** 4 * 6;
  };
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (isCloud(x, y)) {
        const inside = isCloud(x, y + 4) ? WALL.shaded : WALL.pane;
        image.pixels[y * image.width + x] = isCloud(x, y + 1) ? inside : WALL.edge;
      }
    }
  }
  return image;
}

function pickColor(colors: readonly string[], random: Random): Rgba {
  return hexToRgba(colors[random.below(colors.length)]);
}
