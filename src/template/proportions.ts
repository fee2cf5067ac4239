import * as z from "zod";

const pixels = (lowest: number, highest: number, what: string): z.ZodOptional<z.ZodInt> =>
  z.int().min(lowest).max(highest).optional().describe(`Pixels added to ${what}.`);

/** What a recipe may change about a rig's build. */
export const proportionsSchema = z.strictObject({
  height: pixels(-4, 6, "the figure's height"),
  limb_width: pixels(-1, 2, "the width of arms and legs"),
  torso_width: pixels(-2, 4, "the torso's width"),
  foot_size: pixels(-1, 2, "the length and height of the feet"),
  belly: pixels(0, 5, "the front and sides of the belly"),
});

export type Proportions = z.output<typeof proportionsSchema>;
