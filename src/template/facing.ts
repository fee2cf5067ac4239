import { angleBetween } from "../pixels/geometry.ts";

/** The eight facings in turning order. `side` looks screen-right, and `_l` ones screen-left. */
export const FACINGS = [
  "down",
  "down_side",
  "side",
  "up_side",
  "up",
  "up_side_l",
  "side_l",
  "down_side_l",
] as const;

export type Facing = (typeof FACINGS)[number];

/** A strip's direction: one facing, or `all` for a turn-around whose frames each have their own. */
export type Direction = Facing | "all";

export function isFacing(name: string): name is Facing {
  return (FACINGS as readonly string[]).includes(name);
}

export function looksLeft(facing: Facing): boolean {
  return facing.endsWith("_l");
}

/** Whether the figure shows its back, squarely or on a diagonal. */
export function looksAway(facing: Facing): boolean {
  return facing.startsWith("up");
}

/** Whether the figure is seen squarely from the front or the back. */
export function isEndOn(facing: Facing): boolean {
  return facing === "down" || facing === "up";
}

/** The facing seen in a mirror. `down` and `up` are their own twins. */
export function twinOf(facing: Facing): Facing {
  return FACINGS[(FACINGS.length - FACINGS.indexOf(facing)) % FACINGS.length];
}

/** Degrees that the figure has turned from the viewer: 90 looks screen-right, 180 away, 270 screen-left. */
export function yawOf(facing: Facing): number {
  return FACINGS.indexOf(facing) * 45;
}

export function facingAtYaw(degrees: number): Facing {
  const steps = Math.round(degrees / 45) % FACINGS.length;
  return FACINGS[(steps + FACINGS.length) % FACINGS.length];
}

/** The nearest of the eight facings to a movement on screen, where y runs down. */
export function facingToward(x: number, y: number): Facing {
  return facingAtYaw((Math.atan2(x, y) * 180) / Math.PI);
}

/** In degrees, the short way round. */
export function turnBetween(one: Facing, other: Facing): number {
  return Math.abs(angleBetween(yawOf(one), yawOf(other)));
}
