import type { Rgba } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";
import type { RampSlots } from "../../pixels/lock/ramp.ts";
import { oklchOf, oklchToRgba } from "../../pixels/oklab.ts";
import { growRamp, isGrownFrom } from "../../recipe/ramp.ts";

/** The Oklab hues of human skin, in degrees, and its least chroma. */
const FLESH = { from: 25, to: 80, chroma: 0.03 };
/** Skin is dark at the first lightness and pale at the second. */
const DARK = 0.42;
const PALE = 0.88;

type DarkAndPale = readonly [dark: number, pale: number];

/** For each slot: its step in lightness, its turn toward red, and what multiplies its chroma. */
const SKIN_TINTS: Record<string, { step: DarkAndPale; turn: number; chroma: DarkAndPale }> = {
  highlight: { step: [0.095, 0.04], turn: -5, chroma: [1.1, 0.8] },
  light: { step: [-0.035, -0.055], turn: 8, chroma: [1, 1.25] },
  shade: { step: [-0.075, -0.125], turn: 15, chroma: [0.95, 1.4] },
  deep: { step: [-0.15, -0.3], turn: 25, chroma: [0.85, 1.55] },
  blush: { step: [0.045, -0.075], turn: 28, chroma: [1.35, 1.7] },
  ink: { step: [-0.27, -0.6], turn: 40, chroma: [0.4, 0.7] },
};

/** Hair is lit as if it were at least this light, or its strands would not show. */
const DARKEST_HAIR = 0.33;
/** Hair below this lightness gains a brighter sheen. */
const GLOSSY = 0.5;

/** The Oklab hues of blond hair, in degrees, and its least chroma and lightness. */
const BLOND = { from: 88, to: 110, chroma: 0.1, lightness: 0.7 };
const BLOND_TINTS: Record<string, { step: number; turn: number; chroma: number }> = {
  highlight: { step: 0.14, turn: 2, chroma: 0.65 },
  base: { step: 0.05, turn: 9, chroma: 0.85 },
  light: { step: -0.01, turn: 17, chroma: 0.85 },
  shade: { step: -0.09, turn: 26, chroma: 0.82 },
  deep: { step: -0.22, turn: 38, chroma: 0.72 },
  ink: { step: -0.46, turn: 52, chroma: 0.4 },
};

/** Across a whole face, a sprite's cool shadows look grey and its highlights chalky. These are warmer. */
export function skinTints(slots: RampSlots): RampSlots {
  return regrown(slots, (base) => {
    const { lightness, chroma, hue } = oklchOf(base);
    if (hue < FLESH.from || hue > FLESH.to || chroma < FLESH.chroma) return [];
    const paleness = clamp((lightness - DARK) / (PALE - DARK), 0, 1);
    return Object.entries(SKIN_TINTS).map(([slot, tint]) => [
      slot,
      oklchToRgba({
        lightness: lightness + between(tint.step, paleness),
        chroma: chroma * between(tint.chroma, paleness ** 2),
        hue: hue - tint.turn,
      }),
    ]);
  });
}

/**
 * The shades of dark hair lie too close together to model a mass of it, so these are spread upward.
 * The yellow that parts blond hair from a sprite's face is mustard in a mass, so it is turned to gold.
 */
export function hairTints(slots: RampSlots): RampSlots {
  return regrown(slots, (base) => {
    const own = oklchOf(base);
    const isYellow = own.hue >= BLOND.from && own.hue <= BLOND.to && own.chroma >= BLOND.chroma;
    if (isYellow && own.lightness >= BLOND.lightness)
      return Object.entries(BLOND_TINTS).map(([slot, { step, turn, chroma }]) => [
        slot,
        oklchToRgba({ lightness: own.lightness + step, chroma: own.chroma * chroma, hue: own.hue - turn }),
      ]);
    if (own.lightness >= GLOSSY) return [];
    const lightness = Math.max(own.lightness, DARKEST_HAIR);
    const lifted = growRamp(oklchToRgba({ ...own, lightness }));
    const sheen = {
      ...own,
      lightness: lightness + 0.09 + (GLOSSY - lightness) / 4,
      chroma: own.chroma * 1.15,
    };
    const lit = own.lightness < DARKEST_HAIR ? ["base", "light", "shade"] : [];
    return [...[...lifted].filter(([slot]) => lit.includes(slot)), ["highlight", oklchToRgba(sheen)]];
  });
}

/** A ramp that someone has spelled out is left as it is. */
function regrown(slots: RampSlots, changesFor: (base: Rgba) => [string, Rgba][]): RampSlots {
  const base = slots.get("base");
  if (base === undefined || !isGrownFrom(base, slots)) return slots;
  return new Map([...slots, ...changesFor(base)]);
}

function between([dark, pale]: DarkAndPale, paleness: number): number {
  return dark + (pale - dark) * paleness;
}
