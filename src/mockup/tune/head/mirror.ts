import { bestOf } from "../../../base/lists.ts";
import { clamp } from "../../../pixels/geometry.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import { yawOf } from "../../../template/facing.ts";
import type { Head } from "../../../template/model.ts";
import { type CharacterGrid, cellAt, gridOf } from "./grid-text.ts";
import type { Classes } from "./legend.ts";

/** A grid that was drawn from the mockup, and the head that it lies on. */
export interface SeenHead extends CharacterGrid {
  readonly head: Head;
}

const RADIANS = Math.PI / 180;

/**
 * The grid for a head that the mockup does not show: its twin's, mirrored, with a one-sided haircut kept on
 * its own side. Each cell of hair or texture asks the view that best shows that place which of the two it is.
 */
export function mirrorAnatomically(
  twin: SeenHead,
  head: Head,
  seen: readonly SeenHead[],
  classes: Classes,
): CharacterGrid {
  // The first of the hair's characters is its outline, which is the same on both sides.
  const kindOf = (character: string): "hair" | "texture" | undefined => {
    if (classes.texture.includes(character)) return "texture";
    return classes.hair.slice(1).includes(character) ? "hair" : undefined;
  };
  const width = head.width + 2 * GRID_PADDING;
  return gridOf({ width, height: twin.height }, (x, y) => {
    const mirrored = cellAt(twin, width - 1 - x, y);
    if (kindOf(mirrored) === undefined) return mirrored;
    const across = clamp((x + 0.5 - width / 2) / (head.width / 2), -1, 1);
    const there = characterAround(seen, yawOf(head.facing) * RADIANS - Math.asin(across), y);
    return kindOf(there) === undefined || kindOf(there) === kindOf(mirrored) ? mirrored : there;
  });
}

/** @param angle from the face, positive toward the figure's own right. */
function characterAround(seen: readonly SeenHead[], angle: number, y: number): string {
  const turn = ({ head }: SeenHead): number => yawOf(head.facing) * RADIANS - angle;
  const best = bestOf(seen, (one) => Math.cos(turn(one)));
  // Kept a pixel inside the head's edge, where the outline runs.
  const radius = best.head.width / 2;
  return cellAt(best, Math.floor(GRID_PADDING + radius + Math.sin(turn(best)) * (radius - 1.5)), y);
}
