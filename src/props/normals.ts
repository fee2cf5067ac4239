import { blueOf, greenOf, redOf } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { colorAt } from "../pixels/image.ts";
import { normalColor, packNormal } from "../pixels/normal.ts";

/** In pixels: how wide a standing prop's rounded edge is, and how steeply it and the surface's own marks slope. */
const BEVEL = 3;
const BEVEL_SLOPE = 0.8;
const RELIEF = 0.5;

/** A normal map guessed from a drawing: dark lines are grooves, and a standing thing's edges turn away. */
export function guessNormals(image: Image, stands: boolean): Image {
  const { width, height, pixels } = image;
  const slope = (x: number, y: number, dx: number, dy: number): number => {
    const brightness = (step: number): number => {
      const color = colorAt(image, x + dx * step, y + dy * step) || colorAt(image, x, y);
      return (redOf(color) + greenOf(color) + blueOf(color)) / 765;
    };
    const nearness = (sign: number): number => {
      let steps = 0;
      while (steps < BEVEL && colorAt(image, x + dx * sign * (steps + 1), y + dy * sign * (steps + 1)) !== 0)
        steps++;
      return 1 - steps / BEVEL;
    };
    return (
      (brightness(-1) - brightness(1)) * RELIEF + (stands ? (nearness(1) - nearness(-1)) * BEVEL_SLOPE : 0)
    );
  };
  const normals = pixels.map((color, index) => {
    const x = index % width;
    const y = Math.floor(index / width);
    return color === 0 ? 0 : normalColor(packNormal(slope(x, y, 1, 0), slope(x, y, 0, -1)));
  });
  return { width, height, pixels: normals };
}
