import { AROUND } from "../../pixels/craft/drawing.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";

/** A pixel is a speck amid this many of one other material. */
const FLAT_NEIGHBOURS = 7;

/** Where a change of colour cuts one pixel off a patch of light or shade, that pixel joins the fur round it. */
export function mergeCoatSpecks(canvas: Canvas): void {
  const { material, tone, painter, stride } = canvas;
  const steps = AROUND.map(([dx, dy]) => dx + dy * stride);
  const isFur = (index: number): boolean => tone[index] === Tone.base || tone[index] === Tone.shade;
  for (const index of canvas.drawnPixels()) {
    if (material[index - 1] === material[index] || material[index + 1] === material[index]) continue;
    if (!isFur(index) || steps.some((step) => material[index + step] === material[index])) continue;
    const flat = [index - 1, index + 1].find(
      (next) => steps.filter((step) => material[index + step] === material[next]).length >= FLAT_NEIGHBOURS,
    );
    if (flat === undefined || !isFur(flat) || tone[flat] === tone[index]) continue;
    // One that had no like neighbour before it was coloured was drawn so.
    if (!steps.some((step) => tone[index + step] === tone[index])) continue;
    tone[index] = tone[flat];
    canvas.setMaterial(index, material[flat], painter[flat]);
  }
}
