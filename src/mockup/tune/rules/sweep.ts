import { mean } from "../../../base/statistics.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { NameResolver } from "../../candidate/name-resolver.ts";
import { probeRule, probeView } from "../../candidate/rule-probe.ts";
import { type Comparison, indexInOverlay } from "../../compare.ts";
import { LiveScore } from "../../score/live-score.ts";
import {
  assess,
  isScattered,
  type Proposal,
  type SearchOptions,
  scoreText,
  type TuningInput,
  USUAL_MIN_GAIN,
} from "../proposal.ts";
import { addRule, oneLine } from "../recipe-text.ts";
import { colorsFor, partsFor, shapesFor } from "./sweep-shapes.ts";

export interface SweepOptions extends SearchOptions {
  /** Part expressions. Default: every part and group. */
  readonly parts?: readonly string[];
  /** Colour references. Default: the recipe's ramps, and colours of the mockup's that it lacks. */
  readonly colors?: readonly string[];
  /** How many of the best rules to report. Default 10. */
  readonly top?: number;
  /** How many rules to add, sweeping again after each. Default 1. */
  readonly rounds?: number;
}

export interface SweptRule {
  readonly rule: TomlTable;
  readonly gain: number;
  /** Whether it mostly paints single pixels. */
  readonly isScattered: boolean;
}

interface SweepFinding {
  readonly round: number;
  readonly gain: number;
  readonly added: boolean;
  readonly rule: string;
}

export interface Sweep extends Proposal<SweepFinding> {
  /** How many rules were scored. */
  readonly candidates: number;
}

/** Tries simple shapes × parts × colours as a last rule, and adds the best of each round. */
export async function sweep(input: TuningInput, options: SweepOptions = {}): Promise<Sweep> {
  const { top = 10, rounds = 1, minGain = USUAL_MIN_GAIN } = options;
  const before = await scoreText(input, input.text);
  const findings: SweepFinding[] = [];
  let after = before;
  let candidates = 0;
  for (let round = 1; round <= rounds; round++) {
    const scored = scoreSweptRules(after, options);
    candidates += scored.length;
    const finalists = [];
    for (const { rule } of shortlist(scored, minGain).slice(0, top)) {
      const result = await scoreText(input, addRule(after.text, rule));
      finalists.push({ rule, result, ...assess(after, result, minGain) });
    }
    const gains = finalists.filter(({ verdict }) => verdict === "gain").sort((a, b) => b.gain - a.gain);
    if (gains.length === 0) break;
    const reported = round === 1 ? gains : gains.slice(0, 1);
    findings.push(
      ...reported.map(({ rule, gain }, rank) => ({ round, gain, added: rank === 0, rule: oneLine(rule) })),
    );
    after = gains[0].result;
  }
  return { before, after, findings, candidates };
}

/** Every candidate's gain in the total, over all views, with the mockup held where it lies. */
export function scoreSweptRules(comparison: Comparison, options: SweepOptions = {}): SweptRule[] {
  const { outfit, views, weights } = comparison;
  const { plan } = outfit.template;
  const resolver = new NameResolver(outfit);
  const colors = (options.colors ?? colorsFor(comparison)).map((color) => ({
    color,
    byTone: resolver.colors(color),
  }));
  const stages = views.map((view) => ({
    view,
    coverageOf: probeView(outfit, view, (point) => indexInOverlay(view, point)),
    score: new LiveScore(view.overlay, weights),
  }));

  return (options.parts ?? partsFor(plan)).flatMap((part) =>
    shapesFor(plan).flatMap((shape) => {
      const rule = probeRule(outfit, resolver, shape, part);
      const selections = stages.map(({ view, coverageOf, score }) => {
        const { pixels, tones } = coverageOf(rule);
        return { view, pixels, tones, score, selection: score.select(pixels) };
      });
      // A shape that shows nowhere is no candidate.
      if (selections.every(({ pixels }) => pixels.length === 0)) return [];
      const scattered = isScattered(selections);
      return colors.map(({ color, byTone }): SweptRule => {
        const colorOf = (tone: number): Rgba => byTone[tone];
        const gain = mean(
          selections.map(({ score, selection, tones }) => score.gain(selection, tones.map(colorOf))),
        );
        const { type, ...keys } = shape;
        return { rule: { type, part, ...keys, color }, gain, isScattered: scattered };
      });
    }),
  );
}

/** The best first. Of candidates that gain the very same, and so paint the same, only the simplest is kept. */
function shortlist(candidates: readonly SweptRule[], minGain: number): SweptRule[] {
  const ranked = candidates
    .filter((one) => one.gain > minGain && !one.isScattered)
    .sort((a, b) => b.gain - a.gain);
  return ranked.filter(({ gain }, rank) => gain !== ranked[rank - 1]?.gain);
}
