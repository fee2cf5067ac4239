import type { Outfit } from "../../skin/compile.ts";
import { arrangeStrip } from "../../skin/painting/arrange.ts";
import { groundVelocity } from "../../template/ground.ts";
import type { PlacedStrip } from "../../template/steps.ts";
import type { LayerJson } from "./layer-json.ts";

/** A frame that was deleted by hand lasts 0 ms. */
export function timings(outfit: Outfit, strips: readonly PlacedStrip[]): LayerJson["strips"] {
  const entries = strips.map(({ animation, strip, name }) => {
    const steps = arrangeStrip(outfit, animation, strip).filter(({ added }) => added === undefined);
    const ms = strip.steps.map((_, position) => steps.find((step) => step.position === position)?.ms ?? 0);
    const velocity = groundVelocity(outfit.template.camera, animation, strip.direction);
    return [name, { loop: animation.loop, ms, velocity }];
  });
  return Object.fromEntries(entries);
}
