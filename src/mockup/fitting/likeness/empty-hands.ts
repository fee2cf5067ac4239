import type { BodySide } from "../../../recipe/slots.ts";
import { type Facing, looksAway } from "../../../template/facing.ts";
import type { MockupAnalysis } from "../analysis/analyse-mockup.ts";
import { broadsideViews } from "../analysis/facings.ts";
import { findLandmarks } from "../analysis/landmarks.ts";
import { traitsOf } from "../analysis/traits.ts";
import { emptyHanded, findCarried } from "../carried/find-carried.ts";
import type { InHand } from "./held.ts";

/** Takes what the mockup carries out of its hands. Of each hand, the first view that shows it full is believed. */
export function withoutCarried(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
): { analysis: MockupAnalysis; carried: InHand[] } {
  const { landmarks, clusters } = analysis;
  const traits = traitsOf(analysis, landmarks, facings);
  const broadside = broadsideViews(facings);
  const found = analysis.figures.map((figure, view) =>
    broadside.includes(view) ? findCarried(figure, landmarks[view], clusters, traits) : [],
  );
  const all = found.flatMap((things, view) =>
    things.map(
      (thing): InHand => ({
        ...thing,
        hand: handOn(thing.side, facings[view]),
        height: analysis.figures[view].height,
        underChin: analysis.figures[view].height - landmarks[view].chin,
      }),
    ),
  );
  const carried = all.filter(
    (thing) =>
      thing ===
      all.find(
        ({ hand, cluster }) =>
          hand === thing.hand || (cluster === thing.cluster && thing.shape.kind !== "long"),
      ),
  );
  const figures = analysis.figures.map((figure, view) => emptyHanded(figure, landmarks[view], found[view]));
  const faces = landmarks.map(({ face }) => face);
  return { analysis: { ...analysis, figures, landmarks: findLandmarks(figures, faces, clusters) }, carried };
}

/** The hand that hangs on one side of the picture: −1, its left, or 1. */
function handOn(side: number, facing: Facing): BodySide {
  return side < 0 === looksAway(facing) ? "left" : "right";
}
