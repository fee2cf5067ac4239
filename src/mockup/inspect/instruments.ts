import { showHot, showPalette, showWidths } from "./details.ts";
import type { Instrument } from "./inspection.ts";
import { showOracle, showParts, showSlack, showSplit } from "./losses.ts";
import { showCosts, showHex, showLabels, showText } from "./text-views.ts";

/**
 * Ways to look at a comparison, by the names that `compare --show` takes.
 * @example INSTRUMENTS.hot.show(comparison, { facings: ["down"], top: 5 })
 */
export const INSTRUMENTS = {
  parts: { show: showParts, about: "similarity lost per body part and item" },
  slack: { show: showSlack, about: "each part's loss, now and at the palette's ceiling" },
  oracle: { show: showOracle, about: "the gain if one part matched the mockup" },
  split: { show: showSplit, about: "loss to the silhouette against loss to colour" },
  widths: { show: showWidths, about: "each row's extent in both pictures" },
  hot: { show: showHot, about: "the costliest pixels" },
  palette: { show: showPalette, about: "the mockup's median colour beneath each of the render's" },
  text: { show: showText, about: "both pictures as palette letters" },
  labels: { show: showLabels, about: "the mockup beside the template's labels and tones" },
  costs: { show: showCosts, about: "each pixel's cost as a digit" },
  hex: { show: showHex, about: "the mockup's own colours" },
} satisfies Record<string, { show: Instrument; about: string }>;

export type InstrumentName = keyof typeof INSTRUMENTS;
