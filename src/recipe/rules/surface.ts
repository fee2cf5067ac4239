import * as z from "zod";
import { colorReference, legend, partExpression, seed, share } from "../fields.ts";

export const degrees = z.number().min(-360).max(360);

export const alongRange = z
  .tuple([share, share])
  .refine(([from, to]) => from <= to, "write the smaller number first");

export const aroundRange = z.tuple([degrees, degrees]);

export const ALONG = "From 0, the part's root, to 1, its end.";
export const AROUND =
  "Degrees from the part's front, positive toward the figure's own right. [120, 240] is the back.";

export const ownLegend = legend.optional().describe("Grid character → colour, added to the file's legend.");

/** Rules that select by place on the body, and so hold in any pose. */
export const SURFACE_RULES = {
  surface: z
    .object({
      part: partExpression,
      color: colorReference,
      along: z.union([share, alongRange]).default([0, 1]).describe(`${ALONG} One number draws a ring.`),
      around: z
        .union([degrees, aroundRange])
        .default([-180, 180])
        .describe(`${AROUND} One number draws a seam.`),
      ink: z
        .boolean()
        .optional()
        .describe("Include ink pixels. Default: for a bare ramp that has an `ink` slot."),
    })
    .describe("Paints a patch of a part's surface, or a line one pixel wide."),
  pattern: z
    .object({
      part: partExpression,
      color: colorReference,
      pattern: z.enum(["stripes", "pinstripes", "checks", "dots", "mail", "camouflage"]),
      size: z.int().min(1).max(32).default(1).describe("The width of a stripe or check, in pixels."),
      seed: seed.default(0).describe("Chooses among camouflages."),
      along: alongRange.default([0, 1]).describe(ALONG),
      around: aroundRange.default([-180, 180]).describe(AROUND),
    })
    .describe("Paints a pattern that is fixed to the part."),
  decal: z
    .object({
      part: partExpression,
      grid: z.string().describe("Drawn as it reads, centred on the place. It is never mirrored."),
      legend: ownLegend,
      along: share.default(0.5).describe(ALONG),
      around: degrees.default(0).describe(AROUND),
    })
    .describe("Pins a small grid to a place on a part."),
  wrap: z
    .object({
      part: partExpression,
      grid: z
        .string()
        .describe("Rows run along the part and columns around it, with its front in the middle."),
      legend: ownLegend,
    })
    .describe("Wraps a grid all the way around a part."),
  puff: z
    .object({
      part: partExpression,
      n: z.int().min(0).max(4).default(1),
      along: alongRange.default([0, 1]).describe(ALONG),
      around: aroundRange.default([-180, 180]).describe(AROUND),
    })
    .describe("Swells a part outward in the colours that it has, and regrows its outline."),
};
