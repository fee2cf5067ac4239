import type { Outfit } from "../../skin/compile.ts";
import { arrangeStrip } from "../../skin/painting/arrange.ts";
import type { PlacedStrip } from "../../template/steps.ts";
import { steadyVelocity } from "../velocity.ts";
import type { LayerStrip } from "./layer-json.ts";

/** A frame that was deleted by hand lasts 0 ms, and goes nowhere. */
export function timingOf(outfit: Outfit, { animation, strip }: PlacedStrip): LayerStrip {
  const arranged = arrangeStrip(outfit, animation, strip).filter(({ added }) => added === undefined);
  const steps = strip.steps.map(({ travel }, position) => {
    const ms = arranged.find((step) => step.position === position)?.ms ?? 0;
    return { ms, travel: ms > 0 ? travel : undefined };
  });
  return {
    loop: animation.loop,
    ms: steps.map(({ ms }) => ms),
    velocity: steadyVelocity(outfit.template.camera, animation, { ...strip, steps }),
    travel: steps.some(({ travel }) => travel) ? steps.map(({ travel }) => travel ?? [0, 0]) : undefined,
  };
}
