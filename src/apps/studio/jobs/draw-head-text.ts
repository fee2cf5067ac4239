import { range } from "../../../base/lists.ts";
import { valueAt } from "../../../base/schema.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { isSame, isTable, parseToml } from "../../../base/toml.ts";
import { indexIn } from "../../../pixels/geometry.ts";
import { BLANK, LEGEND_CHARACTERS } from "../../../pixels/grid.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import type { Head } from "../../../template/model.ts";
import { type Dab, type Ink, type InkLayer, NO_INK, pointsOf, withDabs } from "../pixel-editor/layer.ts";
import { withHeadSizes } from "./head-size.ts";

/** Rows under the head, for long hair and beards. */
const ROOM_BELOW = 6;
/** Where letters come from once those have run out. */
const ACCENTED_LETTERS = 0x100;

/** The legend characters that land on a head, mirrored or fitted where that applies, with room round them. */
export function gridOn({ recipe, headGrids }: Outfit, head: Head): InkLayer {
  const stamp = headGrids.stampFor(head);
  const characters = [BLANK, ...recipe.legend.keys()];
  const box = {
    x: -GRID_PADDING,
    y: -GRID_PADDING,
    width: GRID_PADDING + Math.max(head.width + GRID_PADDING, stamp ? stamp.x + stamp.width : 0),
    height: GRID_PADDING + Math.max(head.height + ROOM_BELOW, stamp ? stamp.y + stamp.height : 0),
  };
  return {
    ...box,
    inks: pointsOf(box).map((at) => characters[stamp?.cells[indexIn(stamp, at.x, at.y)] ?? 0]),
  };
}

/** A recipe's text with dabs on one head's grid. A colour that the legend lacks is given a character. */
export function withHeadDabs(file: TextFile, outfit: Outfit, head: Head, dabs: readonly Dab[]): string {
  const { legend } = outfit.recipe;
  let text = withHeadSizes(file, outfit, head.facing);
  const taken = new Set(legend.keys());
  const characters = new Map([...legend].toReversed().map(([character, { value }]) => [value, character]));
  characters.set(NO_INK, BLANK);
  for (const { ink } of dabs) {
    if (characters.has(ink)) continue;
    const character = freeCharacter(ink, taken);
    taken.add(character);
    characters.set(ink, character);
    text = setValue(text, ["head", "legend", character], ink);
  }
  const lettered = dabs.map((dab) => ({ ...dab, ink: characters.get(dab.ink) as string }));
  const grid = gridText(withDabs(gridOn(outfit, head), lettered));

  // A grid that was fitted to this head is now drawn for it, and must say so.
  const path = ["head", "grids", head.facing];
  const size = [head.width, head.height];
  const { value } = parseToml({ ...file, text });
  const { headSize } = outfit.recipe;
  const usual = valueAt(value, ["head", "size"]) ?? [headSize?.width, headSize?.height];
  if (!isTable(valueAt(value, path)))
    return setValue(text, path, isSame(usual, size) ? grid : { size, grid });
  return setValue(setValue(text, [...path, "size"], size), [...path, "grid"], grid);
}

/** The ramp's or the slot's initial, if that is free. */
function freeCharacter(ink: Ink, taken: ReadonlySet<string>): string {
  const initials = ink.split(".").flatMap((word) => /^[a-z]/i.exec(word) ?? []);
  const liked = initials.flatMap((letter) => [letter.toLowerCase(), letter.toUpperCase()]);
  const accented = range(0, taken.size).map((at) => String.fromCodePoint(ACCENTED_LETTERS + at));
  return [...liked, ...LEGEND_CHARACTERS, ...accented].find((character) => !taken.has(character)) as string;
}

/** Without the blank rows at its foot. */
function gridText({ width, inks }: InkLayer): string {
  const lastDrawn = inks.findLastIndex((ink) => ink !== BLANK);
  const rows = range(0, Math.floor(Math.max(0, lastDrawn) / width));
  return rows.map((y) => `${inks.slice(y * width, (y + 1) * width).join("")}\n`).join("");
}
