import { BLANK, characterIn, spelledRows } from "../pixels/grid.ts";
import { opaqueBounds } from "../pixels/image.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { frameImage } from "../skin/picture.ts";
import { explainPixel } from "./explain.ts";

/** A frame as a character a pixel, ruled in the cell's coordinates, above the material that each character means. */
export function pixelText(character: Character, frame: DressedFrame): string[] {
  const image = frameImage(character, frame);
  const box = opaqueBounds(image);
  if (!box) return ["(an empty frame)"];
  const columns = Array.from({ length: box.width }, (_, step) => box.x + step);
  const symbols = new Map<string, string>();

  const symbolAt = (x: number, y: number): string => {
    const { by, material, color } = explainPixel(character, frame, { x, y });
    if (by === "nothing" || image.pixels[y * image.width + x] === 0) return BLANK;
    const meaning = material === color ? `${color}` : `${material} ${color}`;
    return characterIn(symbols, meaning);
  };
  const rows = spelledRows(box, symbolAt).map((row, step) => `${String(box.y + step).padStart(3)} ${row}`);
  const ruler = [10, 1].map((unit) => `    ${columns.map((x) => Math.floor(x / unit) % 10).join("")}`);
  return [...ruler, ...rows, ...[...symbols].map(([meaning, symbol]) => `${symbol} = ${meaning}`)];
}
