import { floorOf } from "../../template/floor.ts";
import type { DressedFrame } from "../character.ts";
import { CLEAR, type MaterialTable } from "../materials.ts";
import type { BufferPool } from "./buffer-pool.ts";
import type { Canvas } from "./canvas.ts";
import { HAS_ORIGIN, materialIn, NO_ORIGIN, normalIn, originIn, painterIn, toneIn } from "./pixel.ts";

/** For all of a dressed frame's planes. */
const PIXEL_BYTES = 11;

/** Gives the pixels that are kept as drawn their own colours. */
export function drawKept(canvas: Canvas, pixels: readonly number[], materials: MaterialTable): void {
  const { drawn, width } = canvas.frame;
  if (!drawn) return;
  for (const index of pixels) {
    const material = materials.literal(drawn[canvas.yOf(index) * width + canvas.xOf(index)]);
    canvas.setMaterial(index, material, canvas.painterAt(index));
  }
}

/** Erases whatever lies outside the template's cell, and returns how many pixels that was. */
export function cropToCell(canvas: Canvas): number {
  const outside = canvas.drawnPixels().filter((index) => !canvas.isInCell(index));
  for (const index of outside) canvas.erase(index);
  return outside.length;
}

/** Erases what rules have grown into the ground or the water. The template's own pixels there are foam, and stay. */
export function eraseUnderFloor(canvas: Canvas): void {
  const floor = floorOf(canvas.frame);
  if (!floor) return;
  for (const index of canvas.drawnPixels(Math.ceil(floor.row) + canvas.margin))
    if (!canvas.coversBody(index)) canvas.erase(index);
}

/** Copies the finished frame off the canvas, cut to what shows. */
export function captureFrame(canvas: Canvas, pool: BufferPool, cropped: number): DressedFrame {
  const { left, top, right, bottom } = visibleEdges(canvas);
  const width = right - left + 1;
  const height = bottom - top + 1;
  const size = width * height;
  const { buffer, start } = pool.take(size * PIXEL_BYTES);
  const origin = new Int32Array(buffer, start, size);
  const material = new Uint16Array(buffer, start + size * 4, size);
  const painter = new Uint16Array(buffer, start + size * 6, size);
  const normal = new Uint16Array(buffer, start + size * 8, size);
  const tone = new Uint8Array(buffer, start + size * 10, size);
  const { looks, forms, rowShift, margin } = canvas;
  origin.fill(NO_ORIGIN);
  for (let y = top, to = 0; y <= bottom; y++) {
    for (let from = (y << rowShift) + left, end = from + width; from < end; from++, to++) {
      const look = looks[from];
      if (look === 0) continue;
      const form = forms[from];
      material[to] = materialIn(look);
      painter[to] = painterIn(look);
      tone[to] = toneIn(form);
      if (form & HAS_ORIGIN) origin[to] = originIn(form);
      else normal[to] = normalIn(form);
    }
  }
  return {
    base: canvas.frame,
    x: left - margin,
    y: top - margin,
    width,
    height,
    material,
    painter,
    origin,
    tone,
    normal,
    grips: canvas.grips,
    cropped,
  };
}

/** The canvas's box, less any border lines that erasing has left empty. */
function visibleEdges(canvas: Canvas): Pick<Canvas, "left" | "top" | "right" | "bottom"> {
  const { looks, rowShift, stride } = canvas;
  let { left, top, right, bottom } = canvas;
  const isEmpty = (start: number, count: number, step: number): boolean => {
    for (let position = 0; position < count; position++)
      if (materialIn(looks[start + position * step]) !== CLEAR) return false;
    return true;
  };
  while (top <= bottom && isEmpty((top << rowShift) + left, right - left + 1, 1)) top++;
  if (top > bottom)
    return { left: canvas.margin, top: canvas.margin, right: canvas.margin, bottom: canvas.margin };
  while (isEmpty((bottom << rowShift) + left, right - left + 1, 1)) bottom--;
  while (isEmpty((top << rowShift) + left, bottom - top + 1, stride)) left++;
  while (isEmpty((top << rowShift) + right, bottom - top + 1, stride)) right--;
  return { left, top, right, bottom };
}
