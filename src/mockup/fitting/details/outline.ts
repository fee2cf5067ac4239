import { indexIn, keyOf, type Point, sidesOf } from "../../../pixels/geometry.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { type Side, stepOf } from "../../../skin/operation.ts";
import { hasLabel, labelSetOf } from "../../../template/body-plan.ts";
import { Tone } from "../../../template/tone.ts";
import { medianWanted } from "../../candidate/pixels.ts";
import { type DraftRule, nameRamp, type RecipeDraft, withRule } from "../draft/draft.ts";
import { type DraftPixel, type FitContext, keepIfBetter, scoreDraft } from "../draft/score-draft.ts";
import { refineRamps } from "./ramps.ts";

const PARTS = ["torso", "arms", "hands", "legs", "feet", "neck"];
/** The ways that a part may reach further or less far. Soles stay on the ground. */
const SIDES: readonly Side[][] = [["left", "right"], ["front"], ["back"], ["up"]];
/** A shape rule is tried if this share of the edge that it moves is out of place in the mockup. */
const MOSTLY = 0.5;

/** Gives the figure one outline colour, if the mockup has that and not an ink for each material. */
export function addOutlineColor(start: RecipeDraft, context: FitContext, leastGain: number): RecipeDraft {
  const edge = scoreDraft(start, context).samples.filter(
    (pixel) =>
      pixel.kind !== 0 &&
      pixel.tone === Tone.ink &&
      sidesOf(pixel.x, pixel.y).some((side) => !isDrawn(pixel, side)),
  );
  if (edge.length === 0) return start;
  const [draft, outline] = nameRamp(start, growRamp(medianWanted(edge)), ["outline"]);
  return keepIfBetter(start, refineRamps({ ...draft, outline }, context), context, leastGain);
}

/** Moves the outline of a part that the mockup draws a pixel larger or smaller: big shoes, a high collar. */
export function reshapeOutline(start: RecipeDraft, context: FitContext, leastGain: number): RecipeDraft {
  const { plan } = context.body.template;
  const { samples } = scoreDraft(start, context);
  const rendered = new Set(samples.map((pixel) => `${pixel.view.facing} ${keyOf(pixel)}`));
  const rules = PARTS.flatMap((part) => {
    const labels = labelSetOf(plan, [part]);
    const onPart = samples.filter(({ label }) => hasLabel(labels, label));
    return SIDES.flatMap((sides): DraftRule[] => {
      const edge = onPart.flatMap((pixel) =>
        sides
          .map((side) => stepOf(side, pixel.view.facing))
          .map(({ dx, dy }) => ({ pixel, beyond: { x: pixel.x + dx, y: pixel.y + dy } }))
          .filter(({ beyond }) => !rendered.has(`${pixel.view.facing} ${keyOf(beyond)}`)),
      );
      const counts = {
        grow: edge.filter(({ pixel, beyond }) => isDrawn(pixel, beyond)).length,
        shrink: edge.filter(({ pixel }) => pixel.kind === 0).length,
      };
      return Object.entries(counts)
        .filter(([, count]) => count > MOSTLY * edge.length)
        .map(([type]) => ({ keys: { type, part, sides } }));
    });
  });
  return rules.reduce((draft, rule) => keepIfBetter(draft, withRule(draft, rule), context, leastGain), start);
}

function isDrawn({ view }: DraftPixel, { x, y }: Point): boolean {
  return Boolean(view.kinds[indexIn(view, x, y)]);
}
