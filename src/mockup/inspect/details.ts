import { groupBy, range } from "../../base/lists.ts";
import { type Rgba, rgbaToHex } from "../../pixels/color.ts";
import { isInside } from "../../pixels/geometry.ts";
import { coveredPixels, medianWanted } from "../candidate/pixels.ts";
import { indexInOverlay } from "../compare.ts";
import { colorDistance } from "../score/distance.ts";
import { type Instrument, viewsInFocus } from "./inspection.ts";
import { areasOf, costsAt, drawnBox, pointInCell } from "./pixels.ts";

const USUAL_TOP = 20;

/** The costliest pixels. A position's cost is the render's and the mockup's together, so at most 2. */
export const showHot: Instrument = (comparison, focus) => {
  const hexOf = (color: Rgba): string | null => (color === 0 ? null : rgbaToHex(color));
  const rows = viewsInFocus(comparison, focus).flatMap((view) =>
    [...areasOf(view)].map(([index, part]) => {
      const { overlay, facing } = view;
      const costs = costsAt(overlay, index);
      const colors = { mockup: hexOf(overlay.mockup[index]), render: hexOf(overlay.render[index]) };
      return {
        view: facing,
        ...pointInCell(view, index),
        part,
        ...colors,
        cost: costs.render + costs.mockup,
      };
    }),
  );
  const costly = rows.filter(({ x, y, cost }) => cost > 0 && (!focus.box || isInside(focus.box, x, y)));
  return [
    {
      title: "costliest pixels",
      rows: costly.sort((a, b) => b.cost - a.cost).slice(0, focus.top ?? USUAL_TOP),
    },
  ];
};

/** Each row's extent in both pictures, and how much further the mockup reaches on each side of the screen. */
export const showWidths: Instrument = (comparison, focus) =>
  viewsInFocus(comparison, focus).map((view) => {
    const box = focus.box ?? drawnBox(view);
    const columns = range(box.x, box.x + box.width - 1);
    const rows = range(box.y, box.y + box.height - 1).map((y) => {
      const [mockup, render] = [view.overlay.mockup, view.overlay.render].map((picture) => {
        const drawn = columns.filter((x) => picture[indexInOverlay(view, { x, y })]);
        return drawn.length > 0 ? [drawn[0], drawn[drawn.length - 1]] : undefined;
      });
      return {
        y,
        mockup: mockup?.join("..") ?? null,
        render: render?.join("..") ?? null,
        left: mockup && render ? render[0] - mockup[0] : null,
        right: mockup && render ? mockup[1] - render[1] : null,
      };
    });
    return { title: `${view.facing}: row extents, and how far the mockup reaches past the render`, rows };
  });

/** The median of the mockup's colours beneath each of the render's. */
export const showPalette: Instrument = (comparison, focus) => {
  const covered = coveredPixels(viewsInFocus(comparison, focus), focus.parts);
  const rows = [...groupBy(covered, ({ material }) => material)].map(([material, pixels]) => {
    const { name, color } = comparison.outfit.materials.list[material];
    const median = medianWanted(pixels);
    const distance = Math.round(colorDistance(color, median));
    return { name, pixels: pixels.length, render: rgbaToHex(color), mockup: rgbaToHex(median), distance };
  });
  rows.sort((a, b) => b.pixels * b.distance - a.pixels * a.distance);
  return [{ title: "the mockup's median colour beneath each of the render's", rows }];
};
