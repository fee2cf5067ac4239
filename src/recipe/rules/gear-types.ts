/** The rule types that draw off the body. They stand apart from their schemas, so that a game needs no zod. */
export const GEAR_TYPES = ["stamp", "strand", "cloth", "held"] as const;

export type GearType = (typeof GEAR_TYPES)[number];

export function isGearType(type: string): type is GearType {
  return (GEAR_TYPES as readonly string[]).includes(type);
}
