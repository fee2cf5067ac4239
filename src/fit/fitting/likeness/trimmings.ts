import { range } from "../../../input/lists.ts";
import { commonest } from "../../../input/statistics.ts";
import type { Landmarks } from "./landmarks.ts";
import { dyeAt, type Figure } from "./reading.ts";

/** The dye of a belt: a thin band across the waist. */
export function beltOf(figure: Figure, marks: Landmarks): number | undefined {
  const reach = (figure.height - marks.chin) * 0.1;
  return bandIn(figure, marks, marks.hip - reach, marks.hip + reach);
}

/** The dye of a band near the foot of a skirt. */
export function hemOf(figure: Figure, marks: Landmarks): number | undefined {
  const legs = figure.height - marks.hip;
  const bands = [0.55, 0.65, 0.75].map((top) =>
    bandIn(figure, marks, marks.hip + legs * top, marks.hip + legs * (top + 0.12)),
  );
  return bands.find((dye) => dye !== undefined);
}

/** The dye of a cape: it hangs outside the legs, all the way from the waist to the shins. */
export function capeOf(figure: Figure, { hip, bodyCentre, bodyWidth }: Landmarks): number | undefined {
  const legs = figure.height - hip;
  const rows = range(Math.round(hip - legs * 0.15), Math.round(hip + legs * 0.6));
  const dyesOf = (y: number, isOuter: boolean): number[] =>
    range(0, figure.width - 1)
      .filter((x) => Math.abs(x + 0.5 - bodyCentre) > bodyWidth * 0.33 === isOuter)
      .map((x) => dyeAt(figure, x, y))
      .filter((dye) => dye >= 0);
  const outer = commonest(rows.flatMap((y) => dyesOf(y, true)));
  const inner = rows.flatMap((y) => dyesOf(y, false));
  const hangs = rows.filter((y) => dyesOf(y, true).filter((dye) => dye === outer).length >= bodyWidth * 0.1);
  const isBehindLegs = inner.filter((dye) => dye === outer).length < inner.length * 0.3;
  return hangs.length >= rows.length * 0.75 && isBehindLegs ? outer : undefined;
}

/** A dye that crosses the middle of the figure between two rows, and is scarce just above and below them. */
function bandIn(
  figure: Figure,
  { bodyCentre, bodyWidth }: Landmarks,
  top: number,
  bottom: number,
): number | undefined {
  const columns = range(
    Math.round(bodyCentre - bodyWidth * 0.2),
    Math.round(bodyCentre + bodyWidth * 0.2) - 1,
  );
  const dyesDown = (x: number, first: number, last: number): number[] =>
    range(Math.round(first), Math.round(last)).map((y) => dyeAt(figure, x, y));
  const inside = columns.map((x) => dyesDown(x, top, bottom));
  const around = columns.flatMap((x) => [
    ...dyesDown(x, top - 2, top - 1),
    ...dyesDown(x, bottom + 1, bottom + 2),
  ]);
  const isBand = (dye: number): boolean =>
    inside.filter((column) => column.includes(dye)).length >= columns.length * 0.5 &&
    around.filter((other) => other === dye).length < around.length * 0.15;
  return commonest(inside.flat().filter((dye) => dye >= 0 && isBand(dye)));
}
