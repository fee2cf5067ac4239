import { cheapest } from "../../base/lists.ts";
import type { Size } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { lightnessOf } from "../../pixels/oklab.ts";
import { neighborsOf, patchesOf, rimOf } from "../../pixels/regions.ts";
import { inShade, type PortraitPixel } from "./pixels.ts";

type Pass = (pixels: readonly PortraitPixel[], size: Size) => PortraitPixel[];

/** From the lightest. A shadow takes skin down to one of these, and never up. */
const LIT_SHADES = ["highlight", "base", "light", "shade"];
/** The rows of shadow under what is worn in each slot. */
const SHADOWS: Partial<Record<string, readonly string[]>> = {
  headwear: ["shade", "shade", "light"],
  hair: ["shade", "light"],
};
/** Two things that touch need this step in lightness to be told apart. */
const CLEAR_STEP = 0.09;
/** Masses that are closer than this run together. */
const ALIKE = 0.135;
/** On hair that is lighter than this, ink would be too harsh an edge against a face. */
const FAIR = 0.7;
/** A dark rim is lost on skin that is no lighter than this. */
const DARK_SKIN = 0.52;
/** A fair brow needs this step in lightness from the skin. */
const BROW_STEP = 0.15;
/** In pixels. A larger gap, or a larger lock of hair, is part of the drawing. */
const WISP = 4;
const PINHOLE = 10;

/** Items are drawn one at a time on the bare bust. This settles how they meet. */
export function retouched(pixels: readonly PortraitPixel[], { width, height }: Size): Image {
  const passes = [
    partFringeFromBrows,
    sweepWisps,
    lightenBrows,
    darkenBrows,
    castShadows,
    glazeLenses,
    edgeHair,
    fillPinholes,
  ];
  const done = passes.reduce((sofar, pass) => pass(sofar, { width, height }), pixels);
  return { width, height, pixels: Uint32Array.from(done, ({ color }) => color) };
}

const isHair = ({ kind, wornIn }: PortraitPixel): boolean => kind === "hair" && wornIn === "hair";
const isBeard = ({ kind, wornIn }: PortraitPixel): boolean => kind === "hair" && wornIn === "facial_hair";
const isBrow = ({ kind, wornIn }: PortraitPixel): boolean => kind === "hair" && wornIn === "brows";
const isBareSkin = ({ kind, shade }: PortraitPixel): boolean => kind === "skin" && shade !== "ink";
const isLitSkin = ({ kind, shade }: PortraitPixel): boolean => kind === "skin" && LIT_SHADES.includes(shade);
const massOf = ({ ramp, color }: PortraitPixel): number => lightnessOf(ramp.get("base") ?? color);

/** A fringe stops a pixel short of a brow that it would run into. A brow that lies wholly over hair cuts nothing. */
const partFringeFromBrows: Pass = (pixels, size) =>
  pixels.map((pixel, index) => {
    const below = index + size.width;
    if (!isHair(pixel) || !pixels[below] || !isBrow(pixels[below])) return pixel;
    const skin = [1, 2, 3]
      .map((rows) => pixels[below + rows * size.width])
      .find((one) => one && isBareSkin(one));
    return skin ? inShade(skin, "shade") : pixel;
  });

/** The tip of a fringe that is all that shows under a hat reads as a stray pixel. */
const sweepWisps: Pass = (pixels, size) => {
  const swept = [...pixels];
  for (const wisp of patchesOf(size, (index) => isHair(pixels[index]))) {
    if (wisp.length > WISP) continue;
    const around = wisp.flatMap((index) => neighborsOf(index, size).map((at) => pixels[at]));
    const skin = around.find(isLitSkin);
    if (skin && around.some(({ wornIn }) => wornIn === "headwear"))
      for (const index of wisp) swept[index] = skin;
  }
  return swept;
};

/** Brows are drawn dark. Under grey or fair hair they take a shade of it that shows on the skin. */
const lightenBrows: Pass = (pixels, { width }) => {
  const skin = pixels.find((pixel) => pixel.kind === "skin" && pixel.shade === "base");
  const brow = pixels.find(isBrow);
  if (!skin || !brow || massOf(brow) <= FAIR) return [...pixels];
  const stepTo = (shade: string): number => lightnessOf(inShade(brow, shade).color) - lightnessOf(skin.color);
  const shade = ["deep", "base", "highlight"].find((one) => Math.abs(stepTo(one)) >= BROW_STEP) ?? "deep";
  return pixels.map((pixel, index) => {
    if (isBrow(pixel)) return ["ink", "deep"].includes(pixel.shade) ? inShade(pixel, shade) : pixel;
    const above = pixels[index - width];
    return above && isBrow(above) && isLitSkin(pixel) && stepTo(shade) > 0 ? inShade(pixel, "shade") : pixel;
  });
};

/** The darkest shade of fair hair is lost on dark skin, so there a brow takes the skin's own ink. */
const darkenBrows: Pass = (pixels) => {
  const skin = pixels.find((pixel) => pixel.kind === "skin" && pixel.shade === "base");
  return pixels.map((pixel) => {
    if (!skin || !isBrow(pixel) || pixel.shade !== "ink") return pixel;
    const isLost = lightnessOf(skin.color) - lightnessOf(pixel.color) < 3 * CLEAR_STEP;
    return isLost ? { ...pixel, color: skin.ramp.get("ink") ?? pixel.color } : pixel;
  });
};

const castShadows: Pass = (pixels, { width }) =>
  pixels.map((pixel, index) => {
    if (!isLitSkin(pixel)) return pixel;
    const shadowFrom = (caster: PortraitPixel | undefined, row: number): string | undefined =>
      caster && caster.kind !== "skin" ? SHADOWS[caster.wornIn ?? ""]?.[row] : undefined;
    const shades = [
      pixel.shade,
      ...[0, 1, 2].map((row) => shadowFrom(pixels[index - (row + 1) * width], row)),
      ...[-1, 1].map((side) => shadowFrom(pixels[index + side], 0) && "light"),
    ];
    return inShade(pixel, LIT_SHADES.findLast((shade) => shades.includes(shade)) ?? pixel.shade);
  });

/** Skin inside a rim is one light tone, so that it reads as glass and the eye stands clear of the frame. */
const glazeLenses: Pass = (pixels, size) => {
  const glazed = [...pixels];
  for (const lens of patchesOf(size, (index) => pixels[index].wornIn !== "face")) {
    if (lens.some((index) => pixels[index].color === 0)) continue;
    for (const index of lens.filter((one) => isBareSkin(pixels[one]))) {
      glazed[index] = inShade(pixels[index], "highlight");
      if (massOf(pixels[index]) > DARK_SKIN) continue;
      const rim = neighborsOf(index, size).filter((at) => pixels[at].wornIn === "face");
      for (const at of rim) glazed[at] = inShade(pixels[at], "highlight");
    }
  }
  return glazed;
};

/** Hair gets a dark edge against skin or a beard of about its own lightness, and so does a beard against skin. */
const edgeHair: Pass = (pixels, size) =>
  pixels.map((pixel, index) => {
    if (!isHair(pixel) && !isBeard(pixel)) return pixel;
    const alike = neighborsOf(index, size)
      .map((at) => pixels[at])
      .filter((other) => other.kind !== "other" && Math.abs(massOf(other) - massOf(pixel)) < ALIKE);
    if (isHair(pixel) && alike.some((other) => isBeard(other) && other.shade !== "ink"))
      return inShade(pixel, "ink");
    const skin = alike.filter(isLitSkin).map(({ color }) => lightnessOf(color));
    const limit = Math.min(...skin) - CLEAR_STEP;
    if (lightnessOf(pixel.color) <= limit) return pixel;
    // A darker edge would be most of a white moustache.
    if (isBeard(pixel) && massOf(pixel) > FAIR) return inShade(pixel, "shade");
    const deep = inShade(pixel, "deep");
    return massOf(pixel) > FAIR || lightnessOf(deep.color) <= limit ? deep : inShade(pixel, "ink");
  });

/** Specks of background that are shut in, as between a jaw and the hair behind it, take the darkest colour around. */
const fillPinholes: Pass = (pixels, size) => {
  const filled = [...pixels];
  const rim = new Set(rimOf(size));
  for (const hole of patchesOf(size, (index) => pixels[index].color === 0)) {
    if (hole.length > PINHOLE || hole.some((index) => rim.has(index))) continue;
    const around = hole.flatMap((index) => neighborsOf(index, size).map((at) => pixels[at]));
    const darkest = cheapest(around, ({ color }) => (color === 0 ? 1 : lightnessOf(color)));
    for (const index of hole) filled[index] = darkest;
  }
  return filled;
};
