import type { Rgba } from "../../pixels/color.ts";
import { medianColor } from "../../pixels/color.ts";
import { indexIn, type Point } from "../../pixels/geometry.ts";
import type { Painter } from "../../skin/painters.ts";
import type { LabelSet } from "../../template/body-plan.ts";
import { hasLabel, NO_LABEL } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { AlignedView } from "./candidate.ts";

/** One drawn pixel of a render, measured from the pivot: what the recipe, the template and the mockup have there. */
export interface RenderedPixel extends Point {
  /** Its position in the view's `mockup`, or −1. */
  readonly index: number;
  /** The mockup's colour; 0 where it has nothing. */
  readonly wanted: Rgba;
  readonly material: number;
  readonly painter: Painter;
  /** Its position in the template's frame, or −1 for gear and for what a head grid draws in the air. */
  readonly origin: number;
  readonly label: number;
  readonly tone: number;
}

export function renderedPixels({ frame, character, mockup }: AlignedView): RenderedPixel[] {
  const { pivot } = character.template;
  const pixels: RenderedPixel[] = [];
  for (const [position, material] of frame.material.entries()) {
    if (material === 0) continue;
    const x = frame.x + (position % frame.width) - pivot.x;
    const y = frame.y + Math.floor(position / frame.width) - pivot.y;
    const index = indexIn(mockup, x, y);
    const origin = frame.origin[position];
    pixels.push({
      x,
      y,
      index,
      wanted: index < 0 ? 0 : mockup.pixels[index],
      material,
      painter: character.painters[frame.painter[position]],
      origin,
      label: origin < 0 ? NO_LABEL : frame.base.label[origin],
      tone: origin < 0 ? Tone.none : frame.base.tone[origin],
    });
  }
  return pixels;
}

/** The rendered pixels that the mockup has something under, on some parts or on all. */
export function coveredPixels(views: readonly AlignedView[], parts?: LabelSet): RenderedPixel[] {
  return views
    .flatMap(renderedPixels)
    .filter(({ wanted, label }) => wanted !== 0 && (parts === undefined || hasLabel(parts, label)));
}

/** The median of the mockup's colours under some pixels. */
export function medianWanted(pixels: readonly Pick<RenderedPixel, "wanted">[]): Rgba {
  return medianColor(pixels.map(({ wanted }) => wanted));
}
