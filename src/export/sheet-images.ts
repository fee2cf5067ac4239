import { dataViewOf } from "../base/bytes.ts";
import type { Picture, RowPicture, Rows } from "../codecs/png.ts";
import { withAlpha } from "../pixels/color.ts";
import { roundHalfEven } from "../pixels/geometry.ts";
import type { Image, IndexedImage } from "../pixels/image.ts";
import { normalColor, packNormalSteps } from "../pixels/normal.ts";
import { NO_ORIGIN } from "../skin/canvas/pixel.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { labelAt } from "../skin/landmarks.ts";
import { CLEAR } from "../skin/materials.ts";
import { paletteOf } from "../skin/picture.ts";
import { NO_LABEL } from "../template/body-plan.ts";
import type { SheetLayout } from "./layout.ts";
import { ShownPalette } from "./seen.ts";

type Indices = Uint8Array | Uint16Array;

/** Where a sheet is drawn: its first pixel, and how far apart its rows are. */
type Target = Pick<Rows, "start" | "stride">;

/** A sheet of indices that is yet to be drawn, in a picture of its own or in a PNG's rows. */
interface IndexedDrawing {
  readonly mostColors: number;
  /** Returns the palette. */
  draw(indices: Indices, target: Target): Uint32Array;
}

/** The colours of packed normals, worked out as they are met. None is 0, since all are opaque. Signed, so that none is boxed. */
const NORMAL_COLORS = new Int32Array(1 << 16);

/** Its indices are the character's materials, so its palette has every colour of the recipe. */
export function colorSheet(character: Character, layout: SheetLayout): IndexedImage {
  const draw: IndexedDrawing["draw"] = (indices, target) => {
    eachCell(character, layout, target, 1, ({ material, width, height }, corner) => {
      for (let y = 0, from = 0; y < height; y++) {
        for (let to = corner + y * layout.width, end = to + width; to < end; to++)
          indices[to] = material[from++];
      }
    });
    return paletteOf(character);
  };
  return drawn({ mostColors: character.materials.length, draw }, layout);
}

/** The same picture over a palette of only the colours that it shows, for a file. */
export function shownColorSheet(character: Character, layout: SheetLayout): IndexedImage {
  return drawn(shownColors(character, layout), layout);
}

/** The pixels whose material glows, with their strength as alpha. */
export function emissiveSheet(character: Character, layout: SheetLayout): IndexedImage {
  return drawn(glowingColors(character, layout), layout);
}

/** Red is right, green is up and blue is toward the viewer. */
export function normalSheet(character: Character, layout: SheetLayout): Image {
  const { width, height } = layout;
  const pixels = new Uint32Array(width * height);
  drawNormals(character, layout, { bytes: new Uint8Array(pixels.buffer), start: 0, stride: width * 4 });
  return { width, height, pixels };
}

/** The shown colours, the glow and the normals, to be drawn straight into their files. */
export function sheetsToEncode(
  character: Character,
  layout: SheetLayout,
): Record<"color" | "emissive" | "normal", Picture> {
  const { width, height } = layout;
  const indexed = (drawing: IndexedDrawing): Picture =>
    drawing.mostColors > 256
      ? drawn(drawing, layout)
      : { width, height, isIndexed: true, draw: (rows) => drawing.draw(rows.bytes, rows) };
  const normal: RowPicture = {
    width,
    height,
    isIndexed: false,
    draw: (rows) => drawNormals(character, layout, rows),
  };
  return {
    color: indexed(shownColors(character, layout)),
    emissive: indexed(glowingColors(character, layout)),
    normal,
  };
}

function drawn({ mostColors, draw }: IndexedDrawing, { width, height }: SheetLayout): IndexedImage {
  const indices = mostColors <= 256 ? new Uint8Array(width * height) : new Uint16Array(width * height);
  return { width, height, indices, palette: draw(indices, { start: 0, stride: width }) };
}

function shownColors(character: Character, layout: SheetLayout): IndexedDrawing {
  const draw: IndexedDrawing["draw"] = (indices, target) => {
    const palette = new ShownPalette(paletteOf(character));
    eachCell(character, layout, target, 1, (frame, corner) =>
      drawShown(frame, palette, indices, corner, target.stride),
    );
    return palette.colors;
  };
  return { mostColors: character.materials.length, draw };
}

function drawShown(
  { material, width, height }: DressedFrame,
  palette: ShownPalette,
  indices: Indices,
  corner: number,
  stride: number,
): void {
  const { positions } = palette;
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = corner + y * stride, end = to + width; to < end; to++, from++) {
      const position = positions[material[from]];
      indices[to] = position < 0 ? palette.add(material[from]) : position;
    }
  }
}

function glowingColors(character: Character, layout: SheetLayout): IndexedDrawing {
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
  const draw: IndexedDrawing["draw"] = (indices, target) => {
    const palette = new ShownPalette(colors);
    const drawFrame = (frame: DressedFrame, corner: number): void => {
      const { material, width } = frame;
      for (let from = 0; from < material.length; from++) {
        const start = starts[material[from]];
        if (start === 0) continue;
        const to = corner + Math.floor(from / width) * target.stride + (from % width);
        indices[to] = palette.add(start + steps[labelBeforeShaping(frame, from)]);
      }
    };
    if (colors.length > 1) eachCell(character, layout, target, 1, drawFrame);
    return palette.colors;
  };
  return { mostColors: colors.length, draw };
}

function drawNormals(character: Character, layout: SheetLayout, rows: Rows): undefined {
  // A PNG's rows do not start on whole words.
  const view = dataViewOf(rows.bytes);
  eachCell(character, layout, rows, 4, (frame, corner) => drawNormalsOf(frame, view, corner, rows.stride));
}

function drawNormalsOf(frame: DressedFrame, view: DataView, corner: number, stride: number): void {
  const { base, material, origin, normal, width, height } = frame;
  const { normalX, normalY } = base.surface;
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = corner + y * stride, end = from + width; from < end; to += 4, from++) {
      if (material[from] === CLEAR) continue;
      const source = origin[from];
      const packed = source === NO_ORIGIN ? normal[from] : packNormalSteps(normalX[source], normalY[source]);
      if (NORMAL_COLORS[packed] === 0) NORMAL_COLORS[packed] = normalColor(packed);
      view.setInt32(to, NORMAL_COLORS[packed], true);
    }
  }
}

/** Calls `draw` with each cell's frame, and where its top left pixel goes. @param size the elements to a pixel. */
function eachCell(
  { offset }: Character,
  layout: SheetLayout,
  { start, stride }: Target,
  size: number,
  draw: (frame: DressedFrame, corner: number) => void,
): void {
  for (const { step, x, y } of layout.cells)
    draw(step.frame, start + (y + offset.y + step.frame.y) * stride + (x + offset.x + step.frame.x) * size);
}

function labelBeforeShaping(frame: DressedFrame, index: number): number {
  const { base } = frame;
  if (frame.unpainted) return labelAt(frame, index);
  const x = frame.x + (index % frame.width);
  const y = frame.y + Math.floor(index / frame.width);
  return x >= 0 && y >= 0 && x < base.width && y < base.height ? base.label[y * base.width + x] : NO_LABEL;
}
