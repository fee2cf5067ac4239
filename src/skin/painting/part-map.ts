import { boxAround, type Point, pointIn } from "../../pixels/geometry.ts";
import { BLANK, plottedRows } from "../../pixels/grid.ts";
import type { PartPlace } from "../../recipe/painting/model.ts";
import { partOf } from "../../template/body-plan.ts";
import type { Template } from "../../template/model.ts";
import type { DressedFrame } from "../character.ts";
import type { Outfit } from "../compile.ts";
import { heldBy } from "../gear/grip.ts";
import { labelAt } from "../landmarks.ts";
import { CLEAR } from "../materials.ts";
import { type Posed, placeOfPart } from "./places.ts";

/** Where the parts lie in one frame, counted from the pivot. It is plain data, and can be stored as JSON. */
export interface PartMap {
  readonly places: Readonly<Record<string, PartPlace>>;
  /** The top left of `rows`, which have `A` for a pixel of the first part in `places`, `B` for the second, and so on. */
  readonly at: readonly [x: number, y: number];
  readonly rows: readonly string[];
}

export interface PartPixel extends Point {
  readonly part: string;
}

const FIRST_LETTER = 65;

/** Gear counts as the part that wears or holds it. @param frame a frame with no paintings on it. */
export function partMapOf(outfit: Outfit, frame: DressedFrame): PartMap {
  return toPartMap(dressedPartPixels(outfit, frame), frame, outfit.template);
}

export function dressedPartPixels({ template, painters }: Outfit, frame: DressedFrame): PartPixel[] {
  const { plan, pivot } = template;
  const fromPivot = { ...frame, x: frame.x - pivot.x, y: frame.y - pivot.y };
  return [...frame.material].flatMap((material, index) => {
    const part = partOf(plan, labelAt(frame, index))?.name ?? painters.list[frame.painter[index]].wornOn;
    return material === CLEAR || part === undefined ? [] : { ...pointIn(fromPivot, index), part };
  });
}

export function toPartMap(pixels: readonly PartPixel[], frame: Posed, template: Template): PartMap {
  const held = frame.grips?.map(({ hand }) => heldBy(hand)) ?? [];
  const places = Object.fromEntries(
    [...template.plan.parts.map(({ name }) => name), ...held].flatMap((name) => {
      const place = placeOfPart(name, frame, template);
      return place ? [[name, place]] : [];
    }),
  );
  const parts = Object.keys(places);
  const placed = pixels.filter(({ part }) => parts.includes(part));
  if (placed.length === 0) return { places, at: [0, 0], rows: [] };
  const box = boxAround(placed);
  const letterOf = ({ part }: PartPixel): string => String.fromCharCode(FIRST_LETTER + parts.indexOf(part));
  const rows = plottedRows(box, placed, letterOf).map((row) => row.replace(/\.+$/, ""));
  return { places, at: [box.x, box.y], rows };
}

export function partPixelsOf({ places, at: [left, top], rows }: PartMap): PartPixel[] {
  const parts = Object.keys(places);
  return rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      letter === BLANK ? [] : { x: left + x, y: top + y, part: parts[letter.charCodeAt(0) - FIRST_LETTER] },
    ),
  );
}

export function placeIn(
  { places }: Pick<PartMap, "places">,
  part: string | undefined,
): PartPlace | undefined {
  return part !== undefined && Object.hasOwn(places, part) ? places[part] : undefined;
}
