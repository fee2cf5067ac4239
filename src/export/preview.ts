import type { GifFrame } from "../codecs/gif.ts";
import { throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import { type ContactSheetOptions, contactSheet, sharedBounds } from "../pixels/contact-sheet.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { frameImage } from "../skin/picture.ts";
import { type Direction, FACINGS, isFacing } from "../template/facing.ts";
import type { Animation, Strip } from "../template/model.ts";
import { answersTo } from "../template/steps.ts";

export interface PreviewOptions extends ContactSheetOptions {
  /** Default: all of them. */
  readonly anims?: readonly string[];
  readonly facings?: readonly string[];
}

const TURNING_ORDER: readonly Direction[] = [...FACINGS, "all"];
/** An animation that plays once rests this long on its last frame. */
const FINAL_HOLD_MS = 400;

/** Every chosen strip as a captioned row, enlarged. */
export function previewSheet(character: Character, options: PreviewOptions): Image {
  const rows = chosenAnimations(character, options).flatMap(({ name, strips }) =>
    strips.map(({ direction, steps }) => ({
      caption: `${name}/${direction}`,
      images: steps.map(({ frame }) => frameImage(character, frame)),
    })),
  );
  const columns = options.columns ?? (rows.length > 16 ? 4 : Math.ceil(rows.length / 8));
  return contactSheet(rows, { ...options, columns });
}

/** The chosen animations one after another, each with its facings side by side. */
export function previewFilm(character: Character, options: PreviewOptions): GifFrame[] {
  const moments = chosenAnimations(character, options).flatMap(({ strips, loop }) => {
    const longest = strips.reduce((best, strip) => (strip.steps.length > best.steps.length ? strip : best));
    return longest.steps.map(({ ms }, position) => ({
      ms: !loop && position === longest.steps.length - 1 ? ms + FINAL_HOLD_MS : ms,
      images: strips.map(({ steps }) => frameImage(character, steps[position % steps.length].frame)),
    }));
  });
  const crop = sharedBounds(moments.flatMap(({ images }) => images));
  const slots = Math.max(...moments.map(({ images }) => images.length));
  const blank = createImage(character.width, character.height);
  return moments.map(({ ms, images }) => {
    const padded = Array.from({ length: slots }, (_, slot) => images[slot] ?? blank);
    return { ms, image: contactSheet([{ images: padded }], { ...options, crop }) };
  });
}

function chosenAnimations(
  character: Character,
  { anims, facings }: PreviewOptions,
): Animation<DressedFrame>[] {
  const isChosen = ({ direction }: Strip<DressedFrame>): boolean =>
    direction === "all" ? !facings || anims !== undefined : (facings?.includes(direction) ?? true);
  const order = ({ direction }: Strip<DressedFrame>): number => TURNING_ORDER.indexOf(direction);
  const named = anims?.flatMap(
    (name) => character.animations.find((animation) => answersTo(animation, name)) ?? [],
  );
  const chosen = (named ?? character.animations)
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(isChosen).sort((a, b) => order(a) - order(b)),
    }))
    .filter(({ strips }) => strips.length > 0);

  const known = character.animations.flatMap(({ name, aliases }) => [name, ...aliases]);
  const messages = [
    ...(anims ?? [])
      .filter((name) => !known.includes(name))
      .map((name) => unknownName("animation", name, known)),
    ...(facings ?? []).filter((name) => !isFacing(name)).map((name) => unknownName("facing", name, FACINGS)),
  ];
  if (messages.length === 0 && chosen.length === 0)
    messages.push("the template has no frames in those facings");
  throwIfAny(messages.map((message) => ({ file: character.template.name, message })));
  return chosen;
}
