import { withAlpha } from "../pixels/color.ts";
import { roundHalfEven } from "../pixels/geometry.ts";
import { createImage, type Image, type IndexedImage } from "../pixels/image.ts";
import { normalColor, packNormal } from "../pixels/normal.ts";
import { NO_ORIGIN } from "../skin/canvas.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { labelAt } from "../skin/landmarks.ts";
import { CLEAR } from "../skin/materials.ts";
import { paletteOf } from "../skin/picture.ts";
import { NO_LABEL } from "../template/body-plan.ts";
import { surfaceOf } from "../template/estimate/surface.ts";
import type { SheetLayout } from "./layout.ts";

export function colorSheet(character: Character, layout: SheetLayout): IndexedImage {
  const palette = paletteOf(character);
  const size = layout.width * layout.height;
  const indices = palette.length <= 256 ? new Uint8Array(size) : new Uint16Array(size);
  fillSheet(indices, character, layout, (frame) => frame.material);
  return { width: layout.width, height: layout.height, indices, palette };
}

/** The pixels whose material glows, with their strength as alpha. */
export function emissiveSheet(character: Character, layout: SheetLayout): Image {
  const { materials, glow } = character;
  const alphas = glow.strengths.map((strength) => roundHalfEven(255 * strength));
  const image = createImage(layout.width, layout.height);
  if (!glow.isOn) return image;

  fillSheet(image.pixels, character, layout, (frame) => {
    const colors = new Uint32Array(frame.material.length);
    for (let index = 0; index < colors.length; index++) {
      const { glows, color } = materials[frame.material[index]];
      if (glows) colors[index] = withAlpha(color, alphas[labelBeforeShaping(frame, index)]);
    }
    return colors;
  });
  return image;
}

/** Red is right, green is up and blue is toward the viewer. */
export function normalSheet(character: Character, layout: SheetLayout): Image {
  const image = createImage(layout.width, layout.height);
  fillSheet(image.pixels, character, layout, (frame) => {
    const { normalX, normalY } = surfaceOf(frame.base, character.template.plan);
    const colors = new Uint32Array(frame.material.length);
    for (let index = 0; index < colors.length; index++) {
      if (frame.material[index] === CLEAR) continue;
      const origin = frame.origin[index];
      const normal =
        origin === NO_ORIGIN ? frame.normal[index] : packNormal(normalX[origin] / 127, normalY[origin] / 127);
      colors[index] = normalColor(normal);
    }
    return colors;
  });
  return image;
}

/** Copies one plane of every frame into its cell. `planeOf` is asked once for each distinct frame. */
function fillSheet(
  sheet: Uint8Array | Uint16Array | Uint32Array,
  { offset }: Character,
  layout: SheetLayout,
  planeOf: (frame: DressedFrame) => Uint16Array | Uint32Array,
): void {
  const planes = new Map<DressedFrame, Uint16Array | Uint32Array>();
  for (const { step, x, y } of layout.cells) {
    const { frame } = step;
    const plane = planes.get(frame) ?? planeOf(frame);
    planes.set(frame, plane);
    for (let row = 0, from = 0; row < frame.height; row++) {
      const start = (y + offset.y + frame.y + row) * layout.width + x + offset.x + frame.x;
      for (let to = start, end = start + frame.width; to < end; to++) sheet[to] = plane[from++];
    }
  }
}

function labelBeforeShaping(frame: DressedFrame, index: number): number {
  const { base } = frame;
  if (frame.unpainted) return labelAt(frame, index);
  const x = frame.x + (index % frame.width);
  const y = frame.y + Math.floor(index / frame.width);
  return x >= 0 && y >= 0 && x < base.width && y < base.height ? base.label[y * base.width + x] : NO_LABEL;
}
