import { type Box, type Point, type Size, unionOf } from "../pixels/geometry.ts";
import type { Character } from "../skin/character.ts";
import { distinctFramesOf } from "../template/steps.ts";

/** A template's or a character's cell, with its top left corner counted from the pivot. */
export function cellOf({ width, height, pivot }: Size & { readonly pivot: Point }): Box {
  return { x: 0 - pivot.x, y: 0 - pivot.y, width, height };
}

/** The character in another cell, if its frames fit in that one. */
export function inCell(character: Character, cell: Box | undefined): Character {
  if (!cell) return character;
  const { pivot } = character.template;
  const room = { ...cell, x: cell.x + pivot.x, y: cell.y + pivot.y };
  const { width, height } = distinctFramesOf(character).reduce<Box>(unionOf, room);
  if (width > cell.width || height > cell.height) return character;
  return {
    ...character,
    width,
    height,
    offset: { x: 0 - room.x, y: 0 - room.y },
    pivot: { x: 0 - cell.x, y: 0 - cell.y },
  };
}
