import { cheapest } from "../../input/lists.ts";
import { sum } from "../../input/statistics.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import { hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { yawOf } from "../../template/facing.ts";
import { TONE_NAMES } from "../../template/tone.ts";
import { bareDraft } from "./bare-draft.ts";
import { headBox } from "./body.ts";
import { addDecals } from "./details/decals.ts";
import { addPatches } from "./details/patches.ts";
import { fitRamp, refineRamps } from "./details/ramps.ts";
import { addCloth, addPuffs } from "./details/shape.ts";
import { type Sample, type Setting, survey } from "./details/survey.ts";
import { type Draft, EYES, withRamp } from "./draft.ts";
import { traceHeads } from "./head/trace.ts";
import { withHeads } from "./head/write-head.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";
import { areaOf, paintOf } from "./target.ts";

const HEAD_COLORS = 20;
/** The mean cost of the head's pixels above which the wardrobe has not matched it. */
const POOR_HEAD = 0.22;

/** Completes an outfit that matches most of the mockup's pixels. */
export function finishOutfit(start: Draft, setting: Setting): Draft {
  const dyed = refineRamps(refineRamps(start, setting), setting);
  const { samples } = survey(dyed, setting);
  const head = samples.filter((sample) => isOnHead(sample, setting));
  if (sum(head.map(({ cost }) => cost)) <= POOR_HEAD * head.length) return addDetails(dyed, setting);
  const slotOf = (name: string): string | undefined => setting.items.find((item) => item.name === name)?.slot;
  const wear = dyed.wear.filter(({ item }) => !HEAD_SLOTS.some((slot) => slot === slotOf(item)));
  return addDetails(withTracedHead({ ...dyed, wear }, setting), setting);
}

/** Draws a mockup that lies exactly on the body, with no help from the wardrobe. */
export function copyExactly(setting: Setting): Draft {
  const bare = bareDraft(setting.body);
  const eyeless = { ...bare, palette: new Map([...bare.palette].filter(([name]) => name !== EYES)) };
  return addDetails(withTracedHead(withSkin(eyeless, setting), setting), setting);
}

function withTracedHead(draft: Draft, setting: Setting): Draft {
  const heads = traceHeads(setting.views, setting.body, survey(draft, setting).samples);
  return withHeads(draft, heads, setting.body, { mostColors: HEAD_COLORS, name: "hair" });
}

function addDetails(start: Draft, setting: Setting): Draft {
  const area = areaOf(setting.views);
  const refine = (draft: Draft): Draft => refineRamps(draft, setting);
  const painted = addPatches(start, setting, { leastGain: Math.max(5, area * 0.0015), refine });
  const cloth = { leastGain: area * 0.015 };
  const draped = addCloth(addCloth(painted, "skirt", setting, cloth), "cape", setting, cloth);
  const shaped = addPuffs(draped, setting, area * 0.002);
  return addDecals(shaped === painted ? shaped : refine(shaped), setting, 6);
}

/** Takes the skin from the lower middle of the face, which hair is least likely to cover. */
function withSkin(draft: Draft, setting: Setting): Draft {
  const { body, judge } = setting;
  const head = labelSetOf(body.template.plan, ["head"]);
  const face = survey(draft, setting).samples.filter(
    ({ label, kind, along, around, view }) =>
      hasLabel(head, label) &&
      kind !== 0 &&
      along > 0.6 &&
      Math.abs(around) < 60 &&
      yawOf(view.facing) !== 180,
  );
  if (face.length === 0) return draft;
  const dye = cheapest(judge.dyes, (ramp) =>
    sum(face.map(({ kind, tone }) => judge.costOf(kind, paintOf(ramp, TONE_NAMES[tone])))),
  );
  return withRamp(draft, SKIN, fitRamp(dye, face));
}

function isOnHead({ view, x, y }: Sample, { body }: Setting): boolean {
  const head = headBox(body, view.facing);
  return y < head.y + head.height && x >= head.x - 2 && x < head.x + head.width + 2;
}
