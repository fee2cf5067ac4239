import { InputError } from "../../../base/problem.ts";
import { BLANK, rowsOf } from "../../../pixels/grid.ts";
import { type Facing, twinOf } from "../../../template/facing.ts";
import { standingFrames } from "../../../template/steps.ts";
import type { Candidate } from "../../candidate/candidate.ts";
import type { Comparison } from "../../compare.ts";
import { requireViews } from "../../compare.ts";
import {
  assess,
  type ChangeVerdict,
  type Proposal,
  type SearchOptions,
  scoreText,
  type TuningInput,
  USUAL_MIN_GAIN,
  viewGain,
} from "../proposal.ts";
import { gridOnHead, writeGrid, writeRows } from "./grid-text.ts";
import { allowedCharacters, classesOf, legendOf } from "./legend.ts";
import { isMirrorImage, twinGrids } from "./mirror.ts";
import { scoredGridFor } from "./scored-grid.ts";
import { HEAD_TOOLS, type HeadTool } from "./tools.ts";

export interface HeadOptions extends SearchOptions {
  /** Run in order on each view. */
  readonly tools: readonly HeadTool[];
  /** Default: every view of the mockup. */
  readonly facings?: readonly Facing[];
  /** The only legend characters to draw with. */
  readonly characters?: string;
  /** Add legend characters for the palette's other slots. An empty legend always gets them. */
  readonly allSlots?: boolean;
  /** Also write the twins that the mockup lacks, with a one-sided haircut kept on its own side. */
  readonly mirrorSwap?: boolean;
}

export interface GridFinding {
  readonly facing: Facing;
  /** In that view's total. Null for a facing that the mockup lacks. */
  readonly gain: number | null;
  /** `as asked` is an edit that is made whatever it scores. */
  readonly verdict: ChangeVerdict | "as asked" | "unchanged";
  readonly grid: readonly string[];
}

/** Drafts, cleans, shifts and fits head grids. A draft or a cleaning is always proposed; a search must gain. */
export async function tuneHead(input: TuningInput, options: HeadOptions): Promise<Proposal<GridFinding>> {
  const { tools, minGain = USUAL_MIN_GAIN } = options;
  const before = await scoreText(input, input.text);
  const { outfit } = before;
  requireViews(before, options.facings);
  const legend = legendOf(outfit, options.allSlots || outfit.recipe.legend.size === 0);
  const characters = allowedCharacters(legend, options.characters, outfit.recipe.path);
  const setting = { characters, classes: classesOf(outfit), minGain };
  const isSearch = tools.every((tool) => tool === "fit" || tool === "shift");

  const findings: GridFinding[] = [];
  let after = before;
  for (const [position, { facing }] of before.views.entries()) {
    if (options.facings && !options.facings.includes(facing)) continue;
    const scored = await scoredGridFor(input, after, after.views[position], legend);
    const start = rowsOf(scored).join();
    for (const tool of tools) HEAD_TOOLS[tool](scored, setting);
    const grid = rowsOf(scored);
    if (grid.join() === start) {
      findings.push({ facing, gain: 0, verdict: "unchanged", grid });
      continue;
    }
    const next = await scoreText(input, writeGrid(after.text, after.outfit, scored.head, scored, legend));
    const verdict = isSearch ? assess(after, next, 0).verdict : "as asked";
    findings.push({ facing, gain: viewGain(after, next, facing), verdict, grid });
    if (verdict === "gain" || verdict === "as asked") after = next;
  }
  if (!options.mirrorSwap) return { before, after, findings };
  const twins = unseenTwins(after, findings);
  return { before, after: await scoreText(input, twins.text), findings: [...findings, ...twins.findings] };
}

/** Replaces one row of a facing's grid, counted from 0 as `spriteskin heads` prints them. */
export async function setGridRow(
  input: TuningInput,
  facing: Facing,
  row: number,
  cells: string,
): Promise<Proposal<GridFinding>> {
  const before = await scoreText(input, input.text);
  const { outfit } = before;
  const { recipe, template } = outfit;
  allowedCharacters(legendOf(outfit, false), cells.replaceAll(BLANK, ""), recipe.path);
  const head = standingFrames(template).get(facing)?.head;
  if (!head) throw new InputError({ file: recipe.path, message: `the template has no \`${facing}\` facing` });

  const written = recipe.grids.get(facing);
  const start = written?.grid ?? gridOnHead(outfit, head);
  const rows = rowsOf(start);
  if (row > rows.length) {
    const message = `the \`${facing}\` grid has rows 0 to ${rows.length - 1}, so row ${row} would leave a gap`;
    throw new InputError({ ...(written?.grid.place ?? { file: recipe.path }), message });
  }
  rows[row] = cells + BLANK.repeat(Math.max(0, start.width - [...cells].length));
  // A new grid is drawn for this head, whatever size the others state.
  const size = written ? written.size : recipe.headSize && head;
  const after = await scoreText(input, writeRows(input.text, facing, rows, size));
  return {
    before,
    after,
    findings: [{ facing, gain: viewGain(before, after, facing), verdict: "as asked", grid: rows }],
  };
}

/** A twin that is more than a mirror image is kept, unless the tools have changed the facing that it answers to. */
function unseenTwins(
  { text, outfit, views }: Candidate<Comparison>,
  tuned: readonly GridFinding[],
): { text: string; findings: GridFinding[] } {
  const frames = standingFrames(outfit.template);
  const lone = tuned.filter(({ facing }) => views.every((view) => view.facing !== twinOf(facing)));
  const grids = twinGrids(
    outfit,
    lone.map(({ facing }) => facing),
  );
  const findings: GridFinding[] = [];
  let edited = text;
  for (const { facing: seen, verdict } of lone) {
    const facing = twinOf(seen);
    const [grid, head] = [grids.get(facing), frames.get(facing)?.head];
    if (!grid || !head) continue;
    const own = rowsOf(gridOnHead(outfit, head));
    const isDrawn = outfit.recipe.grids.has(facing) && !isMirrorImage(outfit, facing);
    if (isDrawn && verdict !== "gain" && verdict !== "as asked") {
      findings.push({ facing, gain: null, verdict: "unchanged", grid: own });
      continue;
    }
    edited = writeGrid(edited, outfit, head, grid, new Map());
    findings.push({ facing, gain: null, verdict: "as asked", grid: rowsOf(grid) });
  }
  return { text: edited, findings };
}
