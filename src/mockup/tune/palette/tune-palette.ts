import { groupBy } from "../../../base/lists.ts";
import { rgbaToHex } from "../../../pixels/color.ts";
import { hasLabel, type LabelSet } from "../../../template/body-plan.ts";
import { TONE_NAMES } from "../../../template/tone.ts";
import type { Candidate } from "../../candidate/candidate.ts";
import { NameResolver } from "../../candidate/name-resolver.ts";
import { coveredPixels, medianWanted } from "../../candidate/pixels.ts";
import type { Comparison } from "../../compare.ts";
import {
  type Assessment,
  assess,
  type Proposal,
  type SearchOptions,
  scoreText,
  type TuningInput,
  USUAL_MIN_GAIN,
} from "../proposal.ts";
import { FEWEST_SAMPLES, medianBeneath, pixelsOfParameter, searchParameter } from "./adjust.ts";
import { type ColorParameter, colorParametersOf, writeSlots } from "./parameters.ts";

export const PALETTE_METHODS = ["parts", "median", "search"] as const;

type PaletteMethod = (typeof PALETTE_METHODS)[number];

export interface PaletteOptions extends SearchOptions {
  /**
   * Run in order. `parts` makes each ramp of `[parts]` afresh, from the mockup's median under each tone;
   * `median` moves each colour to the mockup's median beneath it; `search` moves each a channel at a time.
   * Default: `median`, then `search`.
   */
  readonly methods?: readonly PaletteMethod[];
  /** A part expression: only colours that show there are changed, and medians are taken there. */
  readonly parts?: string;
  /** Let the slots of a ramp grown from one colour move apart. */
  readonly splitRamps?: boolean;
}

export interface Recolouring extends Assessment {
  readonly method: PaletteMethod;
  readonly name: string;
  readonly from: string;
  readonly to: string;
  /** How the palette's ceiling moved. */
  readonly ceiling: number;
}

/** One edit to be judged. */
interface Edit extends Pick<Recolouring, "name" | "from" | "to"> {
  readonly text: string;
}

/** Moves the recipe's colours toward the mockup's, one at a time, and keeps the moves that gain. */
export async function tunePalette(
  input: TuningInput,
  options: PaletteOptions = {},
): Promise<Proposal<Recolouring>> {
  const { methods = ["median", "search"], minGain = USUAL_MIN_GAIN, splitRamps = false } = options;
  const before = await scoreText(input, input.text);
  const labels =
    options.parts === undefined ? undefined : new NameResolver(before.outfit).parts(options.parts);
  const findings: Recolouring[] = [];
  let after = before;

  const consider = async (method: PaletteMethod, edit: Edit | undefined): Promise<void> => {
    if (!edit || edit.text === after.text) return;
    const { text, ...described } = edit;
    const next = await scoreText(input, text);
    const assessment = assess(after, next, minGain);
    const ceiling = next.scores.ceiling - after.scores.ceiling;
    findings.push({ method, ...described, ...assessment, ceiling });
    if (assessment.verdict === "gain") after = next;
  };
  const parameters = (): ColorParameter[] => colorParametersOf(after.text, after.outfit, splitRamps);

  for (const method of methods) {
    if (method === "parts") {
      for (const name of before.outfit.recipe.palette.keys())
        await consider(method, rampFromTones(after, name, labels));
      continue;
    }
    for (const { name } of parameters()) {
      // Each parameter is found again, since every change that is kept makes a new recipe.
      const parameter = parameters().find((other) => other.name === name);
      if (parameter) await consider(method, adjustParameter(after, parameter, method, labels));
    }
  }
  return { before, after, findings };
}

function adjustParameter(
  candidate: Candidate<Comparison>,
  parameter: ColorParameter,
  method: PaletteMethod,
  labels?: LabelSet,
): Edit | undefined {
  const pixels = pixelsOfParameter(candidate, parameter, labels);
  if (pixels.flat().filter(({ isChosen }) => isChosen).length < FEWEST_SAMPLES) return undefined;
  const color =
    method === "median"
      ? medianBeneath(candidate, parameter, pixels)
      : searchParameter(candidate, parameter, pixels);
  if (color === parameter.color) return undefined;
  return {
    name: parameter.name,
    from: rgbaToHex(parameter.color),
    to: rgbaToHex(color),
    text: parameter.write(candidate.text, color),
  };
}

/** A ramp with a slot for each tone of the pixels that `[parts]` fills with it. */
function rampFromTones(candidate: Candidate<Comparison>, name: string, labels?: LabelSet): Edit | undefined {
  const { recipe } = candidate.outfit;
  const resolver = new NameResolver(candidate.outfit);
  const fills = [...recipe.parts].map(([expression, { value }]) => ({
    parts: resolver.parts(expression),
    value,
  }));
  const filled = coveredPixels(candidate.views, labels).filter(({ label, painter }) => {
    const isBare = painter.kind === "template" || (painter.kind === "part" && painter.item === undefined);
    return isBare && fills.findLast(({ parts }) => hasLabel(parts, label))?.value === name;
  });
  const byTone = [...groupBy(filled, ({ tone }) => tone)].filter(
    ([, pixels]) => pixels.length >= FEWEST_SAMPLES,
  );
  const slots = new Map(byTone.map(([tone, pixels]) => [TONE_NAMES[tone], medianWanted(pixels)]));
  const base = slots.get("base");
  if (base === undefined) return undefined;
  const from = rgbaToHex(recipe.palette.get(name)?.slots.get("base") ?? 0);
  return { name, from, to: rgbaToHex(base), text: writeSlots(candidate.text, recipe, name, slots) };
}
