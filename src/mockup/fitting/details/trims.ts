import { mean } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { isFigureLabel } from "../../../template/body-plan.ts";
import { TONE_NAMES } from "../../../template/tone.ts";
import { colorDistance } from "../../score/distance.ts";
import { wearableRamps } from "../draft/bare-draft.ts";
import { nameRamp, type RecipeDraft, withRule } from "../draft/draft.ts";
import { type FitContext, keepIfBetter, scoreDraft } from "../draft/score-draft.ts";
import { paintOf } from "../target.ts";
import { type CutPiece, cutPieces } from "./cuts.ts";
import { bestLayers, type Layer, type Paint } from "./layering.ts";
import { refineRamps } from "./ramps.ts";

/** A ramp that follows the body's shading, or one slot of it. */
interface TrimPaint extends Paint {
  readonly ramp: RampSlots;
  readonly slot?: string;
  readonly color: Rgba;
}

/** What a plain rule must gain, in wholly wrong pixels: on a flawless mockup, and for its mean error. */
const PRICE = { least: 1, forNoise: 30 };
/** The mean error that is assumed until the first trims have shown what is left. */
const USUAL_NOISE = 0.08;
/** What each pixel of a rule must gain, so that none is written for a slight change of shade. */
const DOUBT = 0.03;
const FLAT_SLOTS = ["base", "highlight", "shade", "deep"];
const ALIKE = 24;

/** Adds the panels, rings, seams and edges that make a design: cuffs, a collar, toe caps, one chrome hand. */
export function addTrims(start: RecipeDraft, context: FitContext): RecipeDraft {
  const pieces = cutPieces(start, context);
  const trimmed = (plain: RecipeDraft, noise: number): RecipeDraft => {
    const { samples } = scoreDraft(plain, context);
    const price = PRICE.least + PRICE.forNoise * noise;
    return pieces.reduce((draft, piece) => {
      const layers = bestLayers({
        costs: Float32Array.from(piece.samples, (sample) => samples[sample].cost),
        cuts: piece.cuts,
        paints: paintsFor(piece, draft, context),
        price,
        areAlike,
      });
      return layers.reduce((under, layer) => withLayer(under, layer, piece), draft);
    }, plain);
  };
  // A ramp cannot be solved while other materials lie on its pixels, so the rules are found twice.
  const rough = refineRamps(trimmed(start, USUAL_NOISE), context);
  const onBody = scoreDraft(rough, context).samples.filter(
    ({ kind, label }) => kind !== 0 && isFigureLabel(label),
  );
  const fine = trimmed({ ...start, palette: rough.palette }, mean(onBody.map(({ cost }) => cost)));
  return keepIfBetter(start, refineRamps(fine, context), context, 0);
}

function paintsFor({ pixels }: CutPiece, draft: RecipeDraft, { costModel }: FitContext): TrimPaint[] {
  // The ramps of a head's legend have no ink, and are not for clothes.
  const own = wearableRamps(draft).filter((ramp) => ramp.has("ink"));
  const paintIn = (ramp: RampSlots, slot?: string): TrimPaint => {
    const byTone = TONE_NAMES.map((tone) => paintOf(ramp, slot ?? tone));
    const oddness = (own.includes(ramp) ? 0 : 0.4) + (slot === undefined || slot === "base" ? 0 : 0.2);
    return {
      ramp,
      slot,
      color: paintOf(ramp, slot ?? "base").color,
      costs: Float32Array.from(pixels, ({ kind, tone }) => costModel.costOf(kind, byTone[tone]) + DOUBT),
      // A garment brings its own ink, and a flat colour leaves the outline alone.
      oddness: slot === undefined ? [oddness + 0.05, oddness] : [oddness + 0.02, oddness + 0.5],
    };
  };
  const shown = new Set(pixels.map(({ kind }) => kind));
  const fresh = costModel.ramps.filter((_, index) => shown.has(index + 1));
  return [
    ...own.flatMap((ramp) => [undefined, ...FLAT_SLOTS].map((slot) => paintIn(ramp, slot))),
    ...fresh.flatMap((ramp) => [paintIn(ramp), paintIn(ramp, "base")]),
  ];
}

function areAlike(one: TrimPaint, other: TrimPaint): boolean {
  return (
    (one.slot === undefined) === (other.slot === undefined) && colorDistance(one.color, other.color) < ALIKE
  );
}

function withLayer(start: RecipeDraft, { cut, paint }: Layer<TrimPaint>, piece: CutPiece): RecipeDraft {
  const { ink, each, ...keys } = cut.keys;
  const isPanel =
    keys.type === "surface" && typeof keys.along !== "number" && typeof keys.around !== "number";
  const [whole, patch] = piece.names;
  const isWhole = isPanel && keys.along === undefined && keys.around === undefined;
  const [draft, name] = nameRamp(
    start,
    paint.ramp,
    isWhole ? [whole, patch] : isPanel ? [patch, "trim"] : ["trim"],
  );
  const usuallyTakesInk = isPanel && paint.slot === undefined;
  return withRule(draft, {
    keys: {
      ...keys,
      ...(each && keys.part === piece.part && { each }),
      color: paint.slot === undefined ? name : `${name}.${paint.slot}`,
      ...(ink !== usuallyTakesInk && { ink }),
    },
  });
}
