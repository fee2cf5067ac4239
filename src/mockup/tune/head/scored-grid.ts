import type { Rgba } from "../../../pixels/color.ts";
import { indexIn, pointIn } from "../../../pixels/geometry.ts";
import { BLANK } from "../../../pixels/grid.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import type { Head } from "../../../template/model.ts";
import { Tone } from "../../../template/tone.ts";
import type { Candidate } from "../../candidate/candidate.ts";
import { type StandingView, standingViews } from "../../candidate/standing.ts";
import type { Comparison } from "../../compare.ts";
import { type ComparedView, indexInOverlay } from "../../compare.ts";
import { LiveScore } from "../../score/live-score.ts";
import { pixelCost } from "../../score/similarity.ts";
import type { TuningInput } from "../proposal.ts";
import { type CharacterGrid, gridOf, gridOnHead, writeGrid } from "./grid-text.ts";
import type { Legend } from "./legend.ts";

/** A cell of the grid that shows in the finished view. */
export interface VisibleCell {
  /** Its position in the overlay. */
  readonly index: number;
  /** What shows there if the cell is blank. */
  readonly bare: Rgba;
  readonly tone: number;
}

/** Cells, and the characters to give them. */
export type CellEdits = ReadonlyMap<number, string>;

/** A character from Unicode's private use area, which no legend has. */
const PROBE = "\uE000";
const COST_SLACK = 0.1;

/** One view's head grid, with its score kept up to date as cells change. */
export class ScoredGrid implements CharacterGrid {
  readonly width: number;
  readonly height: number;
  readonly cells: string[];
  readonly head: Head;
  readonly legend: Legend;
  /** By cell. Cells that land on the body, or under gear, have none. */
  readonly visibleCells: ReadonlyMap<number, VisibleCell>;
  private readonly score: LiveScore;

  constructor(
    grid: CharacterGrid,
    head: Head,
    legend: Legend,
    visibleCells: ReadonlyMap<number, VisibleCell>,
    score: LiveScore,
  ) {
    this.width = grid.width;
    this.height = grid.height;
    this.cells = [...grid.cells];
    this.head = head;
    this.legend = legend;
    this.visibleCells = visibleCells;
    this.score = score;
  }

  mockupAt({ index }: VisibleCell): Rgba {
    return this.score.overlay.mockup[index];
  }

  colorAt(visible: VisibleCell, character: string): Rgba {
    return character === BLANK ? visible.bare : (this.legend.get(character)?.byTone[visible.tone] ?? 0);
  }

  /** Whether a pixel next to the cell has this colour. */
  isBeside({ index }: VisibleCell, color: Rgba): boolean {
    const { render, width } = this.score.overlay;
    return [-1, 1, -width, width].some((offset) => render[index + offset] === color);
  }

  /** Whether a character would leave a cell about as near to the mockup's colours there as it is now. */
  suits(cell: number, character: string): boolean {
    const visible = this.visibleCells.get(cell);
    if (!visible || character === BLANK) return true;
    const { mockup, width } = this.score.overlay;
    const costOf = (one: string): number =>
      pixelCost(this.colorAt(visible, one), mockup, visible.index, width);
    return costOf(character) <= Math.min(costOf(this.cells[cell]) + COST_SLACK, 1 - COST_SLACK);
  }

  /** The gain in the view's total from giving all of some cells one character, for each of `characters`. */
  gainsOf(cells: readonly number[], characters: readonly string[]): number[] {
    const visibleCells = cells.flatMap((cell) => this.visibleCells.get(cell) ?? []);
    const selection = this.score.select(visibleCells.map(({ index }) => index));
    return characters.map((character) =>
      this.score.gain(
        selection,
        visibleCells.map((visible) => this.colorAt(visible, character)),
      ),
    );
  }

  gain(edits: CellEdits): number {
    const { pixels, colors } = this.pixelsOf(edits);
    return this.score.gain(this.score.select(pixels), colors);
  }

  paint(edits: CellEdits): void {
    const { pixels, colors } = this.pixelsOf(edits);
    this.score.paint(this.score.select(pixels), colors);
    for (const [cell, character] of edits) this.cells[cell] = character;
  }

  private pixelsOf(edits: CellEdits): { pixels: number[]; colors: Rgba[] } {
    const shown = [...edits].flatMap(([cell, character]) => {
      const visible = this.visibleCells.get(cell);
      return visible && character !== this.cells[cell] ? [{ visible, character }] : [];
    });
    return {
      pixels: shown.map(({ visible }) => visible.index),
      colors: shown.map(({ visible, character }) => this.colorAt(visible, character)),
    };
  }
}

/** Finds what each cell controls, by dressing the view with a blank grid and with a full one. */
export async function scoredGridFor(
  input: TuningInput,
  start: Candidate<Comparison>,
  view: ComparedView,
  legend: Legend,
): Promise<ScoredGrid> {
  const { outfit, weights } = start;
  const { head } = view.frame.base;
  const grid = gridOnHead(outfit, head);
  const probed = setValue(start.text, ["head", "legend", PROBE], "#ff00ff");
  const filledWith = async (character: string): Promise<StandingView> => {
    const uniform = gridOf(grid, () => character);
    const filled = await input.compile(writeGrid(probed, outfit, head, uniform, legend));
    return standingViews(filled, [view.facing])[0];
  };
  const blank = await filledWith(BLANK);
  const full = await filledWith(PROBE);

  const visibleCells = new Map<number, VisibleCell>();
  for (const cell of grid.cells.keys()) {
    const point = pointIn({ ...grid, x: head.x - GRID_PADDING, y: head.y - GRID_PADDING }, cell);
    const index = indexInOverlay(view, point);
    const inFull = indexIn(full.frame, point.x, point.y);
    if (index < 0 || inFull < 0 || full.character.painters[full.frame.painter[inFull]].kind !== "grid")
      continue;
    const bare =
      blank.character.materials[blank.frame.material[indexIn(blank.frame, point.x, point.y)] ?? 0].color;
    visibleCells.set(cell, {
      index,
      bare,
      tone: full.frame.base.tone[full.frame.origin[inFull]] ?? Tone.none,
    });
  }
  return new ScoredGrid(grid, head, legend, visibleCells, new LiveScore(view.overlay, weights));
}
