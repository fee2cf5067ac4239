import { alphaOf, over, type Rgba } from "./color.ts";
import { type Box, boundsOf, clamp, ORIGIN, type Point, type Size } from "./geometry.ts";

export interface Image extends Size {
  /** Row-major `Rgba` values. */
  readonly pixels: Uint32Array;
}

/** A picture whose pixels are positions in a palette. */
export interface IndexedImage extends Size {
  readonly indices: Uint8Array | Uint16Array;
  readonly palette: Uint32Array;
}

/** Any row-major values, one for each pixel. */
export type Plane = Uint8Array | Int8Array | Int16Array | Uint32Array;

export function createImage(width: number, height: number, fill: Rgba = 0): Image {
  const pixels = new Uint32Array(width * height);
  // Memory that is never written to costs nothing, and most of a sheet is empty.
  return { width, height, pixels: fill === 0 ? pixels : pixels.fill(fill) };
}

/** Copies R, G, B, A bytes into an image, with every fully transparent pixel made 0. */
export function bytesToImage(width: number, height: number, bytes: Uint8Array): Image {
  const pixels = new Uint32Array(width * height);
  new Uint8Array(pixels.buffer).set(bytes);
  for (let index = 0; index < pixels.length; index++) {
    if (alphaOf(pixels[index]) === 0) pixels[index] = 0;
  }
  return { width, height, pixels };
}

export function indexedToImage({ width, height, indices, palette }: IndexedImage): Image {
  const pixels = new Uint32Array(width * height);
  for (let index = 0; index < pixels.length; index++) pixels[index] = palette[indices[index]];
  return { width, height, pixels };
}

/** The same picture over a palette of its own colours, or undefined if it has more than 256. */
export function imageToIndexed({ width, height, pixels }: Image): IndexedImage | undefined {
  const positions = new Map<Rgba, number>();
  const indices = new Uint8Array(pixels.length);
  let previous = -1;
  let position = 0;
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] !== previous) {
      previous = pixels[index];
      position = positions.get(previous) ?? positions.size;
      if (position > 255) return undefined;
      positions.set(previous, position);
    }
    indices[index] = position;
  }
  return { width, height, indices, palette: Uint32Array.from(positions.keys()) };
}

/** Transparent outside the picture. */
export function colorAt({ pixels, width, height }: Image, x: number, y: number): Rgba {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
}

/** A box of any row-major plane. Whatever of it lies outside the plane is 0. */
export function cropValues<P extends Plane>(plane: P, { width, height }: Size, box: Box): P {
  const cropped = new (plane.constructor as new (length: number) => P)(box.width * box.height);
  const left = Math.max(0, box.x);
  const right = Math.min(width, box.x + box.width);
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height) && left < right; y++) {
    cropped.set(plane.subarray(y * width + left, y * width + right), (y - box.y) * box.width + left - box.x);
  }
  return cropped;
}

export function cropImage(image: Image, box: Box): Image {
  return { width: box.width, height: box.height, pixels: cropValues(image.pixels, image, box) };
}

/** The smallest box around the pixels that are not transparent, if there are any. */
export function opaqueBounds(image: Image): Box | undefined {
  return boundsOf(image, (index) => image.pixels[index] !== 0);
}

/** Draws `source` onto `target`, enlarged by a whole number. Transparent pixels leave the target as it was. */
export function drawImage(target: Image, source: Image, at: Point, scale = 1): void {
  const right = Math.min(target.width, at.x + source.width * scale);
  const bottom = Math.min(target.height, at.y + source.height * scale);
  for (let y = Math.max(0, at.y); y < bottom; y++) {
    const sourceRow = Math.floor((y - at.y) / scale) * source.width;
    for (let x = Math.max(0, at.x); x < right; x++) {
      const color = source.pixels[sourceRow + Math.floor((x - at.x) / scale)];
      if (color === 0) continue;
      const index = y * target.width + x;
      const blends = alphaOf(color) < 255 && alphaOf(target.pixels[index]) === 255;
      target.pixels[index] = blends ? over(color, target.pixels[index]) : color;
    }
  }
}

export function enlarged(image: Image, scale: number): Image {
  if (scale === 1) return image;
  const larger = createImage(image.width * scale, image.height * scale);
  drawImage(larger, image, ORIGIN, scale);
  return larger;
}

export function fillBox(target: Image, box: Box, color: Rgba): void {
  const left = Math.max(0, box.x);
  const right = Math.min(target.width, box.x + box.width);
  for (let y = Math.max(0, box.y); y < Math.min(target.height, box.y + box.height); y++) {
    target.pixels.fill(color, y * target.width + left, y * target.width + Math.max(left, right));
  }
}

/** A copy of any row-major plane, mirrored left to right. */
export function flipPlane<P extends Plane>(plane: P, width: number): P {
  const flipped = plane.slice() as P;
  for (let start = 0; start < flipped.length; start += width)
    flipped.subarray(start, start + width).reverse();
  return flipped;
}

export function flipImage(image: Image): Image {
  return { ...image, pixels: flipPlane(image.pixels, image.width) };
}

/** The picture with its edge pixels repeated outward. */
export function extruded(image: Image, border: number): Image {
  if (border === 0) return image;
  const wider = createImage(image.width + 2 * border, image.height + 2 * border);
  const within = (position: number, size: number): number => clamp(position - border, 0, size - 1);
  for (let index = 0; index < wider.pixels.length; index++) {
    const y = within(Math.floor(index / wider.width), image.height);
    wider.pixels[index] = image.pixels[y * image.width + within(index % wider.width, image.width)];
  }
  return wider;
}

/** Where a plane holds a value, in order. */
export function positionsOf(plane: Uint8Array, value: number): number[] {
  const positions: number[] = [];
  for (let index = plane.indexOf(value); index >= 0; index = plane.indexOf(value, index + 1))
    positions.push(index);
  return positions;
}
