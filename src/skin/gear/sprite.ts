import type { Box, Point } from "../../pixels/geometry.ts";
import { packNormal } from "../../pixels/normal.ts";
import { cellAt, type Stamp } from "../../pixels/stamp.ts";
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
  const isDrawn = (x: number, y: number): boolean => cellAt(stamp, x, y) !== 0;
  /** From −1 to 1: where a cell lies in its run of drawn cells. */
  const placeInRun = (x: number, y: number, dx: number, dy: number): number => {
    let before = 0;
    let after = 0;
    while (isDrawn(x - dx * (before + 1), y - dy * (before + 1))) before++;
    while (isDrawn(x + dx * (after + 1), y + dy * (after + 1))) after++;
    return (before - after) / (before + after + 1);
  };

  const pixels: SpritePixel[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isDrawn(x, y)) continue;
      const { brush, ink, isLit } = colors[cells[y * width + x] - 1];
      const right = placeInRun(x, y, 1, 0) * 0.85;
      const up = -placeInRun(x, y, 0, 1) * 0.7;
      const material = brush[isLit ? toneFacing(right, up) : Tone.base];
      pixels.push({ x: stamp.x + x, y: stamp.y + y, material, ink, normal: packNormal(right, up) });
    }
  }
  return { x: stamp.x, y: stamp.y, width, height, pixels };
}
