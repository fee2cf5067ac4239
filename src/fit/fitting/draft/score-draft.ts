import { emptyReport, throwIfAny } from "../../../input/problem.ts";
import { sum } from "../../../input/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { indexIn } from "../../../pixels/geometry.ts";
import type { Item } from "../../../recipe/model.ts";
import type { Character } from "../../../skin/character.ts";
import { compileRecipe } from "../../../skin/compile.ts";
import { dress } from "../../../skin/dress.ts";
import { NO_LABEL } from "../../../template/body-plan.ts";
import { standingFrames } from "../../../template/steps.ts";
import { isFigure, type StandingBody } from "../body.ts";
import { costUncovered, type FitTarget, type PixelColor, type TargetView } from "../target.ts";
import { readDraft } from "./bare-draft.ts";
import { baseOf, type RecipeDraft } from "./draft.ts";

/** Everything about a fit that no longer changes once the body is chosen. */
export interface FitContext extends FitTarget {
  readonly body: StandingBody;
  readonly items: readonly Item[];
}

/** What a material is, in the draft's own terms. */
interface MaterialSource {
  readonly paint: PixelColor;
  /** The ramp of the palette that it comes from, if any. */
  readonly ramp?: string;
  readonly slot: string;
}

/** A pixel of the dressed figure, measured from the pivot, with what the mockup has there. */
export interface DraftPixel extends MaterialSource {
  readonly view: TargetView;
  readonly x: number;
  readonly y: number;
  /** 0 where the mockup has nothing. */
  readonly kind: number;
  readonly wanted: Rgba;
  readonly cost: number;
  readonly item?: string;
  /** `NO_LABEL` for gear and for the eyes, which no rule on the body paints. */
  readonly label: number;
  readonly tone: number;
  readonly along: number;
  readonly around: number;
}

export interface DraftScore {
  readonly samples: readonly DraftPixel[];
  readonly cost: number;
}

/** Builds a draft's standing frames, and compares them with the views. */
export function scoreDraft(draft: RecipeDraft, context: FitContext): DraftScore {
  const { body, items, views, costModel } = context;
  const report = emptyReport();
  const outfit = compileRecipe(readDraft(draft, items, report), body.template, report.errors);
  throwIfAny(report.errors);
  const character = dress(outfit, { name: "" });
  const sources = character.materials.map(({ name, color }) => sourceOf(name, color, draft, items));
  const samples = views.flatMap((view) => samplesOf(character, sources, view, context));
  const uncovered = sum(views.map((view) => costUncovered(view, costModel)));
  return {
    samples,
    cost: uncovered + sum(samples.map(({ cost, kind }) => cost - costModel.uncovered[kind])),
  };
}

function sourceOf(material: string, color: Rgba, draft: RecipeDraft, items: readonly Item[]): MaterialSource {
  const [owner, slot = material] = material.split(".");
  const [itemName, colorSlot] = owner.split(":");
  const worn = draft.wear.find(({ item }) => item === itemName);
  const ramp = colorSlot === undefined ? owner : worn?.colors.get(colorSlot);
  const own = ramp === undefined ? undefined : draft.palette.get(ramp);
  const slots = own ?? items.find(({ name }) => name === itemName)?.colors.get(colorSlot)?.slots;
  return {
    ramp: own && ramp,
    slot,
    paint: { color, base: slots ? baseOf(slots) : color, isInk: slot === "ink" },
  };
}

function samplesOf(
  character: Character,
  sources: readonly MaterialSource[],
  view: TargetView,
  context: FitContext,
): DraftPixel[] {
  const frames = standingFrames(character);
  const frame = frames.get(view.facing) ?? [...frames.values()][0];
  const { pivot } = character.template;
  const { base } = frame;
  const { surface } = base;
  const samples: DraftPixel[] = [];
  for (const [index, material] of frame.material.entries()) {
    if (material === 0) continue;
    const x = frame.x + (index % frame.width) - pivot.x;
    const y = frame.y + Math.floor(index / frame.width) - pivot.y;
    const at = indexIn(view, x, y);
    const kind = at < 0 ? 0 : view.kinds[at];
    const origin = frame.origin[index];
    const { paint, ramp, slot } = sources[material];
    const isOnBody = origin >= 0 && isFigure(base.label[origin]) && !base.feature?.[origin];
    samples.push({
      paint,
      ramp,
      slot,
      view,
      x,
      y,
      kind,
      wanted: kind === 0 ? 0 : view.pixels[at],
      cost: kind === 0 ? context.costModel.overhang : context.costModel.costOf(kind, paint),
      item: character.painters[frame.painter[index]].item,
      label: isOnBody ? base.label[origin] : NO_LABEL,
      tone: isOnBody ? base.tone[origin] : 0,
      along: isOnBody ? surface.along[origin] / 255 : 0,
      around: isOnBody ? surface.around[origin] : 0,
    });
  }
  return samples;
}

/** The best of some changes to a draft, if it gains at least `leastGain`; otherwise the draft. */
export function bestChange(
  draft: RecipeDraft,
  changes: readonly RecipeDraft[],
  context: FitContext,
  leastGain: number,
): RecipeDraft {
  let best = draft;
  let least = scoreDraft(draft, context).cost - leastGain;
  for (const change of changes) {
    const { cost } = scoreDraft(change, context);
    if (cost >= least) continue;
    least = cost;
    best = change;
  }
  return best;
}
