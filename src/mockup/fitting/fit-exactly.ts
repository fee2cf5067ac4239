import { cheapest } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import { hasLabel, isFigureLabel, labelSetOf } from "../../template/body-plan.ts";
import { yawOf } from "../../template/facing.ts";
import { TONE_NAMES } from "../../template/tone.ts";
import { headBox } from "./body.ts";
import { addDecals } from "./details/decals.ts";
import { addOutlineColor, reshapeOutline } from "./details/outline.ts";
import { addPatches } from "./details/patches.ts";
import { fitRamp, refineRamps } from "./details/ramps.ts";
import { addCloth, addPuffs } from "./details/shape.ts";
import { addTrims } from "./details/trims.ts";
import { bareDraft } from "./draft/bare-draft.ts";
import { EYES, type RecipeDraft, withoutRamp, withoutUnusedRamps, withRamp } from "./draft/draft.ts";
import { type DraftPixel, type FitContext, scoreDraft } from "./draft/score-draft.ts";
import { traceHeads } from "./head/trace.ts";
import { withHeads } from "./head/write-head.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";
import { areaOf, paintOf } from "./target.ts";

const HEAD_COLORS = 20;
/** The mean cost of the head's pixels above which the wardrobe has not matched it. */
const POOR_HEAD = 0.22;
/** A pixel that costs this much is of another material, which noise does not explain. */
const PLAINLY_WRONG = 0.4;
/** The share of such pixels from which the items may be the wrong ones: on the head, and on the body. */
const DOUBTFUL = { head: 0.06, body: 0.02 };

/** Completes an outfit that matches most of the mockup's pixels. */
export function finishOutfit(start: RecipeDraft, context: FitContext): RecipeDraft {
  const colored = refineRamps(refineRamps(start, context), context);
  const { samples } = scoreDraft(colored, context);
  const head = samples.filter((sample) => isOnHead(sample, context));
  const body = samples.filter((sample) => !isOnHead(sample, context));
  const isDoubtful = (pixels: readonly DraftPixel[], share: number): boolean =>
    pixels.filter(({ cost }) => cost >= PLAINLY_WRONG).length > share * pixels.length;
  const isHeadItem = (name: string): boolean =>
    HEAD_SLOTS.some((slot) => slot === context.items.find((item) => item.name === name)?.slot);

  const isPoorHead =
    sum(head.map(({ cost }) => cost)) > POOR_HEAD * head.length || isDoubtful(head, DOUBTFUL.head);
  const bareheaded = { ...colored, wear: colored.wear.filter(({ item }) => !isHeadItem(item)) };
  const outfit = isPoorHead ? withTracedHead(bareheaded, context) : colored;
  const dressed = addDetails(outfit, context);
  if (!isDoubtful(body, DOUBTFUL.body)) return dressed;

  // Rules can draw what lies flat on the body, but not gear.
  const isGear = (name: string): boolean => {
    const own = body.filter(({ item }) => item === name);
    return 2 * own.filter(({ label }) => !isFigureLabel(label)).length > own.length;
  };
  const wear = outfit.wear.filter(({ item }) => isHeadItem(item) || isGear(item));
  const ruled = addDetails(withoutUnusedRamps({ ...outfit, wear }, [SKIN, EYES]), context);
  const costOf = (draft: RecipeDraft): number => -scoreDraft(draft, context).scores.total;
  return costOf(ruled) < costOf(dressed) ? ruled : dressed;
}

/** Draws a mockup that lies exactly on the body, with no help from the wardrobe. */
export function copyExactly(context: FitContext): RecipeDraft {
  const eyeless = withoutRamp(bareDraft(context.body), EYES);
  return addDetails(withTracedHead(withSkin(eyeless, context), context), context);
}

function withTracedHead(draft: RecipeDraft, context: FitContext): RecipeDraft {
  const heads = traceHeads(context.views, context.body, scoreDraft(draft, context).samples);
  return withHeads(draft, heads, context.body, { mostColors: HEAD_COLORS, name: "hair" });
}

function addDetails(start: RecipeDraft, context: FitContext): RecipeDraft {
  const area = areaOf(context.views);
  const refine = (draft: RecipeDraft): RecipeDraft => refineRamps(draft, context);
  const leastGain = Math.max(5, area * 0.002);
  const painted = addPatches(start, context, { leastGain, refine, wholePartsOnly: true });
  const shaped = addPuffs(reshapeOutline(painted, context, leastGain), context, leastGain);
  const plain = addOutlineColor(shaped, context, leastGain);
  const trimmed = addTrims(plain, context);

  const cloth = { leastGain: area * 0.015 };
  const draped = addCloth(addCloth(trimmed, "skirt", context, cloth), "cape", context, cloth);
  if (draped === trimmed) return addDecals(trimmed, context, 6);
  // The trims had tried to draw the cloth on the legs beneath it.
  const rules = [...plain.rules, ...draped.rules.slice(trimmed.rules.length)];
  return addDecals(addTrims({ ...draped, rules }, context), context, 6);
}

/** Takes the skin from the lower middle of the face, which hair is least likely to cover. */
function withSkin(draft: RecipeDraft, context: FitContext): RecipeDraft {
  const { body, costModel } = context;
  const head = labelSetOf(body.template.plan, ["head"]);
  const face = scoreDraft(draft, context).samples.filter(
    ({ label, kind, along, around, view }) =>
      hasLabel(head, label) &&
      kind !== 0 &&
      along > 0.6 &&
      Math.abs(around) < 60 &&
      yawOf(view.facing) !== 180,
  );
  if (face.length === 0) return draft;
  const best = cheapest(costModel.ramps, (ramp) =>
    sum(face.map(({ kind, tone }) => costModel.costOf(kind, paintOf(ramp, TONE_NAMES[tone])))),
  );
  return withRamp(draft, SKIN, fitRamp(best, face));
}

function isOnHead({ view, x, y }: DraftPixel, { body }: FitContext): boolean {
  const head = headBox(body, view.facing);
  return y < head.y + head.height && x >= head.x - 2 && x < head.x + head.width + 2;
}
