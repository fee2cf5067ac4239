import { InputError } from "../../../base/problem.ts";
import { parseToml } from "../../../base/toml.ts";
import { removeTable, setValue } from "../../../recipe/edit/edit.ts";
import type { Candidate } from "../../candidate/candidate.ts";
import type { Comparison } from "../../compare.ts";
import {
  type Assessment,
  assess,
  type Proposal,
  type SearchOptions,
  scoreText,
  type TuningInput,
} from "../proposal.ts";
import { oneLine, tablesIn, writtenAt } from "../recipe-text.ts";

export interface Ablation extends Assessment {
  readonly line: number;
  readonly entry: string;
  readonly removed: boolean;
}

const LISTS = ["wear", "rules", "extra_rules"];

/**
 * The gain from removing each rule and worn item of the recipe's own file, the best first. Those that gain are
 * removed. One that changes nothing is kept, since it may show in a view or animation that the mockup lacks.
 */
export async function ablate(
  input: TuningInput,
  { minGain }: SearchOptions = {},
): Promise<Proposal<Ablation>> {
  const before = await scoreText(input, input.text);
  const document = parseToml({ path: "recipe", text: input.text });
  const trials = [];
  for (const list of LISTS) {
    for (const [index, table] of tablesIn(input.text, list).entries()) {
      const result = await scoreIfValid(input, without(input.text, list, index));
      if (result) trials.push({ list, index, table, ...assess(before, result, minGain) });
    }
  }
  trials.sort((a, b) => b.gain - a.gain);

  // Two rules may each gain alone and lose together, so every removal is judged after the earlier ones.
  let after = before;
  const removed: typeof trials = [];
  for (const trial of trials.filter(({ verdict }) => verdict === "gain")) {
    const gone = removed.filter(({ list, index }) => list === trial.list && index < trial.index).length;
    const next = await scoreIfValid(input, without(after.text, trial.list, trial.index - gone));
    if (!next || assess(after, next, minGain).verdict !== "gain") continue;
    after = next;
    removed.push(trial);
  }
  const findings = trials.map((trial) => ({
    line: document.placeOf([trial.list, trial.index]).line ?? 1,
    gain: trial.gain,
    verdict: trial.verdict,
    removed: removed.includes(trial),
    entry: oneLine(trial.table),
  }));
  return { before, after, findings };
}

/** A recipe's last item cannot go if other lines name the skin that came with it. */
async function scoreIfValid(input: TuningInput, text: string): Promise<Candidate<Comparison> | undefined> {
  try {
    return await scoreText(input, text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function without(text: string, list: string, index: number): string {
  const edited = removeTable(text, list, index);
  // With no `rules` left at all, a child would get its parent's back.
  const mustStayEmpty =
    list === "rules" && writtenAt(text, ["extends"]) !== undefined && tablesIn(edited, list).length === 0;
  return mustStayEmpty ? setValue(edited, [list], []) : edited;
}
