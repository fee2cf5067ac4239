import { hexToRgba } from "../../pixels/color.ts";
import { type CaptionedRow, contactSheet } from "../../pixels/contact-sheet.ts";
import type { Image } from "../../pixels/image.ts";
import type { ComparedView, Comparison } from "../compare.ts";
import { worstCostAt } from "./pixels.ts";

/** From no cost to full cost. */
const HEAT = ["#1d1b2b", "#3a2560", "#7b2a74", "#c43c5c", "#f47a38", "#ffe27a"].map(hexToRgba);

/** For each view: the mockup, the render, and a map that is brighter where they differ more. */
export function comparisonPicture({ views }: Comparison, scale = 5): Image {
  return contactSheet(views.map(comparisonRow), {
    scale,
    columns: views.length > 6 ? 4 : Math.min(2, views.length),
  });
}

export function comparisonRow({ facing, overlay, scores }: ComparedView): CaptionedRow {
  const { width, height, render, mockup } = overlay;
  const heat = render.map((color, index) =>
    color === 0 && mockup[index] === 0
      ? 0
      : HEAT[Math.round(worstCostAt(overlay, index) * (HEAT.length - 1))],
  );
  return {
    caption: `${facing}  sim ${scores.similarity.toFixed(3)}  coh ${scores.coherence.toFixed(3)}`,
    images: [mockup, render, heat].map((pixels) => ({ width, height, pixels })),
  };
}
