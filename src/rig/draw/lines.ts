import type { Box } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";
import type { RigCanvas } from "./canvas.ts";
import { evenSlopes } from "./even-slopes.ts";
import { drawSeams } from "./seams.ts";
import { fillNotches, fillOf, isOnATube, smoothTubes } from "./silhouette.ts";

export interface LineStyle {
  /** The seams of two arms would leave nothing of a small trunk. */
  readonly isSmall: boolean;
  readonly isLarge: boolean;
  /** The view lists its groups from back to front, so that list says which is nearer, and depth does not. */
  readonly isListed: boolean;
  /** Its tubes are in proportions, or under a camera, that nobody posed them for, so their slopes need evening. */
  readonly isReshaped: boolean;
}

/** Separates overlapping pieces, closes the outline and tidies the shading, within `box`. */
export function drawLines(
  canvas: RigCanvas,
  box: Box,
  { isSmall, isLarge, isListed, isReshaped }: LineStyle,
): void {
  const groups = canvas.pieces.map(({ group }) => group);
  if (groups.some(({ role }) => role !== "other")) {
    fillNotches(canvas, box);
    if (!isSmall) {
      evenSlopes(canvas, box);
      // Either step can close off a pinhole.
      fillNotches(canvas, box);
    }
  }
  if (isReshaped) evenSlopes(canvas, box);
  if (groups.some(({ role }) => role === "other")) smoothTubes(canvas, box);
  const fill = fillOf(canvas, box);
  drawSeams(
    canvas,
    isSmall ? fill.filter((index) => canvas.pieceAt(index).group.role !== "trunk") : fill,
    isLarge,
  );
  const rankAt = (index: number): number => groups.indexOf(canvas.pieceAt(index).group);
  drawOutline(canvas, isListed ? fill.toSorted((a, b) => rankAt(a) - rankAt(b)) : fill, isListed);
  mergeOrphans(canvas, fill);
}

/** An outline pixel between two pieces goes to the nearer. @param isSorted `fill` runs from back to front. */
function drawOutline(canvas: RigCanvas, fill: readonly number[], isSorted: boolean): void {
  const { order, tone, depth, width } = canvas;
  const steps = [-1, 1, -width, width];
  for (const index of fill) {
    if (tone[index] === Tone.ink) continue;
    for (let side = 0; side < 4; side++) {
      const next = index + steps[side];
      if (order[next] !== 0 || (!isSorted && tone[next] === Tone.ink && depth[next] >= depth[index]))
        continue;
      tone[next] = Tone.ink;
      canvas.copySurface(index, next);
    }
  }
}

/** A lone pixel of one tone takes a tone that its part has beside it. Heads and stamps on joints are left as drawn. */
function mergeOrphans(canvas: RigCanvas, fill: readonly number[]): void {
  const { tone, label, width } = canvas;
  const corners = [-width - 1, -width + 1, width - 1, width + 1];
  // Upright limbs are shaded across and level tubes from above, so each looks that way first.
  const ofLimbs = [1, -1, width, -width, ...corners.toReversed()];
  const ofTubes = [-width, -1, 1, width, ...corners];
  for (const index of fill) {
    const { role } = canvas.pieceAt(index).group;
    const isTube = isOnATube(canvas, index);
    if (tone[index] === Tone.ink || role === "head" || (role === "other" && !isTube)) continue;
    const steps = isTube ? ofTubes : ofLimbs;
    // A tube's shade runs on into its neighbour's.
    if (
      steps.some(
        (step) => tone[index + step] === tone[index] && (isTube || label[index + step] === label[index]),
      )
    )
      continue;
    const step = steps.find((way) => label[index + way] === label[index] && tone[index + way] !== Tone.ink);
    tone[index] = tone[index + (step ?? stepFromSliver(canvas, index, steps))];
  }
}

/** A part that shows only as a pixel and its line, amid one flat tone, takes that tone. Any other keeps its own: 0. */
function stepFromSliver({ tone, label }: RigCanvas, index: number, steps: readonly number[]): number {
  const others = steps.filter((step) => label[index + step] !== label[index]);
  const flat = tone[index + others[0]];
  const isAmidOne = others.length === steps.length - 1 && others.every((step) => tone[index + step] === flat);
  return isAmidOne && flat !== Tone.ink && flat !== Tone.none ? others[0] : 0;
}
