import { rgba } from "../../../../pixels/color.ts";
import { clamp, type Size } from "../../../../pixels/geometry.ts";
import type { Image } from "../../../../pixels/image.ts";

/** A number for each pixel. */
export interface ScalarField extends Size {
  readonly values: Float32Array;
}

export function createField(
  { width, height }: Size,
  valueAt?: (x: number, y: number) => number,
): ScalarField {
  const values = new Float32Array(width * height);
  if (valueAt) {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) values[y * width + x] = valueAt(x, y);
  }
  return { width, height, values };
}

/** A box blur, in place. Past the edges there is taken to be nothing. */
export function blur({ width, height, values }: ScalarField, radius: number): void {
  const line = new Float32Array(Math.max(width, height));
  const blurLine = (start: number, stride: number, length: number): void => {
    for (let index = 0; index < length; index++) line[index] = values[start + index * stride];
    let sum = 0;
    for (let index = -radius; index < length; index++) {
      if (index + radius < length) sum += line[index + radius];
      if (index > radius) sum -= line[index - radius - 1];
      if (index >= 0) values[start + index * stride] = Math.max(0, sum) / (2 * radius + 1);
    }
  };
  for (let y = 0; y < height; y++) blurLine(y * width, 1, width);
  for (let x = 0; x < width; x++) blurLine(x, width, height);
}

/** Values from 0 to 1, as a byte. */
export function toByte(value: number): number {
  return Math.round(clamp(value, 0, 1) * 255);
}

/** An opaque picture of up to three fields: grey from one, or red, green and blue from three. */
export function pictureOf(red: ScalarField, green = red, blue = red): Image {
  const pixels = new Uint32Array(red.values.length);
  for (let index = 0; index < pixels.length; index++)
    pixels[index] = rgba(toByte(red.values[index]), toByte(green.values[index]), toByte(blue.values[index]));
  return { width: red.width, height: red.height, pixels };
}
