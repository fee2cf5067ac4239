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
const pixels = (name: ProportionName): z.ZodOptional<z.ZodInt> => within(z.int(), name);

/** What a recipe may change about a rig's build. */
export const proportionsSchema = z.strictObject({
  height: pixels("height"),
  limb_width: pixels("limb_width"),
  torso_width: pixels("torso_width"),
  foot_size: pixels("foot_size"),
  belly: pixels("belly"),
  size: within(z.number(), "size"),
  leg_length: pixels("leg_length"),
  bulk: pixels("bulk"),
});

export type Proportions = z.output<typeof proportionsSchema>;

/** The value that changes nothing. */
export function usualProportion(name: ProportionName): number {
  return name === "size" ? 1 : 0;
}
