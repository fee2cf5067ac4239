import type { Image } from "../../pixels/image.ts";
import { isDark, isKey } from "./backdrop.ts";
import { type GridLines, readCells } from "./cells.ts";
import type { Cutout } from "./cutouts.ts";
import type { Profiles } from "./edges.ts";
import { removeKeyFringe } from "./fringe.ts";
import { evenLines, placeLines } from "./lines.ts";
import { clearBackdrop, clearSmudges } from "./matte.ts";
import { ownPitch } from "./pitch.ts";
import { groundShadow } from "./shadow.ts";
import { unblur } from "./unblur.ts";

/** One figure with a pixel for each cell, before its colours are merged. */
export interface SampledFigure {
  readonly image: Image;
  readonly noise: number;
  readonly hadShadow: boolean;
}

/** Reads a figure whose cells are about `pitch` pixels wide. */
export function readFigure(cutout: Cutout, profiles: Profiles, pitch: number): SampledFigure {
  const { backdrop } = cutout;
  const sampled = readCells(cutout, linesOf(cutout, profiles, pitch));
  const isOpaque = backdrop.color !== 0;
  const cells = isOpaque ? unblur(sampled) : sampled;
  const standing = clearBackdrop(cells, backdrop);
  // On a dark backdrop, an outline looks just like a shadow or a smudge.
  const onDark = isDark(backdrop.color);
  const shadow = onDark ? [] : groundShadow(standing, backdrop.color);
  const hadShadow = shadow.length > 0;
  // A shadow closes the gap between the legs, which is now open to the outside.
  const { figure: image } = hadShadow ? clearBackdrop(cells, backdrop, shadow) : standing;
  if (isOpaque && !onDark && cells.noise > 0) clearSmudges(image, cells, backdrop);
  if (isKey(backdrop.color) && cells.noise > 0) removeKeyFringe(image, backdrop.color, pitch);
  return { image, noise: cells.noise, hadShadow };
}

/** A figure with no grid of this size is cut evenly, which keeps it to the scale of the others. */
function linesOf({ width, height, box }: Cutout, { across, down }: Profiles, pitch: number): GridLines {
  const own = ownPitch([across, down], pitch);
  if (own) return { across: placeLines(across, own), down: placeLines(down, own) };
  return { across: evenLines(width, box.width, pitch), down: evenLines(height, box.height, pitch) };
}
