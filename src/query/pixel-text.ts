import { boundsOf } from "../pixels/geometry.ts";
import { BLANK } from "../pixels/grid.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { frameImage } from "../skin/picture.ts";
import { explainPixel } from "./explain.ts";

const SYMBOLS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];
/** Once those run out: accented Latin letters, which are as wide. */
const FIRST_SPARE_SYMBOL = 0x100;

/** A frame as a character a pixel, ruled in the cell's coordinates, above the material that each character means. */
export function pixelText(character: Character, frame: DressedFrame): string[] {
  const image = frameImage(character, frame);
  const box = boundsOf(image, (index) => image.pixels[index] !== 0);
  if (!box) return ["(an empty frame)"];
  const columns = Array.from({ length: box.width }, (_, step) => box.x + step);
  const symbols = new Map<string, string>();

  const symbolAt = (x: number, y: number): string => {
    const { by, material, color } = explainPixel(character, frame, { x, y });
    if (by === "nothing" || image.pixels[y * image.width + x] === 0) return BLANK;
    const meaning = material === color ? `${color}` : `${material} ${color}`;
    const next = SYMBOLS[symbols.size] ?? String.fromCodePoint(FIRST_SPARE_SYMBOL + symbols.size);
    const symbol = symbols.get(meaning) ?? next;
    symbols.set(meaning, symbol);
    return symbol;
  };
  const rows = Array.from({ length: box.height }, (_, step) => box.y + step).map(
    (y) => `${String(y).padStart(3)} ${columns.map((x) => symbolAt(x, y)).join("")}`,
  );
  const ruler = [10, 1].map((unit) => `    ${columns.map((x) => Math.floor(x / unit) % 10).join("")}`);
  return [...ruler, ...rows, ...[...symbols].map(([meaning, symbol]) => `${symbol} = ${meaning}`)];
}
