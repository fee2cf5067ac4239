import { bestOf, cheapestFirst } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { type Rgba, withAlpha } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import type { Oklch } from "../../pixels/oklab.ts";
import { lightnessOf, oklchOf } from "../../pixels/oklab.ts";
import type { Facing } from "../../template/facing.ts";
import { type ColorRole, TONE_COLORS, TONE_NAMES, Tone } from "../../template/tone.ts";
import { type ColorUse, colorUsesOf, hueDistance, isFigure } from "./color-uses.ts";

export interface ToneMapping {
  /** From the lightest colour to the darkest. */
  readonly roles: Map<Rgba, ColorRole>;
  /** The outline's colour, unless the figure is drawn without one. */
  readonly ink?: Rgba;
}

/** The lightnesses at which one tone gives way to the next. */
interface ToneThresholds {
  readonly base: ColorUse;
  readonly inkBelow: number;
  /** Finite only where the outline is paler than the fill. */
  readonly inkAbove: number;
  readonly shadeBelow: number;
}

/** Lightnesses closer than this look the same. */
const SAME_LIGHTNESS = 0.025;
/** An outline differs from its fill by more than this lightness. */
const LINE_CONTRAST = 0.1;
/** A pale outline makes at least this share of the edge, and less than this share of the inside. */
const PALE_LINE = { edge: 0.9, inside: 0.5 } as const;
/** Colours this far from the outline toward the base are still ink. */
const INK_REACH = 0.3;
/** Colours this far from the base toward the deepest shade are still the soft shade, `light`. */
const LIGHT_REACH = 0.45;
/** Eyes and blush cover less of the figure than this. Shades that count cover more. */
const SMALL_SHARE = 0.04;
const GREY_CHROMA = 0.03;
const PINK_HUE = 0;

/** Gives every colour of a sheet a role, judged on the standing frames, where no weapon or flash can mislead. */
export function mapTones(colors: readonly Rgba[], standing: ReadonlyMap<Facing, Image>): ToneMapping {
  const uses = colorUsesOf(standing);
  const outline = outlineOf(uses);
  const thresholds = thresholdsOf(uses, outline);
  const figureCount = totalOf(uses);
  const usesByColor = new Map(uses.map((use) => [use.color, use]));
  const hasStandardColors = uses.every(({ color }) => TONE_COLORS.includes(color));

  const roleOf = (color: Rgba): ColorRole => {
    if (!isFigure(color)) return "shade";
    if (hasStandardColors && TONE_COLORS.includes(color))
      return TONE_NAMES[TONE_COLORS.indexOf(color)] as ColorRole;
    const use = usesByColor.get(color);
    const feature =
      use && use.count < figureCount * SMALL_SHARE ? featureOf(use, thresholds.base) : undefined;
    const isEdging = use && outline && use.exposed > use.count * 0.6 && isLikeOutline(use, thresholds);
    return feature ?? (isEdging ? "ink" : toneOf(oklchOf(color), thresholds));
  };
  const sorted = cheapestFirst(colors, (color) => -lightnessOf(color));
  return {
    roles: new Map(sorted.map((color) => [color, roleOf(color)])),
    ink: hasStandardColors ? TONE_COLORS[Tone.ink] : outline && withAlpha(outline.color, 255),
  };
}

function totalOf(uses: readonly ColorUse[]): number {
  return sum(uses.map(({ count }) => count));
}

/** The commonest colour on the figure's edge, if it is a line that stands out from what it encloses. */
function outlineOf(uses: readonly ColorUse[]): ColorUse | undefined {
  const edge = bestOf(uses, ({ exposed }) => exposed);
  const fill = bestOf(uses, (use) => (use === edge ? -1 : use.count - use.exposed));
  const isLine = edge.exposed > edge.count * 0.4;
  return isLine && (edge.lightness < fill.lightness - LINE_CONTRAST || isPaleLine(uses, edge, fill))
    ? edge
    : undefined;
}

/** Pale skin with no outline lies on the edge too. But its shades reach the edge, or it fills the inside as well. */
function isPaleLine(uses: readonly ColorUse[], edge: ColorUse, fill: ColorUse): boolean {
  const pale = uses.filter(({ lightness }) => lightness > (fill.lightness + edge.lightness) / 2);
  const shareOf = (pixels: (use: ColorUse) => number): number =>
    sum(pale.map(pixels)) / sum(uses.map(pixels));
  return (
    edge.lightness > fill.lightness + LINE_CONTRAST &&
    shareOf(({ exposed }) => exposed) >= PALE_LINE.edge &&
    shareOf(({ count, exposed }) => count - exposed) < PALE_LINE.inside
  );
}

function thresholdsOf(uses: readonly ColorUse[], outline: ColorUse | undefined): ToneThresholds {
  const fills = uses.filter((use) => use !== outline).sort((a, b) => b.lightness - a.lightness);
  const fillCount = totalOf(fills);
  // The base is the commonest colour of the lighter half, since a shade can outnumber it.
  let lighter = 0;
  const lighterHalf = fills.filter(({ count }) => {
    lighter += count;
    return lighter - count < fillCount / 2;
  });
  const base = bestOf(lighterHalf, ({ count }) => count);

  const inkLimit = (ink: number): number => ink + INK_REACH * (base.lightness - ink);
  const isPale = outline !== undefined && outline.lightness > base.lightness + LINE_CONTRAST;
  const inkBelow = inkLimit(outline && !isPale ? outline.lightness : 0.1);
  const inkAbove = isPale ? inkLimit(outline.lightness) : Infinity;
  const shades = fills.filter(
    ({ count, lightness }) => count > fillCount * SMALL_SHARE && lightness >= inkBelow,
  );
  const deepest = shades.at(-1)?.lightness ?? base.lightness;
  return { base, inkBelow, inkAbove, shadeBelow: base.lightness - LIGHT_REACH * (base.lightness - deepest) };
}

/** Whether a colour departs from the base the way the outline does. */
function isLikeOutline({ lightness }: ColorUse, { base, inkAbove, shadeBelow }: ToneThresholds): boolean {
  return inkAbove === Infinity ? lightness < shadeBelow : lightness > base.lightness + LINE_CONTRAST;
}

function toneOf({ lightness }: Oklch, { base, inkBelow, inkAbove, shadeBelow }: ToneThresholds): ColorRole {
  if (lightness > inkAbove) return "ink";
  if (lightness > base.lightness + SAME_LIGHTNESS) return "highlight";
  if (lightness > base.lightness - SAME_LIGHTNESS) return "base";
  if (lightness < inkBelow) return "ink";
  return lightness < shadeBelow ? "shade" : "light";
}

/** The role of a rare colour that is not a step of the skin's own ramp. */
function featureOf(use: ColorUse, base: ColorUse): ColorRole | undefined {
  const { lightness, chroma, hue } = use;
  const turn = base.chroma < 0.01 ? 180 : hueDistance(hue, base.hue);
  const isPink = chroma > GREY_CHROMA && hueDistance(hue, PINK_HUE) < 30 && lightness > 0.6;
  if (isPink && turn > 30) return "blush";

  const isOnFace = !use.isSeenFromBehind && use.top > 0.1 && use.bottom < 0.7 && use.bottom - use.top < 0.2;
  if (!isOnFace) return undefined;
  if (chroma < GREY_CHROMA * 1.2 && lightness > Math.max(0.8, base.lightness)) return "sclera";
  return chroma > GREY_CHROMA && turn > 60 ? "iris" : undefined;
}
