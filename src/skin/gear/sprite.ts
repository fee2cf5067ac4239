import type { Box, Point } from "../../pixels/geometry.ts";
import { packNormal } from "../../pixels/normal.ts";
import type { Stamp } from "../../pixels/stamp.ts";
import { Tone } from "../../template/tone.ts";
import type { GearColor } from "../scope.ts";

/** A stamp's drawn cells, ready to plot. `x` and `y` are relative to what the stamp is pinned to. */
interface SpritePixel extends Point {
  readonly material: number;
  readonly ink: number;
  readonly normal: number;
}

export interface GearSprite extends Box {
  readonly pixels: readonly SpritePixel[];
}

/** The tone of a surface that faces `right` and `up`, under the one light at the top left. */
function toneFacing(right: number, up: number): number {
  const light = up * 0.7 - right * 0.7;
  if (light > 0.5) return Tone.highlight;
  return light < -0.3 ? Tone.shade : Tone.base;
}

/** Rounds a stamp as if it were stuffed, which gives its normals and shades its bare ramps. */
export function stampToSprite(stamp: Stamp, colors: readonly GearColor[]): GearSprite {
  const { cells, width, height } = stamp;
  const across = placesInRuns(cells, height, width, width, 1);
  const down = placesInRuns(cells, width, height, 1, width);
  const pixels: SpritePixel[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      if (cells[index] === 0) continue;
      const { brush, ink, isLit } = colors[cells[index] - 1];
      const right = across[index] * 0.85;
      const up = -down[index] * 0.7;
      const material = brush[isLit ? toneFacing(right, up) : Tone.base];
      pixels.push({ x: stamp.x + x, y: stamp.y + y, material, ink, normal: packNormal(right, up) });
    }
  }
  return { x: stamp.x, y: stamp.y, width, height, pixels };
}

/** From −1 to 1: where each cell lies in its run of drawn cells, along some lines of a stamp. */
function placesInRuns(
  cells: Uint16Array,
  lines: number,
  length: number,
  between: number,
  step: number,
): number[] {
  const places = Array<number>(cells.length).fill(0);
  for (let line = 0; line < lines; line++) {
    for (let at = 0, start = 0; at <= length; at++) {
      if (at < length && cells[line * between + at * step] !== 0) continue;
      for (let cell = start; cell < at; cell++)
        places[line * between + cell * step] = (cell - start - (at - 1 - cell)) / (at - start);
      start = at + 1;
    }
  }
  return places;
}
