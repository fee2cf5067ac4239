import { remembered } from "../../base/remembered.ts";
import { alphaOf, type Rgba, withAlpha } from "../color.ts";
import { lockRamp, type RampSlots, type RampWishes } from "./ramp.ts";
import { Swatches, swatchOf } from "./swatches.ts";

const locks = new WeakMap<readonly Rgba[], PaletteLock>();

/** Moves colours and ramps onto a palette of opaque colours. */
export class PaletteLock {
  readonly swatches: Swatches;
  private readonly ramps = new Map<string, RampSlots>();

  constructor(colors: readonly Rgba[]) {
    this.swatches = new Swatches(colors);
  }

  /** One lock for each list, so that a cast's common ramps are worked out once. */
  static of(colors: readonly Rgba[]): PaletteLock {
    return remembered(locks, colors, () => new PaletteLock(colors));
  }

  /** A colour that belongs to no ramp. It keeps its alpha. */
  color(color: Rgba): Rgba {
    return withAlpha(this.swatches.standIns(swatchOf(color), 1)[0].color, alphaOf(color));
  }

  ramp(slots: RampSlots, wishes: RampWishes = {}): RampSlots {
    const key = JSON.stringify([[...slots], wishes]);
    return remembered(this.ramps, key, () => lockRamp(this.swatches, slots, wishes));
  }
}
