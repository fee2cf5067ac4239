import { cheapest, groupAlike } from "../../base/lists.ts";
import { channelDistance, type Rgba, withAlpha } from "../../pixels/color.ts";
import type { PaletteEntry } from "../../pixels/lock/swatches.ts";
import { swatchOf } from "../../pixels/lock/swatches.ts";
import type { Oklab } from "../../pixels/oklab.ts";
import { growRamp, hexSlotsOf } from "../../recipe/ramp.ts";

/** The ramps that an artist's colours fall into. */
export interface DrawnRamps {
  /** Ramp → slot → hex, with every slot of a grown ramp. */
  readonly ramps: Record<string, Record<string, string>>;
  /** A drawn colour as `ramp.slot`. */
  roleOf(color: Rgba): string;
}

/** In Oklab. A darker colour is outline, of whichever ramp; one with less chroma is a grey. */
const INK_LIGHTNESS = 0.3;
const GREY_CHROMA = 0.035;
/** Degrees of hue that one ramp may span, since artists turn their shadows. */
const HUE_SPAN = 42;
const SAME_COLOR = 10;

/**
 * Sorts colours into ramps by hue, the most used first, and into slots by lightness. That is what makes a
 * drawing recolourable.
 * @param colors one for each drawn pixel.
 * @param firstName what to call the main ramp.
 */
export function rampsOfDrawing(colors: readonly Rgba[], firstName: string): DrawnRamps {
  const shades = shadesIn(colors);
  const lights = shades.filter(({ l }) => l >= INK_LIGHTNESS);
  const families = groupAlike(lights.length > 0 ? lights : shades, isSameHue);

  const roles = new Map<Rgba, string>();
  const ramps = families.map(([base, ...others], position) => {
    const name = [firstName, "trim"][position] ?? `color${position + 1}`;
    const grown = growRamp(base.color);
    const slots = new Map(grown);
    const outlines = position === 0 ? shades.filter((shade) => !families.flat().includes(shade)) : [];
    roles.set(base.color, `${name}.base`);
    // The most used colour goes last, so that it is the one that a shared slot keeps.
    for (const shade of [...others, ...outlines].toReversed()) {
      const slot = outlines.includes(shade) ? "ink" : slotFor(shade, base, others);
      slots.set(slot, shade.color);
      roles.set(shade.color, `${name}.${slot}`);
    }
    return [name, hexSlotsOf(slots)] as const;
  });
  const nearest = (color: Rgba): PaletteEntry =>
    cheapest(shades, (shade) => channelDistance(shade.color, color));
  return {
    ramps: Object.fromEntries(ramps),
    roleOf: (color) => roles.get(nearest(color).color) ?? `${firstName}.base`,
  };
}

/** The most used first. */
function shadesIn(colors: readonly Rgba[]): PaletteEntry[] {
  const opaque = colors.map((color) => withAlpha(color, 255));
  const groups = groupAlike(opaque, (first, color) => channelDistance(first, color) <= SAME_COLOR);
  return groups.sort((a, b) => b.length - a.length).map(([color]) => swatchOf(color));
}

function isSameHue(first: Oklab, second: Oklab): boolean {
  const [one, other] = [first, second].map(({ a, b }) => Math.hypot(a, b));
  if (one < GREY_CHROMA || other < GREY_CHROMA)
    return Math.max(one, other) < GREY_CHROMA * 1.5 && Math.abs(first.l - second.l) < 0.35;
  const cosine = (first.a * second.a + first.b * second.b) / (one * other);
  return cosine > Math.cos((HUE_SPAN * Math.PI) / 180);
}

function slotFor(shade: PaletteEntry, base: PaletteEntry, others: readonly PaletteEntry[]): string {
  if (shade.l > base.l) return "highlight";
  const darker = others.filter(({ l }) => l <= base.l).sort((a, b) => b.l - a.l);
  const slots = darker.length > 2 ? ["light", "shade", "deep"] : ["shade", "deep"];
  return slots[Math.min(slots.length - 1, darker.indexOf(shade))];
}
