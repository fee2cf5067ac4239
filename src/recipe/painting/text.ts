import { remembered } from "../../base/remembered.ts";
import { joinBlocks, tomlLines, tomlSection, tomlString } from "../../base/toml-text.ts";
import { boxAround, movedBy, ORIGIN, stepBetween } from "../../pixels/geometry.ts";
import { characterIn, plottedRows } from "../../pixels/grid.ts";
import type { Cell, Painting, Patch } from "./model.ts";
import { movedPatches } from "./move.ts";

export const PAINTING_VERSION = 2;

/** The two characters that mean the same in every painting. */
const FIXED_CHARACTERS: Record<string, string> = { clear: "-", ink: "#" };

/** Patches are written where they were painted, so that saving on another body never makes them drift. */
export function formatPainting(painting: Painting): string {
  const { figure, ms, whole, patches, beneath, body, comments } = movedPatches(painting, asPainted);
  const characters = new Map<string, string>();
  const characterOf = (role: string): string =>
    Object.hasOwn(FIXED_CHARACTERS, role)
      ? remembered(characters, role, () => FIXED_CHARACTERS[role])
      : characterIn(characters, role);
  const patchSections = patches.map(({ cells, item, anchor, source, on }) => [
    "[[patches]]",
    ...keyLines({ item, anchor, source }),
    ...gridLines(cells, characterOf),
    ...keyLines({ part: on?.part, joints: on?.joints, width: on?.width }),
  ]);
  const beneathSection =
    beneath.length > 0 ? ["[beneath]", ...keyLines({ body }), ...gridLines(beneath, characterOf)] : [];
  return joinBlocks([
    [...comments, ...keyLines({ version: PAINTING_VERSION, figure, ms, whole: whole || undefined })],
    tomlSection("[legend]", new Map([...characters].map(([role, character]) => [character, role]))),
    ...patchSections,
    beneathSection,
  ]);
}

function asPainted(patch: Patch): Patch {
  const { on, moved, cells } = patch;
  if (!on || !moved) return patch;
  const back = stepBetween(moved.by, ORIGIN);
  return { ...patch, on: { part: on.part, ...moved.from }, cells: cells.map((cell) => movedBy(cell, back)) };
}

function keyLines(table: object): string[] {
  return tomlLines(table, tomlString);
}

function gridLines(cells: readonly Cell[], characterOf: (role: string) => string): string[] {
  const box = boxAround(cells);
  const rows = plottedRows(box, cells, ({ role }) => characterOf(role));
  return [`at = [${box.x}, ${box.y}]`, 'grid = """', ...rows, '"""'];
}
