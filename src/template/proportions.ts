import * as z from "zod";

/** The least and the most that each proportion may be. */
export const PROPORTION_RANGES = {
  height: [-4, 6],
  limb_width: [-1, 2],
  torso_width: [-2, 4],
  foot_size: [-1, 2],
  belly: [0, 5],
  size: [0.5, 2.5],
  leg_length: [-4, 6],
  bulk: [-2, 8],
} as const;

export type ProportionName = keyof typeof PROPORTION_RANGES;

const within = <T extends z.ZodNumber>(number: T, name: ProportionName): z.ZodOptional<T> =>
  number.min(PROPORTION_RANGES[name][0]).max(PROPORTION_RANGES[name][1]).optional();
const pixels = (name: ProportionName, what: string): z.ZodOptional<z.ZodInt> =>
  within(z.int(), name).describe(`Pixels added to ${what}.`);

/** What a recipe may change about a rig's build. */
export const proportionsSchema = z.strictObject({
  height: pixels("height", "the figure's height"),
  limb_width: pixels("limb_width", "the width of arms and legs"),
  torso_width: pixels("torso_width", "the torso's width"),
  foot_size: pixels("foot_size", "the length and height of the feet"),
  belly: pixels("belly", "the front and sides of the belly"),
  size: within(z.number(), "size").describe("What a creature's size is multiplied by."),
  leg_length: pixels("leg_length", "the length of a creature's legs"),
  bulk: pixels("bulk", "the thickness of a creature's trunk and neck; its legs get half as many"),
});

export type Proportions = z.output<typeof proportionsSchema>;

/** The value that changes nothing. */
export function usualProportion(name: ProportionName): number {
  return name === "size" ? 1 : 0;
}
