import { remembered } from "../../../../base/remembered.ts";
import { alphaOf, blueOf, greenOf, redOf, rgba } from "../../../../pixels/color.ts";
import { boundsOf, clamp } from "../../../../pixels/geometry.ts";
import { colorAt, cropImage, flipImage, type Image } from "../../../../pixels/image.ts";
import type { PlacedProp } from "../prop.ts";
import type { SceneSprite } from "../sprite.ts";
import { type Car, heightOf } from "../traffic.ts";
import { blur, createField, pictureOf } from "./field.ts";
import type { LightPatch } from "./light.ts";
import { HEADLIGHT } from "./moving.ts";
import { type Rgb, rgbOf, scaled } from "./rgb.ts";

/** Light that hangs in the air, and is added over whatever lies behind it. */
export interface Haze extends LightPatch {
  readonly color: Rgb;
}

const HALO = { margin: 12, near: 0.5, far: 1.1 };
const BLACK = rgba(0, 0, 0);
const CAR_BEAM = { length: 110, height: 84, strength: 0.22, lampHeight: 9 };
const LAMP_BEAM_STRENGTH = 0.26;

const halos = new WeakMap<SceneSprite, LightPatch | null>();
const lampBeams = new Map<number, Image>();
const carBeams = new Map<number, Image>();

/** A blur of a sprite's own glowing pixels, so that a halo has the shape of its neon. */
export function haloOf(sprite: SceneSprite, x: number, y: number, strength: number): Haze | undefined {
  const halo = remembered(halos, sprite, () => trimmedHalo(sprite));
  return halo ? { ...halo, x: x + halo.x, y: y + halo.y, color: scaled([1, 1, 1], strength) } : undefined;
}

/** From the sprite's origin, and no larger than what can be seen of it: every pixel of a quad costs. */
function trimmedHalo({ emissive, origin }: SceneSprite): LightPatch | null {
  if (!emissive.pixels.some(Boolean)) return null;
  const image = spreadGlow(emissive, HALO.margin);
  const box = boundsOf(image, (index) => image.pixels[index] !== BLACK);
  if (!box) return null;
  return {
    image: cropImage(image, box),
    x: box.x - HALO.margin - origin.x,
    y: box.y - HALO.margin - origin.y,
  };
}

/** The cone under a lamp whose light has `beam`. */
export function lampBeam(prop: PlacedProp): Haze | undefined {
  const { beam, color = prop.entry.glow, height = prop.entry.h, offset = [0, 0] } = prop.placed.light ?? {};
  if (!beam || !color || !prop.isOn) return undefined;
  const image = remembered(lampBeams, height, () =>
    pictureOf(
      createField({ width: 2 * height, height: height + 10 }, (x, y) => {
        const across = Math.abs(x + 0.5 - height) / (3 + y * 0.55);
        return clamp((1 - across) * 2.5, 0, 1) * (1 - y / (height + 10)) ** 1.1;
      }),
    ),
  );
  const { x, y } = prop.pointAt([offset[0], height]);
  return { image, x: x - height, y, color: rgbOf(color, LAMP_BEAM_STRENGTH) };
}

/** The shaft from a car's nose down to the pool that it lights. */
export function carBeam(car: Car, time: number): Haze {
  const { length, height } = CAR_BEAM;
  const image = remembered(carBeams, car.direction, () => {
    const field = createField({ width: length, height }, (x, y) => {
      const across = Math.abs(y - 3 - x * 0.62) / (2.5 + x * 0.42);
      return clamp((1 - across) * 2, 0, 1) * (1 - x / length) ** 1.3 * Math.min(1, (height - y) / 24);
    });
    return car.direction > 0 ? pictureOf(field) : flipImage(pictureOf(field));
  });
  const nose = Math.round(car.x) + car.direction * ((car.entry.w >> 1) - 3);
  const y = car.y - heightOf(car, time) - CAR_BEAM.lampHeight - 3;
  return {
    image,
    x: car.direction > 0 ? nose : nose - length,
    y,
    color: scaled(HEADLIGHT.color, CAR_BEAM.strength),
  };
}

/** The halo of an emissive picture, with a margin on every side for it to spread into. */
export function spreadGlow(emissive: Image, margin: number): Image {
  const size = { width: emissive.width + 2 * margin, height: emissive.height + 2 * margin };
  const pixelAt = (x: number, y: number): number => colorAt(emissive, x - margin, y - margin);
  const [red, green, blue] = [redOf, greenOf, blueOf].map((channel) => {
    // Squared, so that a pale tube gives a halo of a deep colour.
    const near = createField(
      size,
      (x, y) => (channel(pixelAt(x, y)) / 255) ** 2 * (alphaOf(pixelAt(x, y)) / 255),
    );
    blur(near, 1);
    blur(near, 1);
    const far = { ...near, values: near.values.slice() };
    blur(far, 5);
    blur(far, 5);
    return createField(size, (x, y) => {
      const index = y * size.width + x;
      // Less over the glowing pixels themselves, whose drawing would be washed out.
      const cover = 1 - (0.7 * alphaOf(pixelAt(x, y))) / 255;
      return (near.values[index] * HALO.near + far.values[index] * HALO.far) * cover;
    });
  });
  return pictureOf(red, green, blue);
}
