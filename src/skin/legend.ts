import type { Place } from "../base/problem.ts";
import type { KeyPath } from "../base/toml.ts";
import { BLANK, type Grid, parseGrid, placeOfCell } from "../pixels/grid.ts";
import type { Stamp } from "../pixels/stamp.ts";
import type { RuleContext } from "./operation.ts";
import type { GearColor, Scope } from "./scope.ts";

/** In a rule's grid: the cell that lies on the anchor. It draws nothing unless the legend has it. */
const PIN = "@";

/** The legend for one rule's grids: its file's, with the rule's own laid over it. */
export class RuleLegend {
  readonly colors: readonly GearColor[];
  /** The same colours as they were written. */
  readonly entries: readonly { readonly value: string; readonly place: Place }[];
  private readonly characters: readonly string[];
  private readonly context: RuleContext;

  constructor(own: Readonly<Record<string, string>> | undefined, context: RuleContext) {
    const { scope, variant, legend } = context;
    const added = Object.entries(own ?? {}).map(
      ([key, value]) => [key, { value, place: variant.placeOf("legend", key) }] as const,
    );
    const entries = new Map([...legend, ...added]);
    this.context = context;
    this.characters = [...entries.keys()];
    this.entries = [...entries.values()];
    this.colors = this.entries.map(({ value, place }) => scope.gearColor(value, place));
  }

  /** Its colours, with those of some characters changed by the table under `key` in the rule. */
  colorsWith(changes: Readonly<Record<string, string>> = {}, key: string): GearColor[] {
    const { scope, variant } = this.context;
    const colors = [...this.colors];
    for (const [character, color] of Object.entries(changes)) {
      const place = variant.placeOf(key, character);
      const at = this.characters.indexOf(character);
      if (at >= 0) colors[at] = scope.gearColor(color, place);
    }
    return colors;
  }

  /** The grid at `path` in the rule, with its pin, or else its middle cell, at 0, 0. Cells count from 1 into `colors`. */
  read(text: string, ...path: KeyPath): Stamp {
    const grid = parseGrid(text, this.context.variant.placeOfText(...path));
    const pin = grid.cells.indexOf(PIN);
    const x = pin < 0 ? grid.width >> 1 : pin % grid.width;
    const y = pin < 0 ? grid.height >> 1 : Math.floor(pin / grid.width);
    const cells = this.characters.includes(PIN)
      ? grid.cells
      : grid.cells.map((cell) => (cell === PIN ? BLANK : cell));
    return gridToStamp({ ...grid, cells }, this.characters, -x, -y, this.context.scope);
  }
}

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
  const cells = new Uint16Array(grid.cells.length);
  for (let index = 0; index < cells.length; index++) {
    const character = grid.cells[index];
    const number = numbers.get(character);
    if (number !== undefined) {
      cells[index] = number;
      continue;
    }
    scope.report(placeOfCell(grid, index), notInLegend(character, characters));
    numbers.set(character, 0);
  }
  return { x, y, width: grid.width, height: grid.height, cells };
}

function notInLegend(character: string, characters: readonly string[]): string {
  if (character.trim() === "")
    return "a grid cannot be indented or hold spaces; write `.` where it draws nothing";
  const known = characters.length > 0 ? `, which has ${characters.join(" ")}` : ", which is empty";
  return `\`${character}\` is not in the legend${known}`;
}
