import { groupBy } from "../../base/lists.ts";
import { type ComparedView, type Comparison, colorsOf } from "../compare.ts";
import { LiveScore } from "../score/live-score.ts";
import { drawnPositions, neighbourOffsets, type PictureOverlay } from "../score/overlay.ts";
import { quantise, similarityAsLaid, tallyCosts } from "../score/similarity.ts";
import { type Instrument, viewsInFocus } from "./inspection.ts";
import { areasOf, costsAt } from "./pixels.ts";

/** How much similarity each body part and item loses, the worst first. They add up to about 1 − similarity. */
export function lossPerPart(views: readonly ComparedView[]): Map<string, number> {
  return meanPerArea(views, ({ overlay }, positions) => lossAt(overlay, positions));
}

export const showParts: Instrument = (comparison, focus) => {
  const rows = [...lossPerPart(viewsInFocus(comparison, focus))].map(([part, loss]) => ({ part, loss }));
  return [{ title: "similarity lost per part", rows }];
};

/** Slack is the loss that better rules could win back without a new colour. */
export const showSlack: Instrument = (comparison, focus) => {
  const views = viewsInFocus(comparison, focus);
  const ideals = idealOverlays(comparison);
  const floor = meanPerArea(views, (view, positions) => lossAt(ideals.get(view) ?? view.overlay, positions));
  const rows = [...lossPerPart(views)].map(([part, loss]) => {
    const atCeiling = floor.get(part) ?? 0;
    return { part, loss, at_ceiling: atCeiling, slack: loss - atCeiling };
  });
  return [{ title: "loss now and at the ceiling", rows: rows.sort((a, b) => b.slack - a.slack) }];
};

/** The most that work on one area could gain. */
export const showOracle: Instrument = (comparison, focus) => {
  const views = viewsInFocus(comparison, focus);
  const ideals = idealOverlays(comparison);
  const pasted = (view: ComparedView, positions: readonly number[]): PictureOverlay => {
    const render = view.overlay.render.slice();
    for (const index of positions) render[index] = ideals.get(view)?.render[index] ?? 0;
    return { ...view.overlay, render };
  };
  const similarity = meanPerArea(
    views,
    (view, positions) => similarityAsLaid(pasted(view, positions)) - similarityAsLaid(view.overlay),
  );
  const total = meanPerArea(views, (view, positions) => {
    const totalOf = (overlay: PictureOverlay): number => new LiveScore(overlay, comparison.weights).total;
    return totalOf(pasted(view, positions)) - totalOf(view.overlay);
  });
  const rows = [...total].map(([part, gain]) => ({
    part,
    similarity: similarity.get(part) ?? 0,
    total: gain,
  }));
  return [{ title: "gain from pasting the mockup, in the recipe's colours, over each part", rows }];
};

/** Tells a wrong shape from wrong colours. */
export const showSplit: Instrument = (comparison, focus) => {
  const rows = viewsInFocus(comparison, focus).map(({ facing, overlay }) => {
    const { render, mockup } = overlay;
    const drawn = drawnPositions(overlay);
    const around = [0, ...neighbourOffsets(overlay)];
    const isAdrift = (index: number): boolean =>
      [render, mockup].some((picture) => around.every((offset) => picture[index + offset] === 0));
    const shapeLoss = lossAt(overlay, drawn.filter(isAdrift));
    return {
      view: facing,
      silhouette: drawn.filter((index) => render[index] && mockup[index]).length / drawn.length,
      shape_loss: shapeLoss,
      color_loss: 1 - similarityAsLaid(overlay) - shapeLoss,
    };
  });
  return [{ title: "overlap of the silhouettes, and the loss to shape and to colour", rows }];
};

function lossAt(overlay: PictureOverlay, positions: readonly number[]): number {
  const { opaque } = tallyCosts(overlay, drawnPositions(overlay));
  const costs = positions.map((index) => costsAt(overlay, index));
  return costs.reduce((sum, { render, mockup }) => sum + render + mockup, 0) / Math.max(1, opaque);
}

/** Each view's overlay, with the mockup in the recipe's colours in place of the render. */
function idealOverlays({ outfit, views }: Comparison): Map<ComparedView, PictureOverlay> {
  const colors = colorsOf(outfit);
  return new Map(
    views.map((view) => [view, { ...view.overlay, render: quantise(view.overlay.mockup, colors) }]),
  );
}

function meanPerArea(
  views: readonly ComparedView[],
  measure: (view: ComparedView, positions: readonly number[]) => number,
): Map<string, number> {
  const means = new Map<string, number>();
  for (const view of views) {
    const areas = areasOf(view);
    for (const [area, positions] of groupBy(areas.keys(), (index) => areas.get(index) as string)) {
      means.set(area, (means.get(area) ?? 0) + measure(view, positions) / views.length);
    }
  }
  return new Map([...means].sort(([, a], [, b]) => b - a));
}
