import { scratchBytes } from "../base/scratch.ts";
import { withAlpha } from "../pixels/color.ts";
import { roundHalfEven } from "../pixels/geometry.ts";
import type { Image, IndexedImage } from "../pixels/image.ts";
import { normalColor, packNormalSteps } from "../pixels/normal.ts";
import { NO_ORIGIN } from "../skin/canvas/canvas.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { labelAt } from "../skin/landmarks.ts";
import { CLEAR } from "../skin/materials.ts";
import { paletteOf } from "../skin/picture.ts";
import { NO_LABEL } from "../template/body-plan.ts";
import type { SheetLayout } from "./layout.ts";
import { ShownPalette } from "./seen.ts";

/** The colours of packed normals, worked out as they are met. None is 0, since all are opaque. Signed, so that none is boxed. */
const NORMAL_COLORS = new Int32Array(1 << 16);

/** Its indices are the character's materials, so its palette has every colour of the recipe. */
export function colorSheet(character: Character, layout: SheetLayout): IndexedImage {
  const palette = paletteOf(character);
  const indices = indicesFor(palette.length, layout);
  eachCell(character, layout, ({ material, width, height }, corner) => {
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = corner + y * layout.width, end = to + width; to < end; to++)
        indices[to] = material[from++];
    }
  });
  return { width: layout.width, height: layout.height, indices, palette };
}

/** The same picture over a palette of only the colours that it shows, for a file. */
export function shownColorSheet(character: Character, layout: SheetLayout): IndexedImage {
  const palette = new ShownPalette(paletteOf(character));
  const { positions } = palette;
  const indices = indicesFor(positions.length, layout);
  eachCell(character, layout, ({ material, width, height }, corner) => {
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = corner + y * layout.width, end = to + width; to < end; to++, from++) {
        if (material[from] === CLEAR) continue;
        const position = positions[material[from]];
        indices[to] = position < 0 ? palette.add(material[from]) : position;
      }
    }
  });
  return { width: layout.width, height: layout.height, indices, palette: palette.colors };
}

/** The pixels whose material glows, with their strength as alpha. */
export function emissiveSheet(character: Character, layout: SheetLayout): IndexedImage {
  const { materials, glow } = character;
  const alphas = glow.strengths.map((strength) => roundHalfEven(255 * strength));
  const distinct = [...new Set(alphas)];
  const colors = [0];
  // Indexed by material: where its colours start in the list, one for each alpha. 0 if it does not glow.
  const starts = Uint32Array.from(materials, ({ glows, color }) =>
    glow.isOn && glows
      ? colors.push(...distinct.map((alpha) => withAlpha(color, alpha))) - distinct.length
      : 0,
  );
  const steps = alphas.map((alpha) => distinct.indexOf(alpha));
  const palette = new ShownPalette(colors);
  const indices = indicesFor(colors.length, layout);
  const draw = (frame: DressedFrame, corner: number): void => {
    const { material, width } = frame;
    for (let from = 0; from < material.length; from++) {
      const start = starts[material[from]];
      if (start === 0) continue;
      const to = corner + Math.floor(from / width) * layout.width + (from % width);
      indices[to] = palette.add(start + steps[labelBeforeShaping(frame, from)]);
    }
  };
  if (colors.length > 1) eachCell(character, layout, draw);
  return { width: layout.width, height: layout.height, indices, palette: palette.colors };
}

/** Red is right, green is up and blue is toward the viewer. */
export function normalSheet(character: Character, layout: SheetLayout): Image {
  const { buffer, byteOffset } = scratchBytes(layout.width * layout.height * 4);
  const pixels = new Uint32Array(buffer, byteOffset, layout.width * layout.height);
  eachCell(character, layout, ({ base, material, origin, normal, width, height }, corner) => {
    const { normalX, normalY } = base.surface;
    for (let y = 0, from = 0; y < height; y++) {
      for (let to = corner + y * layout.width, end = to + width; to < end; to++, from++) {
        if (material[from] === CLEAR) continue;
        const source = origin[from];
        const packed =
          source === NO_ORIGIN ? normal[from] : packNormalSteps(normalX[source], normalY[source]);
        if (NORMAL_COLORS[packed] === 0) NORMAL_COLORS[packed] = normalColor(packed);
        pixels[to] = NORMAL_COLORS[packed];
      }
    }
  });
  return { width: layout.width, height: layout.height, pixels };
}

function indicesFor(colorCount: number, { width, height }: SheetLayout): Uint8Array | Uint16Array {
  return colorCount <= 256 ? scratchBytes(width * height) : new Uint16Array(width * height);
}

/** Shows each cell's frame, with the position in the sheet of that frame's top left pixel. */
function eachCell(
  { offset }: Character,
  layout: SheetLayout,
  draw: (frame: DressedFrame, corner: number) => void,
): void {
  for (const { step, x, y } of layout.cells)
    draw(step.frame, (y + offset.y + step.frame.y) * layout.width + x + offset.x + step.frame.x);
}

function labelBeforeShaping(frame: DressedFrame, index: number): number {
  const { base } = frame;
  if (frame.unpainted) return labelAt(frame, index);
  const x = frame.x + (index % frame.width);
  const y = frame.y + Math.floor(index / frame.width);
  return x >= 0 && y >= 0 && x < base.width && y < base.height ? base.label[y * base.width + x] : NO_LABEL;
}
