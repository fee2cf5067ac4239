import {
  alphaOf,
  blueOf,
  channelsOf,
  greenOf,
  type Rgba,
  redOf,
  rgba,
  withAlpha,
} from "../../pixels/color.ts";
import { type Mix, multiplyBytes } from "./blend-modes.ts";

/** One pixel laid over another, to the bit as Aseprite does it. `opacity` runs from 0 to 255. */
export function blendPixel(backdrop: Rgba, source: Rgba, opacity: number, mix?: Mix): Rgba {
  const alpha = multiplyBytes(alphaOf(source), opacity);
  if (alpha === 0) return backdrop;
  if (backdrop === 0) return withAlpha(source, alpha);
  const plain = cover(backdrop, source, alpha);
  if (!mix) return plain;

  // A mode acts only as far as there is a backdrop to act on; Aseprite fades toward it in two steps.
  const mixed = cover(backdrop, rgba(...mix(channelsOf(backdrop), channelsOf(source))), alpha);
  const partly = fade(plain, mixed, alphaOf(backdrop));
  return fade(partly, mixed, multiplyBytes(alphaOf(backdrop), alpha));
}

function cover(backdrop: Rgba, color: Rgba, alpha: number): Rgba {
  const total = alpha + alphaOf(backdrop) - multiplyBytes(alphaOf(backdrop), alpha);
  const channel = (of: (color: Rgba) => number): number =>
    of(backdrop) + Math.trunc(((of(color) - of(backdrop)) * alpha) / total);
  return rgba(channel(redOf), channel(greenOf), channel(blueOf), total);
}

/** Between two colours of the same alpha. */
function fade(from: Rgba, to: Rgba, amount: number): Rgba {
  const channel = (of: (color: Rgba) => number): number =>
    of(from) + multiplyBytes(of(to) - of(from), amount);
  return rgba(channel(redOf), channel(greenOf), channel(blueOf), alphaOf(from));
}
