import type { Outfit } from "../../skin/compile.ts";
import { arrangeStrip } from "../../skin/painting/arrange.ts";
import type { Animation, Strip } from "../../template/model.ts";
import type { LayerJson } from "./layer-json.ts";

export interface LayerStrip {
  readonly animation: Animation;
  readonly strip: Strip;
  readonly name: string;
}

export function stripsOf({ template }: Outfit): LayerStrip[] {
  return template.animations.flatMap((animation) =>
    animation.strips.map((strip) => ({ animation, strip, name: `${animation.name}/${strip.direction}` })),
  );
}

/** A frame that was deleted by hand lasts 0 ms. */
export function timings(outfit: Outfit, strips: readonly LayerStrip[]): LayerJson["strips"] {
  const entries = strips.map(({ animation, strip, name }) => {
    const steps = arrangeStrip(outfit, animation, strip).filter(({ added }) => added === undefined);
    return [
      name,
      {
        loop: animation.loop,
        ms: strip.steps.map((_, position) => steps.find((step) => step.position === position)?.ms ?? 0),
      },
    ];
  });
  return Object.fromEntries(entries);
}
