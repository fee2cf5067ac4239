import { checkImageSize } from "../../base/limits.ts";
import { type Box, boxOf, type Point, type Size } from "../../pixels/geometry.ts";
import type { Character } from "../../skin/character.ts";
import { layOutStrips } from "../layout.ts";
import { enlargedMarks } from "../marks.ts";
import type { ArrangedSheet, Shot, Spacing } from "./sheet.ts";

/** New places for a plain sheet's shots. Its size is that of all their slots. */
export interface SheetPlacement extends Size {
  readonly isPacked: boolean;
  /** For each shot in order: the part of its cell that is kept, before enlarging, and the corner of its slot. */
  readonly places: readonly { readonly kept: Box; readonly corner: Point }[];
}

/** The room that a picture takes once it is enlarged, extruded and padded. */
export function slotFor({ width, height }: Size, { scale, extrude, padding }: Spacing): Size {
  const room = (side: number): number => side * scale + 2 * extrude + padding;
  return { width: room(width), height: room(height) };
}

/** Whole cells, in rows as in a plain sheet. */
export function gridPlacement(character: Character, spacing: Spacing): SheetPlacement {
  const { width, height, cells } = layOutStrips(character, slotFor(character, spacing));
  const kept = boxOf(character);
  return { width, height, isPacked: false, places: cells.map((corner) => ({ kept, corner })) };
}

export function placedSheet(
  plain: ArrangedSheet,
  { width, height, isPacked, places }: SheetPlacement,
  spacing: Spacing,
): ArrangedSheet {
  const { character, cell, pivot } = plain;
  const { scale, padding, extrude } = spacing;
  checkImageSize(character.name, width, height);

  let next = 0;
  const moved = ({ step, marks }: Shot): Shot => {
    const { kept, corner } = places[next++];
    const size = { width: kept.width * scale, height: kept.height * scale };
    return {
      step,
      region: { x: corner.x + extrude, y: corner.y + extrude, ...size },
      trim: { x: kept.x * scale, y: kept.y * scale },
      marks: enlargedMarks(marks, scale),
    };
  };
  return {
    ...spacing,
    character,
    // Padding lies between frames, so the last of it is left off.
    width: width - padding,
    height: height - padding,
    cell: { width: cell.width * scale, height: cell.height * scale },
    pivot: { x: pivot.x * scale, y: pivot.y * scale },
    isPacked,
    clips: plain.clips.map((clip) => ({ ...clip, shots: clip.shots.map(moved) })),
  };
}
