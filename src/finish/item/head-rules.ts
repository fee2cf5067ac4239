import { cheapest, groupBy } from "../../base/lists.ts";
import { boxAround, ONE_PIXEL, unionOf } from "../../pixels/geometry.ts";
import { BLANK } from "../../pixels/grid.ts";
import { eyeLineOf } from "../../skin/head/fit.ts";
import { FACINGS, type Facing, looksLeft, twinOf, yawOf } from "../../template/facing.ts";
import { gridText, type MakeRules } from "./drawn-view.ts";

/** A hat or a hair style: each drawing as it is. A facing that was left blank borrows the nearest. */
export const headRules: MakeRules = (views, template, characterOf) => {
  const placed = views.map(({ facing, frame: { head }, pixels }) => ({
    facing,
    head,
    pixels: pixels.map((pixel) => ({ ...pixel, x: pixel.x - head.x, y: pixel.y - head.y })),
  }));
  const { x: left, y: top } = unionOf(boxAround(placed.flatMap(({ pixels }) => pixels)), ONE_PIXEL);
  const bySize = groupBy(placed, ({ head }) => `${head.width},${head.height}`);
  const neighbours = borrowedFacings(views.map(({ facing }) => facing));
  return [...bySize.values()].map((own) => {
    const grids = own.map(({ facing, pixels }) => [
      [facing, ...(neighbours.get(facing) ?? [])].join("+"),
      gridText(pixels, { x: left, y: top }, characterOf),
    ]);
    // A rule would mirror its drawing onto a twin that another rule, for another size of head, has drawn.
    const blanks = placed.filter((view) => !own.includes(view)).map(({ facing }) => [facing, BLANK]);
    const { width, height } = own[0].head;
    return {
      type: "stamp",
      on: "head",
      padding: [0 - left, 0 - top],
      head_size: [width, height],
      eye_line: eyeLineOf(template),
      grids: Object.fromEntries([...grids, ...blanks]),
    };
  });
};

/** For each drawn facing, the blank ones that have no drawn twin and are nearest to it. */
function borrowedFacings(drawn: readonly Facing[]): Map<Facing, Facing[]> {
  const borrowed = new Map<Facing, Facing[]>();
  const turn = (facing: Facing): number => 180 - Math.abs(180 - yawOf(facing));
  for (const blank of FACINGS.filter(
    (facing) => !looksLeft(facing) && !drawn.includes(facing) && !drawn.includes(twinOf(facing)),
  )) {
    const lender = cheapest(drawn, (facing) => Math.abs(turn(facing) - turn(blank)));
    borrowed.set(lender, [...(borrowed.get(lender) ?? []), looksLeft(lender) ? twinOf(blank) : blank]);
  }
  return borrowed;
}
