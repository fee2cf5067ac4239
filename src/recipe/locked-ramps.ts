import type { PaletteLock } from "../pixels/lock/palette-lock.ts";
import type { RampSlots } from "../pixels/lock/ramp.ts";
import { SKIN_WEIGHTS } from "../pixels/lock/swatches.ts";
import { SKIN } from "./bare-skin.ts";

/** Gives each of one figure's ramps its colours on a palette. */
export type RampLock = (name: string, slots: RampSlots) => RampSlots;

/** The skin chooses first, and the other ramps keep off its colour, or the figure would look bald or naked. */
export function rampLockFor(lock: PaletteLock, skin: RampSlots | undefined): RampLock {
  const lockSkin = (slots: RampSlots): RampSlots => lock.ramp(slots, { weights: SKIN_WEIGHTS });
  const clearOf = skin && { wanted: skin.get("base") ?? 0, found: lockSkin(skin).get("base") ?? 0 };
  return (name, slots) => (name === SKIN ? lockSkin(slots) : lock.ramp(slots, { clearOf }));
}
