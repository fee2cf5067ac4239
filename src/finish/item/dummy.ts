import { hexToRgba } from "../../pixels/color.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import type { Facing } from "../../template/facing.ts";
import type { Frame, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { Feature, TONE_NAMES } from "../../template/tone.ts";

/** Odd greys, which nobody picks by chance: so whatever differs from them was drawn. Indexed by tone. */
const DUMMY_COLORS = [
  0,
  ...["#c9cbd1", "#9fa3b1", "#b5b7c3", "#c1b7c1", "#41455b", "#dddfe3"].map(hexToRgba),
];
const DUMMY_EYE_WHITE = DUMMY_COLORS[TONE_NAMES.indexOf("highlight")];

/** Pixels of room around the template's cell, for a tall hat. */
export const ROOM = 8;

export interface DummyView {
  readonly facing: Facing;
  readonly frame: Frame;
  /** The frame with `ROOM` all round it. */
  readonly image: Image;
}

/** The grey figure that an item is drawn over, in each standing facing. */
export function dummyViews(template: Template): DummyView[] {
  return [...standingFrames(template)].map(([facing, frame]) => {
    const pixels = Uint32Array.from(frame.tone, (tone, index) =>
      frame.feature?.[index] === Feature.sclera ? DUMMY_EYE_WHITE : DUMMY_COLORS[tone],
    );
    const image = createImage(frame.width + 2 * ROOM, frame.height + 2 * ROOM);
    drawImage(image, { ...frame, pixels }, { x: ROOM, y: ROOM });
    return { facing, frame, image };
  });
}

/** The views in one row. */
export function dummyPicture(template: Template, scale: number): Image {
  const views = dummyViews(template);
  const { width, height } = views[0].image;
  const picture = createImage(views.length * width * scale, height * scale);
  for (const [position, { image }] of views.entries())
    drawImage(picture, image, { x: position * width * scale, y: 0 }, scale);
  return picture;
}
