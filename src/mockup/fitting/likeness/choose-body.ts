import { cheapest } from "../../../base/lists.ts";
import type { Facing } from "../../../template/facing.ts";
import type { MockupAnalysis } from "../analysis/analyse-mockup.ts";
import { broadsideViews } from "../analysis/facings.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";

/** Hair makes a head this much wider than a bare one. */
const HAIR_ROOM = 1.14;
/** In widths of its face. Whatever is wider is hair that stands out. */
const WIDEST_HEAD = 2;
/** In widths of the head. A body longer than this is drawn from life, and is no giant's. */
const LONGEST_BODY = 2.4;
/** How much better than the usual build another must suit. */
const UNUSUAL_BUILD = 0.08;

/** The build that is most like the mockup in how many heads long its body is, and in how broad for that length. */
export function chooseBody(
  bodies: readonly StandingBody[],
  { figures, landmarks }: MockupAnalysis,
  facings: readonly Facing[],
): StandingBody {
  const [view] = broadsideViews(facings);
  const { bodyWidth, chin } = landmarks[view];
  const underChin = figures[view].height - chin;
  const heads = Math.min(underChin / skullWidthOf(landmarks[view]), LONGEST_BODY);
  const [usual] = bodies;
  const heightOf = (body: StandingBody): number => figureBox(body, "down").height;
  const grown = bodies.filter((body) => heightOf(body) >= heightOf(usual));
  return cheapest(grown, (body) => {
    const head = headBox(body, "down");
    const length = heightOf(body) - head.height;
    const breadth = figureBox(body, "down").width / length;
    const gap =
      Math.abs(Math.log((heads * head.width) / length)) + Math.abs(Math.log(bodyWidth / underChin / breadth));
    return gap + (body === usual ? 0 : UNUSUAL_BUILD);
  });
}

/** The width of a head without its hair. */
export function skullWidthOf({ headWidth, crownWidth, face, isBald }: Landmarks): number {
  if (isBald) return headWidth;
  return Math.min((headWidth + crownWidth) / 2, face ? WIDEST_HEAD * face.width : headWidth) / HAIR_ROOM;
}
