import type { Rgba } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { oklabToRgba, rgbaToOklab } from "../../../pixels/oklab.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { baseOf } from "../../../recipe/retint.ts";

/** The lightest base whose highlight still shows. */
const LIGHTEST = 0.85;

/** A ramp two steps lighter. */
export function brightened(ramp: RampSlots): RampSlots {
  const lighter = (from: RampSlots): RampSlots => growRamp(from.get("highlight") ?? baseOf(from));
  return lighter(lighter(ramp));
}

/** The base of a ramp that has a glint as its highlight. */
export function dimmed(glint: Rgba): Rgba {
  const { l, a, b } = rgbaToOklab(glint);
  return oklabToRgba({ l: Math.min(l, LIGHTEST), a: a / 2, b: b / 2 });
}
