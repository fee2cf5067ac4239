import * as z from "zod";
import { colorReference, partExpression, pixelOffset } from "../fields.ts";

const MOST_REPEATS = 32;

const resizeKeys = {
  part: partExpression,
  sides: z
    .array(z.enum(["up", "down", "left", "right", "front", "back"]))
    .max(12)
    .default(["up", "down", "left", "right"]),
  n: z.int().min(0).max(MOST_REPEATS).default(1),
};

/** Rules that change the silhouette, and with it the tones and labels that later rules see. */
export const SHAPE_RULES = {
  grow: z
    .object({
      ...resizeKeys,
      color: colorReference.optional().describe("Fills the old outline. Default: the part's ramp."),
    })
    .describe("Pushes the part's outline outward."),
  shrink: z.object(resizeKeys).describe("Pulls the part's outline inward."),
  shift: z
    .object({
      part: partExpression,
      dx: pixelOffset.default(0),
      dy: pixelOffset.default(0),
      over: z.array(partExpression).default([]).describe("Parts that it may cover."),
    })
    .describe("Moves the part."),
};
