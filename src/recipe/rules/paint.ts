import * as z from "zod";
import { FACINGS } from "../../template/facing.ts";
import { colorReference, partExpression, pixelCount, pixelOffset } from "../fields.ts";

const paintKeys = {
  part: partExpression,
  color: colorReference,
  ink: z.boolean().default(false).describe("Include the part's ink pixels."),
  only_if_ink: z.boolean().default(false).describe("Only in frames where the part is drawn wholly in ink."),
};

const stripeAnchor = z.enum(["center", "left", "right", "front", "back"]);
const offsetList = z.union([pixelOffset, z.array(pixelOffset).max(64)]);

const stripeKeys = {
  offset: pixelOffset.default(0).describe("Columns from the anchor, negated on facings that look left."),
  straight: z.boolean().default(false).describe("Use one column for every row."),
  skip: pixelCount.default(0).describe("Rows to drop from the top."),
  bottom: pixelCount.default(0).describe("Keep only this many last rows; 0 keeps all."),
};

const top = pixelCount.default(0).describe("Keep only this many first rows; 0 keeps all.");

/** Rules that select by a part's shape on screen. */
export const PAINT_RULES = {
  all: z.object(paintKeys).describe("Paints the whole part."),
  edge: z
    .object({
      ...paintKeys,
      touching: partExpression.describe("The parts next to it; `none` is the background."),
      sides: z.array(z.enum(["up", "down", "left", "right"])).default(["up", "down", "left", "right"]),
    })
    .describe("Paints the pixels that touch other parts."),
  rows: z
    .object({ ...paintKeys, from: z.enum(["bottom", "top"]).default("bottom"), n: pixelCount.default(1) })
    .describe("Paints the last or first n rows."),
  region: z
    .object({
      ...paintKeys,
      anchor: z.enum(["back", "front", "left", "right"]).default("back"),
      n: pixelCount.default(1),
      skip: stripeKeys.skip,
      top,
    })
    .describe("Paints each row's n outermost pixels on one side."),
  stripe: z
    .object({
      ...paintKeys,
      ...stripeKeys,
      top,
      anchor: stripeAnchor.default("center"),
      offsets: z
        .union([
          pixelOffset,
          z.array(pixelOffset).max(64),
          z.partialRecord(z.enum([...FACINGS, "*"]), offsetList),
        ])
        .optional()
        .describe("Several offsets, or offsets by facing. Beats `offset`."),
    })
    .describe("Paints columns down the part."),
  band: z
    .object({
      ...paintKeys,
      ...stripeKeys,
      at: z.number().min(-16).max(16).default(0.5).describe("From 0, the first row, to 1, the last."),
      n: pixelCount.default(1),
      anchor: stripeAnchor.optional().describe("Narrows the band to w columns around this anchor."),
      w: pixelCount.default(1),
    })
    .describe("Paints n lines across the part."),
};
