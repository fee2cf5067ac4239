import * as z from "zod";
import { colorReference, partExpression, seed, share } from "../fields.ts";
import { ALONG, AROUND, alongRange, aroundRange } from "./surface.ts";

const pixels = z.number().min(0.5).max(64);

const markingKeys = {
  part: partExpression,
  color: colorReference,
  along: alongRange.default([0, 1]).describe(ALONG),
  around: aroundRange.default([-180, 180]).describe(AROUND),
  mirror: z.boolean().default(false).describe("Repeat it on the other side of the body."),
  rough: z.number().min(0).max(8).default(0).describe("How far its edges wander, in pixels."),
  rim: colorReference.optional().describe("A second colour, one pixel wide, around it."),
  seed: seed.default(0).describe("Chooses among the ways that it may fall."),
  ink: z.boolean().default(false).describe("Include ink pixels."),
};

/** Rules for what grows on a coat. Each is a texture over `along` and `around`, so it holds in any pose. */
export const MARKING_RULES = {
  patch: z
    .object({
      ...markingKeys,
      shape: z.enum(["oval", "box"]).default("oval").describe("An oval fits inside the two ranges."),
    })
    .describe("Paints one marking: a bib, a sock, a blaze, a saddle."),
  bands: z
    .object({
      ...markingKeys,
      count: z.int().min(1).max(64).default(3).describe("How many, spread evenly."),
      width: pixels.default(1).describe("Of each band, in pixels."),
      taper: share.default(0).describe("How much they narrow toward their ends. 1 comes to a point."),
      slant: z.number().min(-32).max(32).default(0).describe("Pixels that their ends trail their middle."),
      lengthwise: z.boolean().default(false).describe("Run along the part instead of around it."),
    })
    .describe("Paints repeating stripes or rings."),
  spots: z
    .object({
      ...markingKeys,
      size: pixels.default(2).describe("Across a spot, in pixels."),
      spacing: pixels.optional().describe("Pixels from one to the next. Default: twice the size."),
    })
    .refine(({ size, spacing = size }) => spacing >= size / 4, {
      path: ["spacing"],
      error: "spots this close make one patch; give a `spacing` of at least a quarter of `size`",
    })
    .describe("Scatters spots or blotches."),
};
