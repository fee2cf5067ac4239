import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { notAColor, OPAQUE_HEX } from "../pixels/color.ts";
import { FACINGS } from "../template/facing.ts";
import { BODY_SIDES, SLOTS } from "./slots.ts";

// Schemas of the values that recur throughout recipes and items.

export const hexColor = z.string().regex(OPAQUE_HEX, {
  error: ({ input }) => notAColor(input),
});

export const colorReference = z.string();

export const partExpression = z.string().max(400);

export const rampList = z.array(z.string()).max(1000);

export const facing = z.enum(FACINGS);

export const pixelCount = z.int().min(0).max(LIMITS.cellSide);

export const pixelOffset = z.int().min(-LIMITS.cellSide).max(LIMITS.cellSide);

export const pixelSize = z.tuple([pixelCount.min(1), pixelCount.min(1)]);

/** Seeds are mixed as 32-bit numbers. */
export const seed = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1);

export const share = z.number().min(0).max(1);

export const legendCharacter = z.string().refine((key) => [...key].length === 1 && key !== ".", {
  error: ({ input }) =>
    `\`${input}\` cannot be in a legend; use one character, and not \`.\`, which draws nothing`,
});

export const legend = z.record(legendCharacter, colorReference);

export const rampName = z.string().regex(/^(?!clear$)[^#.][^.]*$/, {
  error: ({ input }) =>
    `\`${input}\` cannot name a ramp; it must not be \`clear\`, hold \`.\` or start with \`#\``,
});

export const ramp = z.union([hexColor, z.record(z.string(), hexColor)]);

/** Rules are checked one at a time, against their own type's keys. */
export const ruleList = z.array(z.record(z.string(), z.unknown()));

export const light = z
  .strictObject({
    color: colorReference,
    radius: z.number().min(0).max(4096),
    intensity: z.number().min(0).max(100),
    anchor: partExpression,
  })
  .partial();

export const slot = z.enum(SLOTS);

export const side = z.enum(BODY_SIDES);
