import { SKIN } from "../../recipe/bare-skin.ts";
import type { Item } from "../../recipe/model.ts";
import { growRamp } from "../../recipe/ramp.ts";
import type { Facing } from "../../template/facing.ts";
import type { Body } from "./body.ts";
import { addPatches } from "./details/patches.ts";
import { addCloth } from "./details/shape.ts";
import { type Draft, withRamp } from "./draft.ts";
import { sketchHeads } from "./head/sketch.ts";
import { withHeads } from "./head/write-head.ts";
import { isSteel } from "./likeness/dyes.ts";
import { dressAlike, type Study } from "./likeness/likeness.ts";
import type { LooseTarget } from "./likeness/loose-target.ts";
import { HEAD_SLOTS, type Trial } from "./search/outfit-search.ts";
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
  const spared = ["neck", ...(clues.showsHands ? ["hands"] : [])];
  draft = addPatches(draft, setting, { leastGain: 3 * weight, slack: SLACK, spared });
  return addCloth(draft, setting, 16 * weight, !clues.showsLegs);
}

/** Corrects the colours that the pixels under an item say little about. */
function withSensibleDyes(trial: Trial, { judge, clues }: LooseTarget, study: Study): Trial {
  const dyes = new Map(trial.dyes);
  const polished = study.dyes.map((dye, position) =>
    isSteel(dye)
      ? growRamp(growRamp(judge.dyes[position].get("highlight") ?? dye.base).get("highlight") ?? dye.base)
      : undefined,
  );
  for (const { item, side } of trial.outfit) {
    const ramps = [...item.colors.keys()].map((slot) => `${item.name}:${slot}`);
    const [main] = ramps;
    const trim = `${item.name}:trim`;
    const mainDye = dyes.get(main);
    // A weapon lies elsewhere in the mockup, and hair may be all but hidden by a hat.
    if (item.slot === "held" && clues.weapon?.hand === side) for (const ramp of ramps) dyes.delete(ramp);
    if (item.colors.has("hair") && clues.hair !== undefined)
      dyes.set(`${item.name}:hair`, judge.dyes[clues.hair]);
    // The edges and emblems of armour are its own steel, polished.
    const bright = mainDye && dyes.get(trim) === mainDye ? polished[judge.dyes.indexOf(mainDye)] : undefined;
    if (bright) dyes.set(trim, bright);
  }
  return { ...trial, dyes };
}
