import { range } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import { pointsAround } from "../../../pixels/geometry.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import type { Landmarks } from "./landmarks.ts";
import { clusterAt, columnsAround, LINE, type SegmentedView } from "./segment.ts";

/** The cluster of a belt: a thin band across the waist. */
export function beltOf(figure: SegmentedView, marks: Landmarks): number | undefined {
  const reach = (figure.height - marks.chin) * 0.1;
  const [top, bottom] = [marks.hip - reach, marks.hip + reach];
  return bandIn(figure, marks, top, bottom) ?? buckleIn(figure, marks, top - 1, bottom);
}

/** A dark belt passes for a line, and is known by its buckle: a spot in the middle of that line. */
function buckleIn(
  figure: SegmentedView,
  { bodyCentre, bodyWidth }: Landmarks,
  top: number,
  bottom: number,
): number | undefined {
  const reach = bodyWidth * 0.27;
  const columns = columnsAround(bodyCentre, reach);
  const buckles = range(Math.round(top), Math.round(bottom)).flatMap((y) => {
    const row = columns.map((x) => clusterAt(figure, x, y));
    const first = row.findIndex((cluster, place) => cluster >= 0 && row[place - 1] === LINE);
    const spot = row.slice(first, row.indexOf(LINE, first));
    const isStrap = row.filter((cluster) => cluster === LINE).length >= row.length / 2;
    if (first < 0 || !row.includes(LINE, first) || !isStrap) return [];
    const x = columns[first] + (spot.length >> 1);
    const depth = Math.ceil(bodyWidth * 0.12);
    const isSpot = [-depth, depth].every((step) => clusterAt(figure, x, y + step) !== spot[0]);
    // Where two lines meet, they are too thick to be taken for one.
    const isInk = lightnessOf(figure.pixels[y * figure.width + x]) < 0.32;
    return isSpot && !isInk && Math.abs(x - bodyCentre) < reach / 2 ? [spot[0]] : [];
  });
  return buckles.find((cluster) => cluster >= 0);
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

/**
 * The cluster of cuffs: a thin band between a bare hand and a sleeve in the colour of the clothes. A raised hand
 * may have its cuff on any side, which is then known by matching the hem.
 */
export function cuffOf(
  figure: SegmentedView,
  { chin, hip, bodyCentre, bodyWidth }: Landmarks,
  { skin, clothing, hem }: { readonly skin?: number; readonly clothing?: number; readonly hem?: number },
): number | undefined {
  const underChin = figure.height - chin;
  const depth = Math.max(3, Math.round(underChin * 0.1));
  const columns = range(0, figure.width - 1).filter((x) => Math.abs(x + 0.5 - bodyCentre) > bodyWidth * 0.3);
  const rows = range(Math.round((chin + hip) / 2), Math.round(hip + underChin * 0.2));
  const wrists = columns.flatMap((x) => {
    const lowest = rows.findLast((row) => clusterAt(figure, x, row) === skin);
    if (lowest === undefined) return [];
    let y = lowest;
    while (clusterAt(figure, x, y - 1) === skin) y--;
    // More skin than a hand's is a forearm, and the band is the end of a short sleeve.
    if (lowest - y > 1.3 * depth) return [];
    const above = range(1, depth)
      .map((step) => clusterAt(figure, x, y - step))
      .filter((cluster) => cluster >= 0);
    return above.includes(clothing ?? LINE) ? [above[0]] : [];
  });
  const cuff = commonest(wrists);
  const isBand = wrists.filter((cluster) => cluster === cuff).length >= Math.max(2, wrists.length * 0.6);
  if (isBand && cuff !== clothing && cuff !== skin) return cuff;
  const hands = rows.flatMap((y) =>
    columns.filter((x) => clusterAt(figure, x, y) === skin).map((x) => ({ x, y })),
  );
  const beside = pointsAround(hands, 2)
    .map(({ x, y }) => clusterAt(figure, x, y))
    .filter((cluster) => cluster >= 0 && cluster !== skin);
  return beside.filter((cluster) => cluster === hem).length > 0.3 * beside.length ? hem : undefined;
}

/** A cluster that crosses the middle of the figure between two rows, and is scarce just above and below them. */
function bandIn(
  figure: SegmentedView,
  { bodyCentre, bodyWidth }: Landmarks,
  top: number,
  bottom: number,
): number | undefined {
  const columns = columnsAround(bodyCentre, bodyWidth * 0.2);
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
