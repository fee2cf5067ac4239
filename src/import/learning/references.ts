import type { Facing } from "../../template/facing.ts";
import { drawnPixelsOf, Light, type TrainingExample } from "../labels/figure.ts";

/** One frame of a figure whose labels are exact, for the labeller to learn from. */
export interface ReferencePose extends TrainingExample {
  /** Whether the figure is standing, walking or running. */
  readonly isPlain: boolean;
}

export const SHADE_LIGHT = 175;
export const SOFT_SHADE_LIGHT = 215;

/** A stored pixel is one byte: four times its label, plus its place in this list. 0 is empty. */
export const STORED_LIGHTS: readonly number[] = [Light.base, SOFT_SHADE_LIGHT, SHADE_LIGHT, Light.ink];

export type StoredPose = [
  size: [width: number, height: number],
  head: [x: number, y: number, width: number, height: number],
  facings: [body: Facing, head: Facing],
  stature: [length: number, width: number],
  isPlain: boolean,
  /** Where its pixels start. Poses that look the same share them. */
  start: number,
];

/** @param bytes a line of JSON that lists each `StoredPose`, and then their pixels. */
export function readReferences(bytes: Uint8Array): ReferencePose[] {
  const headerLength = bytes.indexOf(10) + 1;
  const poses: StoredPose[] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headerLength)));
  return poses.map(([[width, height], box, [facing, headFacing], size, isPlain, start]) => {
    const stored = bytes.subarray(headerLength + start, headerLength + start + width * height);
    const light = new Uint8Array(stored.length);
    const label = new Uint8Array(stored.length);
    for (let index = 0; index < stored.length; index++) {
      label[index] = stored[index] >> 2;
      if (label[index]) light[index] = STORED_LIGHTS[stored[index] & 3];
    }
    const head = { x: box[0], y: box[1], width: box[2], height: box[3] };
    const stature = { length: size[0], width: size[1] };
    const pixels = drawnPixelsOf(light);
    return { figure: { width, height, light, pixels, head, facing, headFacing, stature }, label, isPlain };
  });
}
