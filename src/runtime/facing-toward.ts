import { type Facing, facingAtYaw } from "../template/facing.ts";

/** The nearest of the eight facings to a movement on screen, where y runs down. */
export function facingToward(x: number, y: number): Facing {
  return facingAtYaw((Math.atan2(x, y) * 180) / Math.PI);
}
