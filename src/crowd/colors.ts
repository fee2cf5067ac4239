import { bestOf } from "../base/lists.ts";
import { hexToRgba, rgbaToHex } from "../pixels/color.ts";
import { angleBetween } from "../pixels/geometry.ts";
import type { PaletteLock } from "../pixels/lock/palette-lock.ts";
import { oklchOf, oklchToRgba, perceivedDistance } from "../pixels/oklab.ts";
import { SKIN, USUAL_SKIN } from "../recipe/bare-skin.ts";
import { rampLockFor } from "../recipe/locked-ramps.ts";
import { growRamp } from "../recipe/ramp.ts";
import { pick, type Rolls } from "./rolls.ts";
import type { Preferences } from "./rules.ts";

/** One person's ramps, as hex colours. */
export type MemberColors = Record<
  "skin" | "hair" | "eyes" | "top" | "bottom" | "outer" | "trim" | "leather" | "metal" | "glow",
  string
>;

/** How well a colour stands off from some other. From 1 up, it is far enough. */
type Clearance = (hex: string) => number;

/** Degrees from the main hue to the second and the accent: analogous, complementary, split and triadic. */
const HARMONIES = [
  [35, 170],
  [-35, 190],
  [180, 30],
  [150, 210],
  [120, 240],
] as const;

/** In Oklab: how far apart two colours that touch must be, to read as two things. */
const APART = 0.13;
/**
 * A colour of the skin's own hue shares its shades, so it must be further off. A lighter one must be further still,
 * since its shadows are what touch the face.
 */
const LIKE_SKIN = { degrees: 35, chroma: 0.04, darker: 0.25, lighter: 0.3 } as const;
/** In Oklab: hair that reads as grey or white. */
const GREY = { chroma: 0.03, darkest: 0.55 } as const;
/** In Oklab: blond and ginger hair, which looks like a wig when it is this much lighter than the skin. */
const FAIR = { hues: [35, 110], chroma: 0.06, lighter: 0.03 } as const;
/** On a palette, a dull red or yellow becomes a skin tone, so dyes are made stronger. */
const LOCKED_CHROMA = 1.4;
/** A clearance that loses only to a full one. */
const ALMOST = 0.99;
const TRIES = 12;
const YELLOW = (100 * Math.PI) / 180;
/** In Oklab: the tans and peaches that read as bare skin on anyone. */
const FLESH = { hues: [22, 88], chroma: [0.03, 0.15], darkest: 0.52 } as const;

/**
 * Clothes in a harmony of hues, with every pair that touches kept apart.
 * @param takenHair the colours of others with the same hair style.
 * @param takenCloth the colours that the neighbours wear, which are chosen last.
 * @param undyed the colours near the face that the crowd cannot change, which the skin must stand off from.
 * @param lock the palette. Colours move onto it before they are compared, so they stay apart there too.
 */
export function chooseColors(
  { colors, dye }: Preferences,
  rolls: Rolls,
  takenHair: readonly string[],
  takenCloth: readonly string[],
  undyed: readonly string[],
  lock?: PaletteLock,
): MemberColors {
  const within = ([low, high]: readonly [number, number], roll: number): number => low + (high - low) * roll;
  const { chroma = [0.1, 0.1], lightness = [0.6, 0.6] } = dye;
  const hue = rolls("hue") * 360;
  const [second, accent] = pick(HARMONIES, rolls("harmony"));

  const onPalette = (name: string, hex: string): string => {
    if (!lock) return hex;
    if (name === "eyes") return rgbaToHex(lock.color(hexToRgba(hex)));
    return rgbaToHex(rampLockFor(lock, undefined)(name, growRamp(hexToRgba(hex))).get("base") ?? 0);
  };
  const listed = (name: keyof Preferences["colors"], ...others: Clearance[]): string | undefined => {
    const options = colors[name];
    return (
      options && apartFrom(others, rolls(`${name} colour`), (roll) => onPalette(name, pick(options, roll)))
    );
  };
  const dyed = (
    name: string,
    turn: number,
    strength: number,
    range: readonly [number, number],
    ...others: Clearance[]
  ): string =>
    apartFrom(others, rolls(`${name} lightness`), (roll) =>
      onPalette(
        name,
        fromHue(
          hue + turn,
          within(chroma, rolls(`${name} chroma`)) * strength * (lock ? LOCKED_CHROMA : 1),
          within(range, roll),
        ),
      ),
    );

  const skin =
    listed("skin", ...undyed.map((cloth) => (hex: string) => offSkin(hex)(cloth))) ??
    onPalette(SKIN, USUAL_SKIN);
  const face = offSkin(skin);
  // Standing off from the skin matters more than being unlike the others.
  const natural = [face, notBleachedOn(skin)];
  const unlike = listed("hair", ...natural, ...takenHair.map(off)) ?? skin;
  const hair = natural.every((clear) => clear(unlike) >= 1) ? unlike : (listed("hair", ...natural) ?? skin);
  const fresh: Clearance = (hex) => (takenCloth.includes(hex) ? ALMOST : 1);
  // Now and then a top is undyed, white or charcoal, which gives a crowd somewhere for the eye to rest.
  const isUndyed = rolls("undyed") < 0.16;
  const top =
    listed("main", face, off(hair), fresh) ??
    dyed("top", 0, isUndyed ? 0.12 : 1, isUndyed ? [0.36, 0.95] : lightness, face, off(hair));
  return {
    skin,
    hair,
    eyes: listed("eyes") ?? hair,
    top,
    bottom: listed("bottom", off(top)) ?? dyed("bottom", second, 0.45, [0.36, 0.7], off(top), off(skin)),
    outer:
      listed(colors.outer ? "outer" : "main", off(top), face, off(hair), fresh) ??
      dyed("outer", second, 0.85, lightness, off(top), face, off(hair)),
    trim: listed("trim", off(top), face) ?? dyed("trim", accent, 1.15, [0.55, 0.88], off(top), face),
    leather: listed("leather", face) ?? top,
    metal: listed("metal") ?? top,
    glow: listed("glow", off(hair)) ?? top,
  };
}

/** The colour for this roll, or for the first roll after it that stands clear of the others; failing that, the clearest. */
function apartFrom(others: readonly Clearance[], roll: number, colorFor: (roll: number) => string): string {
  const clearance = (hex: string): number => Math.min(1, ...others.map((other) => other(hex)));
  const candidates = Array.from({ length: TRIES }, (_, attempt) => colorFor((roll + attempt * 0.382) % 1));
  return bestOf(candidates, clearance);
}

export function isGrey(hex: string): boolean {
  const { lightness, chroma } = oklchOf(hexToRgba(hex));
  return chroma < GREY.chroma && lightness > GREY.darkest;
}

function off(other: string): Clearance {
  return (hex) => distanceOf(hex, other) / APART;
}

function offSkin(skin: string): Clearance {
  const flesh = oklchOf(hexToRgba(skin));
  return (hex) => {
    const { lightness, chroma, hue } = oklchOf(hexToRgba(hex));
    const turn = Math.abs(angleBetween(hue, flesh.hue));
    if (chroma < LIKE_SKIN.chroma || turn > LIKE_SKIN.degrees) return off(skin)(hex);
    return distanceOf(hex, skin) / (lightness > flesh.lightness ? LIKE_SKIN.lighter : LIKE_SKIN.darker);
  };
}

function notBleachedOn(skin: string): Clearance {
  const lightest = oklchOf(hexToRgba(skin)).lightness + FAIR.lighter;
  return (hex) => {
    const { lightness, chroma, hue } = oklchOf(hexToRgba(hex));
    const isFair = chroma > FAIR.chroma && hue > FAIR.hues[0] && hue < FAIR.hues[1];
    return isFair && lightness > lightest ? 0.5 : 1;
  };
}

function distanceOf(one: string, other: string): number {
  return perceivedDistance(hexToRgba(one), hexToRgba(other));
}

/** Turns a hue of flesh to the nearer of red and yellow. */
function clearOfFlesh(degrees: number, chroma: number, lightness: number): number {
  const [red, yellow] = FLESH.hues;
  const hue = (degrees + 360) % 360;
  const isFlesh =
    hue > red &&
    hue < yellow &&
    chroma > FLESH.chroma[0] &&
    chroma < FLESH.chroma[1] &&
    lightness > FLESH.darkest;
  if (!isFlesh) return degrees;
  return hue - red < yellow - hue ? red - 10 : yellow + 5;
}

function fromHue(wanted: number, chroma: number, lightness: number): string {
  const degrees = clearOfFlesh(wanted, chroma, lightness);
  const radians = (degrees * Math.PI) / 180;
  // A dark yellow is mud, so yellows are lifted.
  const yellowness = Math.max(0, Math.cos(radians - YELLOW)) ** 4 * Math.min(1, chroma * 10);
  const l = lightness + Math.max(0, 0.84 - lightness) * yellowness * 0.7;
  return rgbaToHex(oklchToRgba({ lightness: l, chroma, hue: degrees }));
}
