import { SKIN } from "../../recipe/bare-skin.ts";
import type { Item } from "../../recipe/model.ts";
import type { Facing } from "../../template/facing.ts";
import type { Body } from "./body.ts";
import { addPatches } from "./details/patches.ts";
import { addCloth } from "./details/shape.ts";
import { type Draft, type Slots, withRamp } from "./draft.ts";
import { sketchHeads } from "./head/sketch.ts";
import { withHeads } from "./head/write-head.ts";
import { dressAlike, type Study } from "./likeness/likeness.ts";
import { skirtLengthOf } from "./likeness/priors.ts";
import { withSensibleDyes } from "./likeness/sensible-dyes.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";
import { draftOf } from "./search/trial-draft.ts";

const HEAD_COLORS = 24;
/** Degrees: a three-quarter view is seldom turned by just 45. */
const SLACK = 22;

/** Dresses a body to look like a mockup that was drawn in other proportions. */
export function fitLoosely(
  study: Study,
  facings: readonly Facing[],
  body: Body,
  items: readonly Item[],
): Draft {
  const { target, trial } = dressAlike(study, facings, body, items);
  const { views, plainJudge: judge, clues } = target;
  const setting = { views, judge, body, items };
  const weight = facings.length ** 0.7;

  // The wardrobe's heads all have a face, so one without is drawn from the mockup.
  const isFaceless = study.skin === undefined;
  const outfit = trial.outfit.filter(({ item }) => !isFaceless || !HEAD_SLOTS.includes(item.slot));
  let draft = draftOf(withSensibleDyes({ ...trial, outfit }, target, study));
  if (isFaceless) {
    const legend = { mostColors: HEAD_COLORS, name: "helmet", ramps: judge.dyes };
    draft = withHeads(draft, sketchHeads(setting, study), body, legend);
    draft = withRamp(draft, SKIN, new Map(judge.dyes[0]));
  }
  const rampOf = (dye: number | undefined): Slots | undefined =>
    dye === undefined ? undefined : judge.dyes[dye];
  draft = addPatches(draft, setting, {
    leastGain: 2.5 * weight,
    slack: SLACK,
    doubt: 0.15,
    spared: ["neck", ...(clues.showsHands ? ["hands"] : [])],
    kept: outfit.filter(({ item }) => item.slot === "belt").map(({ item }) => item.name),
    barred: clues.hair === clues.clothing ? undefined : rampOf(clues.hair),
  });
  const hasSkirt = outfit.some(({ item }) => skirtLengthOf(item) > 0);
  if (!clues.showsLegs && !hasSkirt)
    draft = addCloth(draft, "skirt", setting, { leastGain: 12 * weight, hem: rampOf(clues.hem) });
  if (outfit.some(({ item }) => item.slot === "back")) return draft;
  const leastGain = (clues.cape === undefined ? 16 : -10) * weight;
  return addCloth(draft, "cape", setting, { leastGain, barred: rampOf(clues.clothing) });
}
