import { AROUND } from "../../pixels/craft/drawing.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";

/** A pixel is a speck amid this many of one other material. */
const FLAT_NEIGHBOURS = 7;

/** Where a change of colour cuts one pixel off a patch of light or shade, that pixel joins the fur round it. */
export function mergeCoatSpecks(canvas: Canvas): void {
  const { stride } = canvas;
  const steps = AROUND.map(([dx, dy]) => dx + dy * stride);
  const isFur = (index: number): boolean =>
    canvas.toneAt(index) === Tone.base || canvas.toneAt(index) === Tone.shade;
  for (const index of canvas.drawnPixels()) {
    if (
      canvas.materialAt(index - 1) === canvas.materialAt(index) ||
      canvas.materialAt(index + 1) === canvas.materialAt(index)
    )
      continue;
    if (!isFur(index) || steps.some((step) => canvas.materialAt(index + step) === canvas.materialAt(index)))
      continue;
    const flat = [index - 1, index + 1].find(
      (next) =>
        steps.filter((step) => canvas.materialAt(index + step) === canvas.materialAt(next)).length >=
        FLAT_NEIGHBOURS,
    );
    if (flat === undefined || !isFur(flat) || canvas.toneAt(flat) === canvas.toneAt(index)) continue;
    // One that had no like neighbour before it was coloured was drawn so.
    if (!steps.some((step) => canvas.toneAt(index + step) === canvas.toneAt(index))) continue;
    canvas.retone(index, canvas.toneAt(flat), canvas.looks[flat]);
  }
}
