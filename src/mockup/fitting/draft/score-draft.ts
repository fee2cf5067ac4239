import { emptyReport, throwIfAny } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import { sum } from "../../../base/statistics.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { Item } from "../../../recipe/model.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { compileRecipe } from "../../../skin/compile.ts";
import { isFigureLabel, NO_LABEL } from "../../../template/body-plan.ts";
import type { AlignedView, Candidate, Scored } from "../../candidate/candidate.ts";
import { gainBetween, scoreOutfit } from "../../candidate/candidate.ts";
import type { RenderedPixel } from "../../candidate/pixels.ts";
import { renderedPixels } from "../../candidate/pixels.ts";
import type { StandingView } from "../../candidate/standing.ts";
import type { StandingBody } from "../body.ts";
import type { CostModel } from "../target.ts";
import { costUncovered, type FitTarget, type PixelColor, type TargetView } from "../target.ts";
import { readDraft } from "./bare-draft.ts";
import { nameRamp, type RecipeDraft, withRule } from "./draft.ts";
import { writeRecipe } from "./write-recipe.ts";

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

/** A rendered pixel with its cost, in the draft's own terms. */
export interface DraftPixel extends MaterialSource, Pick<RenderedPixel, "x" | "y" | "wanted" | "painter"> {
  readonly view: TargetView;
  /** 0 where the mockup has nothing. */
  readonly kind: number;
  readonly cost: number;
  readonly item?: string;
  /** `NO_LABEL` for gear and for the eyes, which no rule on the body paints. */
  readonly label: number;
  readonly tone: number;
  readonly along: number;
  readonly around: number;
}

interface DraftScore extends Scored {
  readonly samples: readonly DraftPixel[];
}

/** Stages try many changes to one draft, and each asks how that draft stands. */
const candidates = new WeakMap<FitContext, WeakMap<RecipeDraft, Candidate<DraftScore>>>();

/** A draft as a candidate. Its total is minus the cost of all of its pixels, and of those that it leaves uncovered. */
export function scoreDraft(draft: RecipeDraft, context: FitContext): Candidate<DraftScore> {
  const { body, items, views } = context;
  return remembered(
    remembered(candidates, context, () => new WeakMap()),
    draft,
    () => {
      const text = writeRecipe(draft);
      const report = emptyReport();
      const outfit = compileRecipe(readDraft(text, items, report), body.template, report.errors);
      throwIfAny(report.errors);
      return {
        text,
        ...scoreOutfit(outfit, { views, measure: (renders) => measureCosts(renders, draft, context) }),
      };
    },
  );
}

/** The changed draft if it gains more than `leastGain`, and otherwise the draft as it was. */
export function keepIfBetter(
  draft: RecipeDraft,
  changed: RecipeDraft,
  context: FitContext,
  leastGain: number,
): RecipeDraft {
  return gainBetween(scoreDraft(draft, context), scoreDraft(changed, context)) > leastGain ? changed : draft;
}

/** Where a new last rule would show, found by drawing it in a ramp that nothing else has. */
export function pixelsOfRule(
  draft: RecipeDraft,
  keysIn: (ramp: string) => TomlTable,
  context: FitContext,
): DraftPixel[] {
  const [marked, probe] = nameRamp(draft, new Map(context.costModel.ramps[0]), ["probe"]);
  return scoreDraft(withRule(marked, { keys: keysIn(probe) }), context).samples.filter(
    ({ ramp }) => ramp === probe,
  );
}

function measureCosts(renders: readonly StandingView[], draft: RecipeDraft, context: FitContext): DraftScore {
  const { items, costModel } = context;
  const sources = renders[0].character.materials.map(({ name, color }) =>
    sourceOf(name, color, draft, items),
  );
  const views = renders.map((render, position) => ({ ...render, mockup: context.views[position] }));
  const samples = views.flatMap((view) => samplesOf(view, sources, costModel));
  const uncovered = sum(views.map(({ mockup }) => costUncovered(mockup, costModel)));
  const total = -uncovered - sum(samples.map(({ cost, kind }) => cost - costModel.uncovered[kind]));
  return { views, samples, scores: { total } };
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
  aligned: AlignedView & { mockup: TargetView },
  sources: readonly MaterialSource[],
  costModel: CostModel,
): DraftPixel[] {
  const view = aligned.mockup;
  const { surface, feature } = aligned.frame.base;
  return renderedPixels(aligned).map(({ x, y, index, wanted, material, painter, origin, label, tone }) => {
    const kind = index < 0 ? 0 : view.kinds[index];
    const { paint, ramp, slot } = sources[material];
    const isOnBody = isFigureLabel(label) && !feature?.[origin];
    return {
      paint,
      ramp,
      slot,
      view,
      x,
      y,
      kind,
      wanted,
      painter,
      cost: kind === 0 ? costModel.overhang : costModel.costOf(kind, paint),
      item: painter.item,
      label: isOnBody ? label : NO_LABEL,
      tone: isOnBody ? tone : 0,
      along: isOnBody ? surface.along[origin] / 255 : 0,
      around: isOnBody ? surface.around[origin] : 0,
    };
  });
}
