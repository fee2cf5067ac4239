import { cheapest } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { yawOf } from "../../template/facing.ts";
import { TONE_NAMES } from "../../template/tone.ts";
import { headBox } from "./body.ts";
import { addDecals } from "./details/decals.ts";
import { addPatches } from "./details/patches.ts";
import { fitRamp, refineRamps } from "./details/ramps.ts";
import { addCloth, addPuffs } from "./details/shape.ts";
import { bareDraft } from "./draft/bare-draft.ts";
import { EYES, type RecipeDraft, withRamp } from "./draft/draft.ts";
import { type DraftPixel, type FitContext, scoreDraft } from "./draft/score-draft.ts";
import { traceHeads } from "./head/trace.ts";
import { withHeads } from "./head/write-head.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";
import { areaOf, paintOf } from "./target.ts";

const HEAD_COLORS = 20;
/** The mean cost of the head's pixels above which the wardrobe has not matched it. */
const POOR_HEAD = 0.22;

/** Completes an outfit that matches most of the mockup's pixels. */
export function finishOutfit(start: RecipeDraft, context: FitContext): RecipeDraft {
  const colored = refineRamps(refineRamps(start, context), context);
  const { samples } = scoreDraft(colored, context);
  const head = samples.filter((sample) => isOnHead(sample, context));
  if (sum(head.map(({ cost }) => cost)) <= POOR_HEAD * head.length) return addDetails(colored, context);
  const slotOf = (name: string): string | undefined => context.items.find((item) => item.name === name)?.slot;
  const wear = colored.wear.filter(({ item }) => !HEAD_SLOTS.some((slot) => slot === slotOf(item)));
  return addDetails(withTracedHead({ ...colored, wear }, context), context);
}

/** Draws a mockup that lies exactly on the body, with no help from the wardrobe. */
export function copyExactly(context: FitContext): RecipeDraft {
  const bare = bareDraft(context.body);
  const eyeless = { ...bare, palette: new Map([...bare.palette].filter(([name]) => name !== EYES)) };
  return addDetails(withTracedHead(withSkin(eyeless, context), context), context);
}

function withTracedHead(draft: RecipeDraft, context: FitContext): RecipeDraft {
  const heads = traceHeads(context.views, context.body, scoreDraft(draft, context).samples);
  return withHeads(draft, heads, context.body, { mostColors: HEAD_COLORS, name: "hair" });
}

function addDetails(start: RecipeDraft, context: FitContext): RecipeDraft {
  const area = areaOf(context.views);
  const refine = (draft: RecipeDraft): RecipeDraft => refineRamps(draft, context);
  const painted = addPatches(start, context, { leastGain: Math.max(5, area * 0.0015), refine });
  const cloth = { leastGain: area * 0.015 };
  const draped = addCloth(addCloth(painted, "skirt", context, cloth), "cape", context, cloth);
  const shaped = addPuffs(draped, context, area * 0.002);
  return addDecals(shaped === painted ? shaped : refine(shaped), context, 6);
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
