import type { GridFinding } from "../../fit/tune/head/tune-head.ts";
import type { Proposal, SearchOptions, TuningInput } from "../../fit/tune/proposal.ts";
import { type MockupOptions, openComparison } from "../fit/compare.ts";
import { applyProposal } from "../fit/tune.ts";
import type { Outcome } from "./outcome.ts";
import { signed, tableLines } from "./table.ts";

export interface TuneRequest extends MockupOptions, SearchOptions {
  readonly apply?: boolean;
}

/** Runs a search on a recipe and its mockup, and writes the result if asked to. */
export async function tuneTask<Finding extends object>(
  reference: string,
  options: TuneRequest,
  propose: (bench: TuningInput) => Promise<Proposal<Finding>>,
  findingLines: (findings: readonly Finding[]) => string[] = tableLines,
): Promise<Outcome> {
  const opened = await openComparison(reference, options);
  const { path, notes, warnings } = opened;
  const proposal = await propose(opened);
  const applied = options.apply === true && applyProposal(path, proposal);
  const [before, after] = [proposal.before.scores, proposal.after.scores];
  const changed = proposal.after.text !== proposal.before.text;
  const moves = (["total", "similarity", "coherence", "ceiling"] as const).map(
    (name) => `${name} ${after[name].toFixed(4)} (${signed(after[name] - before[name])})`,
  );
  const ending = applied ? `Written to ${path}.` : "Add --apply to write this.";
  return {
    json: { ...proposal, before, after, changed, applied, notes, warnings },
    lines: [
      ...notes,
      ...findingLines(proposal.findings),
      ...(changed ? ["", moves.join(", "), ending] : ["Nothing to change."]),
    ],
    warnings,
  };
}

export function gridLines(findings: readonly GridFinding[]): string[] {
  return findings.flatMap(({ facing, gain, verdict, grid }) => [
    `${facing}: ${verdict}${gain ? `, ${signed(gain)}` : ""}`,
    ...(verdict === "unchanged" ? [] : grid.map((row, y) => `${String(y).padStart(2)}  ${row}`)),
  ]);
}
