import { BLANK, type Grid, placeOfCell } from "../pixels/grid.ts";
import type { Stamp } from "../pixels/stamp.ts";
import type { Scope } from "./scope.ts";

/**
 * A grid as a stamp whose cells count from 1 into `characters`, with its top left at `x`, `y`.
 * Each character that the legend lacks is reported once.
 */
export function gridToStamp(
  grid: Grid,
  characters: readonly string[],
  x: number,
  y: number,
  scope: Scope,
): Stamp {
  const numbers = new Map([
    [BLANK, 0],
    ...characters.map((key, index): [string, number] => [key, index + 1]),
  ]);
  const cells = Uint16Array.from(grid.cells, (character, index) => {
    if (!numbers.has(character)) {
      scope.report(placeOfCell(grid, index), notInLegend(character, characters));
      numbers.set(character, 0);
    }
    return numbers.get(character) ?? 0;
  });
  return { x, y, width: grid.width, height: grid.height, cells };
}

function notInLegend(character: string, characters: readonly string[]): string {
  if (character.trim() === "")
    return "a grid cannot be indented or hold spaces; write `.` where it draws nothing";
  const known = characters.length > 0 ? `, which has ${characters.join(" ")}` : ", which is empty";
  return `\`${character}\` is not in the legend${known}`;
}
