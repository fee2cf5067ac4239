import { bestOf } from "../base/lists.ts";
import { InputError } from "../base/problem.ts";
import type { TimedImage } from "../codecs/gif.ts";
import { type ContactSheetOptions, contactSheet, sharedBounds } from "../pixels/contact-sheet.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import { frameImage } from "../skin/picture.ts";
import { type Choice, chosenAnimations } from "../template/choice.ts";
import { stripsOf } from "../template/steps.ts";

export interface PreviewOptions extends ContactSheetOptions, Choice {}

/** An animation that plays once rests this long on its last frame. */
const FINAL_HOLD_MS = 400;
/** Every frame is held at once. A whole character at the usual scale takes a third of this. */
const MOST_FILM_PIXELS = 256_000_000;

/** Every chosen strip as a captioned row, enlarged. */
export function previewSheet(character: Character, options: PreviewOptions): Image {
  const rows = stripsOf({ animations: chosenAnimations(character, options) }).map(({ name, strip }) => ({
    caption: name,
    images: strip.steps.map(({ frame }) => frameImage(character, frame)),
  }));
  const columns = options.columns ?? (rows.length > 16 ? 4 : Math.ceil(rows.length / 8));
  return contactSheet(rows, { ...options, columns });
}

/** The chosen animations one after another, each with its facings side by side. */
export function previewFilm(character: Character, options: PreviewOptions): TimedImage[] {
  const moments = chosenAnimations(character, options).flatMap(({ strips, loop }) => {
    const longest = bestOf(strips, ({ steps }) => steps.length);
    return longest.steps.map(({ ms }, position) => ({
      ms: !loop && position === longest.steps.length - 1 ? ms + FINAL_HOLD_MS : ms,
      images: strips.map(({ steps }) => frameImage(character, steps[position % steps.length].frame)),
    }));
  });
  const crop = sharedBounds(moments.flatMap(({ images }) => images));
  const slots = Math.max(...moments.map(({ images }) => images.length));
  if (moments.length * slots * crop.width * crop.height * options.scale ** 2 > MOST_FILM_PIXELS) {
    const limit = `${MOST_FILM_PIXELS / 1_000_000} megapixels`;
    const message = `the GIF's frames are past the limit of ${limit}; lower --scale, or choose --anims`;
    throw new InputError({ file: character.name, message });
  }
  const blank = createImage(character.width, character.height);
  return moments.map(({ ms, images }) => {
    const padded = Array.from({ length: slots }, (_, slot) => images[slot] ?? blank);
    return { ms, image: contactSheet([{ images: padded }], { ...options, crop }) };
  });
}
