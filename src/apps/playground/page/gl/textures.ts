import { BufferImageSource, RenderTarget, TextureSource } from "pixi.js";
import type { Point, Size } from "../../../../pixels/geometry.ts";
import { createImage, type Image } from "../../../../pixels/image.ts";

/** Once an atlas is this full it starts afresh, between frames, with only what is then on screen. */
const CROWDED = 0.8;
/** Shadows sample a little past a sprite's edge, and must find nothing there. */
const GUTTER = 2;

/** A picture on the GPU, with its bytes exactly as they are: alpha is often data here, not coverage. */
export class Texture {
  readonly source: BufferImageSource;
  private image: Image;

  constructor(image = createImage(1, 1), scaleMode: "nearest" | "linear" = "nearest") {
    this.image = image;
    this.source = new BufferImageSource({
      resource: new Uint8Array(image.pixels.buffer),
      width: image.width,
      height: image.height,
      format: "rgba8unorm",
      alphaMode: "no-premultiply-alpha",
      scaleMode,
    });
  }

  show(image: Image): void {
    if (image === this.image) return;
    this.image = image;
    this.source.resource = new Uint8Array(image.pixels.buffer);
    this.source.resize(image.width, image.height);
    this.source.update();
  }
}

/** A buffer to draw into, and then to read from. */
export class Framebuffer {
  readonly source = new TextureSource({ width: 1, height: 1, format: "rgba8unorm", scaleMode: "nearest" });
  readonly target = new RenderTarget({ colorTextures: [this.source] });

  resize({ width, height }: Size): void {
    this.source.resize(width, height);
  }
}

/**
 * Holds pictures from the moment that they are first drawn. A character's sheets run to tens of megabytes,
 * and few of its frames are ever shown; packed like this, a whole crowd is also a single draw call.
 */
export class TextureAtlas {
  readonly sources: readonly BufferImageSource[];
  private readonly size: Size;
  private readonly layers: readonly Image[];
  private readonly places = new Map<Image, Point>();
  private shelves: { y: number; height: number; used: number }[] = [];
  private bottom = GUTTER;
  private changed?: { top: number; bottom: number };

  /** @param scaleModes one for each layer. */
  constructor(size: Size, scaleModes: readonly ("nearest" | "linear")[]) {
    this.size = size;
    this.layers = scaleModes.map(() => createImage(size.width, size.height));
    this.sources = this.layers.map((layer, index) => new Texture(layer, scaleModes[index]).source);
  }

  beginFrame(): void {
    if (this.bottom > this.size.height * CROWDED) this.clear();
  }

  clear(): void {
    for (const { pixels } of this.layers) pixels.fill(0);
    this.changed = { top: 0, bottom: this.bottom };
    this.places.clear();
    this.shelves = [];
    this.bottom = GUTTER;
  }

  /** Where a picture is, given with one of the same size for each further layer. Nowhere, if there is no room. */
  place(...images: readonly Image[]): Point | undefined {
    const known = this.places.get(images[0]);
    if (known) return known;
    const { width, height } = images[0];
    const at = this.reserve(width + GUTTER, height + GUTTER);
    if (!at) return undefined;

    for (const [layer, { pixels }] of images.entries()) {
      for (let y = 0; y < height; y++)
        this.layers[layer].pixels.set(
          pixels.subarray(y * width, (y + 1) * width),
          (at.y + y) * this.size.width + at.x,
        );
    }
    const { top, bottom } = this.changed ?? { top: at.y, bottom: 0 };
    this.changed = { top: Math.min(top, at.y), bottom: Math.max(bottom, at.y + height) };
    this.places.set(images[0], at);
    return at;
  }

  upload(): void {
    if (!this.changed) return;
    const { top, bottom } = this.changed;
    for (const source of this.sources) source.update(top * this.size.width, bottom * this.size.width);
    this.changed = undefined;
  }

  private reserve(width: number, height: number): Point | undefined {
    const shelfHeight = Math.ceil(height / 16) * 16;
    let shelf = this.shelves.find(
      (other) => other.height === shelfHeight && other.used + width <= this.size.width,
    );
    if (!shelf) {
      if (this.bottom + shelfHeight > this.size.height || GUTTER + width > this.size.width) return undefined;
      shelf = { y: this.bottom, height: shelfHeight, used: GUTTER };
      this.shelves.push(shelf);
      this.bottom += shelfHeight;
    }
    shelf.used += width;
    return { x: shelf.used - width, y: shelf.y };
  }
}
