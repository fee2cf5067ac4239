import { clamp } from "../../pixels/geometry.ts";
import { FACINGS } from "../../template/facing.ts";
import { chinOf, headTurnOf, Light, type UprightFigure } from "../labels/figure.ts";

/** The facings of an upright figure, which never looks left. */
const UPRIGHT_FACINGS = 5;
const OWN_INPUTS = 11;
const INPUT_COUNT = OWN_INPUTS + UPRIGHT_FACINGS;
/** In pixels, of a figure of middling size. */
const USUAL_LENGTH = 18;

/** What the network is told of each of some pixels: how it is drawn, where it lies, and what figure it is on. */
export function inputsOf(figure: UprightFigure, pixels: ArrayLike<number>, isPlain: boolean): Float32Array {
  const { width, height, light, head, stature } = figure;
  const chin = chinOf(figure);
  const facing = FACINGS.indexOf(figure.facing);
  const headTurn = headTurnOf(figure);
  const inputs = new Float32Array(pixels.length * INPUT_COUNT);
  for (let position = 0; position < pixels.length; position++) {
    const index = pixels[position];
    const x = (index % width) - chin.x;
    const y = Math.floor(index / width) + 0.5 - chin.y;
    const [headX, headY] = [x / head.width, y / head.height + 0.5];
    const isInk = light[index] < Light.darkestFill;
    let at = position * INPUT_COUNT;
    inputs[at++] = 1;
    inputs[at++] = isInk ? 1.5 : -0.5;
    inputs[at++] = (Light.base - light[index]) / 60 - 1;
    inputs[at++] = (2 * x) / stature.width;
    inputs[at++] = (3 * y) / stature.length - 1;
    inputs[at++] = (3 * (height - chin.y - y)) / stature.length - 2;
    inputs[at++] = clamp(6 * (0.7 - Math.sqrt(headX * headX + headY * headY)), 0, 2);
    inputs[at++] = 2 * Math.sqrt(stature.length / USUAL_LENGTH) - 2;
    inputs[at++] = (2 * stature.width) / stature.length - 1.5;
    inputs[at++] = clamp(headTurn, -2, 2) / 2;
    inputs[at++] = isPlain ? 0.5 : -0.5;
    inputs[at + facing] = 1;
  }
  return inputs;
}
