import { range } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { Landmarks } from "./landmarks.ts";
import { clusterAt, type SegmentedView } from "./segment.ts";

/** The cluster of a belt: a thin band across the waist. */
export function beltOf(figure: SegmentedView, marks: Landmarks): number | undefined {
  const reach = (figure.height - marks.chin) * 0.1;
  return bandIn(figure, marks, marks.hip - reach, marks.hip + reach);
}

/** The cluster of a band near the foot of a skirt. */
export function hemOf(figure: SegmentedView, marks: Landmarks): number | undefined {
  const legs = figure.height - marks.hip;
  const bands = [0.55, 0.65, 0.75].map((top) =>
    bandIn(figure, marks, marks.hip + legs * top, marks.hip + legs * (top + 0.12)),
  );
  return bands.find((cluster) => cluster !== undefined);
}

/** The cluster of a cape: it hangs outside the legs, all the way from the waist to the shins. */
export function capeOf(figure: SegmentedView, { hip, bodyCentre, bodyWidth }: Landmarks): number | undefined {
  const legs = figure.height - hip;
  const rows = range(Math.round(hip - legs * 0.15), Math.round(hip + legs * 0.6));
  const clustersOf = (y: number, isOuter: boolean): number[] =>
    range(0, figure.width - 1)
      .filter((x) => Math.abs(x + 0.5 - bodyCentre) > bodyWidth * 0.33 === isOuter)
      .map((x) => clusterAt(figure, x, y))
      .filter((cluster) => cluster >= 0);
  const outer = commonest(rows.flatMap((y) => clustersOf(y, true)));
  const inner = rows.flatMap((y) => clustersOf(y, false));
  const hangs = rows.filter(
    (y) => clustersOf(y, true).filter((cluster) => cluster === outer).length >= bodyWidth * 0.1,
  );
  const isBehindLegs = inner.filter((cluster) => cluster === outer).length < inner.length * 0.3;
  return hangs.length >= rows.length * 0.75 && isBehindLegs ? outer : undefined;
}

/** A cluster that crosses the middle of the figure between two rows, and is scarce just above and below them. */
function bandIn(
  figure: SegmentedView,
  { bodyCentre, bodyWidth }: Landmarks,
  top: number,
  bottom: number,
): number | undefined {
  const columns = range(
    Math.round(bodyCentre - bodyWidth * 0.2),
    Math.round(bodyCentre + bodyWidth * 0.2) - 1,
  );
  const clustersDown = (x: number, first: number, last: number): number[] =>
    range(Math.round(first), Math.round(last)).map((y) => clusterAt(figure, x, y));
  const inside = columns.map((x) => clustersDown(x, top, bottom));
  const around = columns.flatMap((x) => [
    ...clustersDown(x, top - 2, top - 1),
    ...clustersDown(x, bottom + 1, bottom + 2),
  ]);
  const isBand = (cluster: number): boolean =>
    inside.filter((column) => column.includes(cluster)).length >= columns.length * 0.5 &&
    around.filter((other) => other === cluster).length < around.length * 0.15;
  return commonest(inside.flat().filter((cluster) => cluster >= 0 && isBand(cluster)));
}
