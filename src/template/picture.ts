import { hexToRgba, over, withAlpha } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { type BodyPlan, partOf } from "./body-plan.ts";
import type { DrawnFrame } from "./model.ts";
import { Feature, TONE_COLORS, Tone } from "./tone.ts";

const KEPT_COLOR = hexToRgba("#8c8c8c");
const INK_VEIL = withAlpha(TONE_COLORS[Tone.ink], 120);

/** The undressed frame: in the artist's colours if it has them, else in the tones' own. */
export function bareImage({ width, height, tone, feature, drawn }: DrawnFrame): Image {
  if (drawn) return { width, height, pixels: drawn };
  const pixels = new Uint32Array(tone.length);
  for (let index = 0; index < tone.length; index++)
    pixels[index] = TONE_COLORS[feature?.[index] === Feature.sclera ? Tone.highlight : tone[index]];
  return { width, height, pixels };
}

/** The frame in the plan's label colours. `showInk` darkens outlines, which helps the eye but is no longer a key. */
export function labelImage(
  { width, height, tone, label }: DrawnFrame,
  plan: BodyPlan,
  showInk: boolean,
): Image {
  const pixels = Uint32Array.from(label, (value, index) => {
    if (tone[index] === Tone.none) return 0;
    const color = partOf(plan, value)?.color ?? KEPT_COLOR;
    return showInk && tone[index] === Tone.ink ? over(INK_VEIL, color) : color;
  });
  return { width, height, pixels };
}
