import * as z from "zod";
import { emptyReport, throwIfAny } from "../../../base/problem.ts";
import { formatVersion, readToml } from "../../../base/schema.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import { ruleList } from "../../../recipe/fields.ts";
import { readRules } from "../../../recipe/read-rules.ts";
import { compileRecipe, type Outfit } from "../../../skin/compile.ts";
import { RULE_SCHEMAS } from "../../../skin/read.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Candidate } from "../../candidate/candidate.ts";
import type { Comparison } from "../../compare.ts";
import {
  type Assessment,
  assess,
  type Proposal,
  type SearchOptions,
  scoreText,
  type TuningInput,
  USUAL_MIN_GAIN,
  viewGain,
} from "../proposal.ts";
import { addRule, oneLine } from "../recipe-text.ts";

export interface RuleTrial extends Assessment {
  /** `limited` is the rule with `facings` set to the views that it helps. */
  readonly tried: "alone" | "limited" | "together";
  readonly rule: string;
  readonly added: boolean;
}

interface TriedRules extends Assessment {
  readonly tried: RuleTrial["tried"];
  readonly rules: readonly TomlTable[];
  readonly result: Candidate<Comparison>;
}

const candidatesSchema = z.strictObject({ version: formatVersion("recipe", 1), rules: ruleList.min(1) });

/**
 * Scores a file's `[[rules]]`: each alone, each limited to the views that it helps, and all together.
 * It proposes the better of all together, and of those that gain when added one after another, best first.
 */
export async function tryRules(
  input: TuningInput,
  candidates: TextFile,
  { minGain = USUAL_MIN_GAIN }: SearchOptions = {},
): Promise<Proposal<RuleTrial>> {
  const before = await scoreText(input, input.text);
  const rules = readCandidates(candidates, before.outfit);
  const run = async (
    tried: TriedRules["tried"],
    added: readonly TomlTable[],
    start = before,
  ): Promise<TriedRules> => {
    const result = await scoreText(input, added.reduce(addRule, start.text));
    return { tried, rules: added, result, ...assess(start, result, minGain) };
  };

  const trials: TriedRules[] = [];
  const gaining: TriedRules[] = [];
  for (const rule of rules) {
    const forms = [await run("alone", [rule])];
    const facings = facingsHelped(before, forms[0].result, minGain);
    if (facings) forms.push(await run("limited", [{ ...rule, facings }]));
    trials.push(...forms);
    gaining.push(...bestFirst(forms.filter(({ verdict }) => verdict === "gain")).slice(0, 1));
  }

  // A near miss gains only until the right rule is in, so the right one must come first.
  let oneByOne = before;
  const kept: TriedRules[] = [];
  for (const trial of bestFirst(gaining)) {
    const next = await run(trial.tried, trial.rules, oneByOne);
    if (next.verdict !== "gain") continue;
    oneByOne = next.result;
    kept.push(trial);
  }

  const together = rules.length > 1 ? [await run("together", rules)] : [];
  const winner = together.find(
    ({ verdict, result }) => verdict === "gain" && assess(oneByOne, result, minGain).verdict === "gain",
  );
  const findings = [...trials, ...together].map((trial) => ({
    tried: trial.tried,
    gain: trial.gain,
    verdict: trial.verdict,
    added: winner ? trial === winner : kept.includes(trial),
    rule: trial.tried === "together" ? `all ${rules.length}` : oneLine(trial.rules[0]),
  }));
  return { before, after: winner?.result ?? oneByOne, findings };
}

function bestFirst(trials: readonly TriedRules[]): TriedRules[] {
  return trials.toSorted((a, b) => b.gain - a.gain);
}

/** Checks the rules against the recipe while they still know their own lines. */
function readCandidates(file: TextFile, { recipe, template }: Outfit): TomlTable[] {
  const document = parseToml(file);
  const { rules } = readToml(document, candidatesSchema);
  const report = emptyReport();
  compileRecipe(
    { ...recipe, rules: readRules(document, "rules", rules, RULE_SCHEMAS, report) },
    template,
    report.errors,
  );
  // A key that a rule ignores would make its score mislead.
  throwIfAny([...report.errors, ...report.warnings]);
  return rules as TomlTable[];
}

/** The views that gain, if others lose. */
function facingsHelped(before: Comparison, after: Comparison, minGain: number): Facing[] | undefined {
  const facings = after.views.map(({ facing }) => facing);
  const gainIn = (facing: Facing): number => viewGain(before, after, facing) ?? 0;
  const helped = facings.filter((facing) => gainIn(facing) > minGain);
  return helped.length > 0 && facings.some((facing) => gainIn(facing) < 0) ? helped : undefined;
}
