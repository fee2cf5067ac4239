import { type Box, padded } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";
import { type RigCanvas, stepsAround } from "./canvas.ts";

/** A pixel is a speck amid this many of one other tone. */
const FLAT_NEIGHBOURS = 7;

/**
 * Clears what is left over when outlined drawings are resized, or overlap as nobody posed them: specks, and stairs of
 * doubled outline. The group `head` keeps its specks, which are its features.
 */
export function tidy(canvas: RigCanvas, box: Box, head: string): void {
  const { tone, order, width } = canvas;
  const steps = stepsAround(width);
  const isFill = (index: number): boolean => tone[index] !== Tone.none && tone[index] !== Tone.ink;
  const isSpareCorner = (index: number): boolean =>
    tone[index] === Tone.ink &&
    [-1, 1].some(
      (across) =>
        tone[index + across] === Tone.ink &&
        tone[index - across] === Tone.none &&
        [-width, width].some(
          (down) =>
            tone[index + down] === Tone.ink &&
            tone[index - down] === Tone.none &&
            isFill(index + across + down),
        ),
    );
  const corners: number[] = [];
  const area = padded(box, 1);
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = canvas.indexOf(area.x, y);
    for (let index = start; index < start + area.width; index++) {
      const own = tone[index];
      if (own === Tone.none || own === Tone.highlight) continue;
      if (isSpareCorner(index)) corners.push(index);
      if (order[index] === 0 || steps.some((step) => tone[index + step] === own)) continue;
      const flat = [index - 1, index + 1].find(
        (next) =>
          isFill(next) && steps.filter((step) => tone[index + step] === tone[next]).length >= FLAT_NEIGHBOURS,
      );
      if (flat === undefined) continue;
      const isOnTheHead = (at: number): boolean => canvas.pieceAt(at)?.group.name === head;
      const isFeature =
        isOnTheHead(index) && (own === Tone.ink || steps.every((step) => isOnTheHead(index + step)));
      if (!isFeature) tone[index] = tone[flat];
    }
  }
  const isInAStair = (index: number): boolean =>
    steps.slice(4).some((step) => corners.includes(index + step));
  for (const index of corners.filter(isInAStair)) {
    canvas.erase(index);
    order[index] = 0;
  }
}
